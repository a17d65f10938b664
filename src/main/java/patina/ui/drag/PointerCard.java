package patina.ui.drag;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.asset.AssetEntry;
import patina.ui.widget.Controls;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** Says at the pointer what a drop would do, or why it cannot: by colour, by icon and in words. */
final class PointerCard extends HBox {
    private static final PseudoClass VALID = PseudoClass.getPseudoClass("valid");
    private static final PseudoClass BLOCKED = PseudoClass.getPseudoClass("blocked");
    /** Pixels between the pointer and the card, so that the card does not cover the target. */
    private static final double GAP = 20;

    private final Thumbnail thumbnail;
    private final FontIcon icon = new FontIcon(MaterialDesignC.CURSOR_MOVE);
    private final Label title = Controls.paragraph("", "card-title");
    private final Label detail = Controls.paragraph("");

    PointerCard(Thumbnails thumbnails) {
        thumbnail = new Thumbnail(thumbnails, 36);
        setId("pointer-card");
        icon.setId("pointer-card-icon");
        title.setId("pointer-card-title");
        detail.setId("pointer-card-detail");
        title.setGraphic(icon);
        getChildren().addAll(thumbnail, new VBox(2, title, detail));
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    /** {@code offer} is empty while the pointer is over nothing that takes drops. */
    void show(AssetEntry asset, Optional<DropSite.Offer> offer, Point2D pointer) {
        thumbnail.show(asset);
        Optional<String> target = offer.flatMap(DropSite.Offer::target);
        if (offer.isEmpty()) {
            say(MaterialDesignC.CURSOR_MOVE, asset.name(), "Drag into the viewport. Escape cancels.");
        } else {
            say(
                    target.isPresent() ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CANCEL,
                    target.orElse("Cannot drop " + asset.name()),
                    offer.get().detail());
        }
        pseudoClassStateChanged(VALID, target.isPresent());
        pseudoClassStateChanged(BLOCKED, offer.isPresent() && target.isEmpty());
        setVisible(true);
        applyCss();
        autosize();
        double x = pointer.getX() + GAP + getWidth() > getScene().getWidth()
                ? pointer.getX() - GAP - getWidth()
                : pointer.getX() + GAP;
        double y = pointer.getY() + GAP + getHeight() > getScene().getHeight()
                ? pointer.getY() - GAP - getHeight()
                : pointer.getY() + GAP;
        relocate(Math.rint(x), Math.rint(y));
    }

    private void say(Ikon symbol, String heading, String text) {
        icon.setIconCode(symbol);
        title.setText(heading);
        detail.setText(text);
    }
}
