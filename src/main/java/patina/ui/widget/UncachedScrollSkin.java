package patina.ui.widget;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;
import org.jspecify.annotations.Nullable;

/**
 * The skin that {@code patina.css} gives every scroll pane. The usual one keeps a bitmap of its content, which JavaFX 21
 * never takes back from a pane that has left the window, so that each project that was closed would leave some behind.
 */
public final class UncachedScrollSkin extends ScrollPaneSkin {
    private @Nullable Node contentToReturn;

    public UncachedScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
        if (pane.getSkin() != null) {
            // A pane that was styled early has the usual skin, which once replaced throws when the content changes its
            // size. It stops listening only if it sees the content go.
            contentToReturn = pane.getContent();
            pane.setContent(null);
        }
    }

    @Override
    public void install() {
        super.install();
        if (contentToReturn != null) {
            getSkinnable().setContent(contentToReturn);
            contentToReturn = null;
        }
    }
}
