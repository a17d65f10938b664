package patina.ui.widget;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A notice with buttons that lies over the viewport. It takes no focus, so it interrupts nothing. */
public final class Banner extends HBox {
    private final Label text = Controls.paragraph("");

    public Banner(String id, Ikon icon) {
        setId(id);
        getStyleClass().add("banner");
        setMaxHeight(USE_PREF_SIZE);
        text.setId(id + "-text");
        text.setGraphic(Controls.styled(new FontIcon(icon), "is-warning"));
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        hide();
    }

    public void show(String words, Button... buttons) {
        text.setText(words);
        getChildren().setAll(text);
        getChildren().addAll(buttons);
        Controls.setShown(this, true);
    }

    public void hide() {
        if (isFocusWithin()) {
            // Else it would pass to the next control, which may be a field that takes Ctrl+Z for itself.
            getParent().requestFocus();
        }
        Controls.setShown(this, false);
    }
}
