package patina.ui.widget;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;

/** Says below a field why it did not take what was typed, until the next click or for a few seconds. */
final class FieldNotice {
    private static final long SECONDS = 5;

    private FieldNotice() {}

    static void show(Node field, String text) {
        Bounds bounds = field.localToScreen(field.getLayoutBounds());
        if (bounds == null || !field.getScene().getWindow().isShowing()) {
            return;
        }
        Tooltip notice = new Tooltip(text);
        notice.setId("field-notice");
        notice.setWrapText(true);
        notice.setMaxWidth(320);
        notice.setAutoHide(true);
        // The click or key that follows is meant for the window behind it.
        notice.setConsumeAutoHidingEvents(false);
        notice.show(field.getScene().getWindow(), bounds.getMinX(), bounds.getMaxY() + 2);
        CompletableFuture.delayedExecutor(SECONDS, TimeUnit.SECONDS, Platform::runLater)
                .execute(notice::hide);
    }
}
