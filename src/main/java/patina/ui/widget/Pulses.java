package patina.ui.widget;

import javafx.application.Platform;
import javafx.scene.Scene;

/** Work that needs the sizes which the next pulse will give. */
public final class Pulses {
    private Pulses() {}

    /** Runs it once. */
    public static void afterLayout(Scene scene, Runnable work) {
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                work.run();
            }
        });
        Platform.requestNextPulse();
    }
}
