package patina.render.context;

import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** Words the reason that OpenGL cannot serve, with the remedy for this operating system. */
public final class Unavailable {
    private Unavailable() {}

    /** {@code cause} is a clause with no full stop. */
    public static FindingException because(String cause) {
        return new FindingException(
                Code.OPENGL_UNAVAILABLE, Place.NOWHERE, "OpenGL 3.3 is not available: " + cause + ". " + remedy());
    }

    public static FindingException because(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return because("its library did not load (" + root.getMessage() + ")");
    }

    public static FindingException forLackOfMemory() {
        return new FindingException(
                Code.LIMIT_EXCEEDED, Place.NOWHERE, "The graphics driver has too little memory. Close other programs.");
    }

    private static String remedy() {
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Windows")) {
            return "Install the graphics driver from the maker of your graphics card.";
        }
        if (system.startsWith("Mac")) {
            return "Update macOS, and run Patina in a desktop session.";
        }
        return "Install EGL and a driver: `sudo apt install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri` on Debian or"
                + " Ubuntu, `sudo dnf install mesa-libEGL mesa-libGL mesa-dri-drivers` on Fedora.";
    }
}
