package patina.ui.inspector;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import patina.ui.widget.Controls;

/** A titled group of labelled rows. */
final class Form extends VBox {
    Form(String title, Ikon icon) {
        getStyleClass().add("form");
        Label heading = Controls.label(title, "form-title");
        heading.setGraphic(new FontIcon(icon));
        getChildren().add(heading);
    }

    void row(String name, Node... controls) {
        getChildren().add(Controls.formRow(name, controls));
    }

    void note(String text) {
        getChildren().add(Controls.paragraph(text, "hint"));
    }
}
