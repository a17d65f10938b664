package patina.ui.settings;

import java.util.OptionalDouble;

/** What the user has chosen, one record for each topic. */
public record Preferences(Appearance appearance, Navigation navigation, Viewing viewing, Startup startup) {
    public static final Preferences DEFAULT = new Preferences(
            new Appearance(Theme.DARK, true),
            new Navigation(4, 1, false, false, false),
            new Viewing(OptionalDouble.empty(), Quality.HIGH),
            new Startup(false, true));

    public enum Theme {
        DARK,
        LIGHT
    }

    public enum Quality {
        HIGH(1),
        MEDIUM(0.75),
        LOW(0.5);

        private final double share;

        Quality(double share) {
            this.share = share;
        }

        /** How much of the viewport's width and height in device pixels is drawn. */
        public double share() {
            return share;
        }
    }

    /** With {@code toolHints}, the status bar says how the active tool is used. */
    public record Appearance(Theme theme, boolean toolHints) {}

    /** {@code flySpeed} is in metres a second, and {@code lookSpeed} is a factor on how far a drag turns the camera. */
    public record Navigation(
            double flySpeed, double lookSpeed, boolean invertLook, boolean invertPan, boolean invertWheel) {
        public static final double SLOWEST_FLIGHT = 0.1;
        public static final double FASTEST_FLIGHT = 500;
        public static final double SLOWEST_LOOK = 0.1;
        public static final double FASTEST_LOOK = 4;

        public Navigation withSpeeds(double fly, double look) {
            return new Navigation(fly, look, invertLook, invertPan, invertWheel);
        }

        public Navigation withInversion(boolean look, boolean pan, boolean wheel) {
            return new Navigation(flySpeed, lookSpeed, look, pan, wheel);
        }
    }

    /** {@code fieldOfView} is in degrees from top to bottom, and empty for that of the level's camera. */
    public record Viewing(OptionalDouble fieldOfView, Quality quality) {
        public static final double NARROWEST = 20;
        public static final double WIDEST = 120;
    }

    /**
     * What shows first.
     *
     * @param startScreen whether {@code patina} with no argument shows the start screen, and not the last project
     * @param restoreCameras whether a level opens where its camera was left
     */
    public record Startup(boolean startScreen, boolean restoreCameras) {}

    public Preferences with(Appearance changed) {
        return new Preferences(changed, navigation, viewing, startup);
    }

    public Preferences with(Navigation changed) {
        return new Preferences(appearance, changed, viewing, startup);
    }

    public Preferences with(Viewing changed) {
        return new Preferences(appearance, navigation, changed, startup);
    }

    public Preferences with(Startup changed) {
        return new Preferences(appearance, navigation, viewing, changed);
    }
}
