package patina.ui.widget;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * The skin that {@code patina.css} gives every scroll pane. The usual one keeps a bitmap of its content, which JavaFX 21
 * never takes back from a pane that has left the window, so that each project that was closed would leave some behind.
 */
public final class UncachedScrollSkin extends ScrollPaneSkin {
    public UncachedScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
