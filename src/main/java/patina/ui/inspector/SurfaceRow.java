package patina.ui.inspector;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.scene.Look;
import patina.scene.SurfaceId;
import patina.ui.drag.DropSite;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** One slot, primitive surface or face, with Browse, Select, Locate and Clear. It takes drops too. */
final class SurfaceRow extends VBox {
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final PseudoClass EMPTY = PseudoClass.getPseudoClass("empty");

    private SurfaceViewModel model;
    private final Thumbnail thumbnail;
    private final Label title = Controls.paragraph("", "surface-name");
    private final Label material = Controls.paragraph("", "surface-material");
    private final Label texture = Controls.label("", "surface-texture");
    private final HBox textureRow;
    private final Button browse;
    private final Button select;
    private final Button locate;
    private final Button clear;

    SurfaceRow(SurfaceViewModel first, Thumbnails thumbnails, AssetPicker picker) {
        model = first;
        Session session = model.session();
        String id = idOf(model.surface());
        setId(id);
        getStyleClass().add("surface");
        thumbnail = new Thumbnail(thumbnails, 38);
        browse = Controls.button(
                id + "-browse",
                "Browse",
                MaterialDesignM.MAGNIFY,
                "Pick a material from a searchable list",
                () -> this.model.browse(picker));
        select = Controls.button(
                id + "-select",
                "Select",
                MaterialDesignA.ARROW_LEFT_BOTTOM,
                "Use the asset that is selected in the dock",
                () -> model.takeDockSelection());
        locate = Controls.button(
                id + "-locate",
                "Locate",
                MaterialDesignF.FOLDER_SEARCH_OUTLINE,
                "Reveal it in the Asset Browser",
                () -> model.locatable().ifPresent(session.locateRequests()::send));
        clear = Controls.button(
                id + "-clear",
                "Clear",
                MaterialDesignC.CLOSE,
                model.isInPrefab()
                        ? "Drop the override, and follow the prefab again"
                        : "Empty it. A slot then shows the model's own material.",
                () -> {
                    // The button is about to be disabled. Its focus would go to a text field, which takes Ctrl+Z.
                    requestFocus();
                    model.clear();
                });
        textureRow = Controls.styled(
                new HBox(
                        texture,
                        Controls.spacer(),
                        Controls.button(
                                id + "-remove-texture",
                                "Remove",
                                MaterialDesignC.CLOSE,
                                "Take the dropped texture off and keep the material",
                                () -> model.removeTexture())),
                "surface-buttons");
        texture.setGraphic(new FontIcon(Icons.of(AssetKind.TEXTURE)));
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(
                                        thumbnail,
                                        new VBox(title, material),
                                        Controls.spacer(),
                                        Controls.button(
                                                id + "-edit",
                                                "",
                                                MaterialDesignP.PENCIL_OUTLINE,
                                                "Open its material in the material editor",
                                                () -> model.edit()),
                                        probeButton(id)),
                                "row"),
                        textureRow,
                        Controls.styled(new HBox(browse, select, locate, clear), "surface-buttons"));
        DropSite.install(
                this,
                (drag, pointer) -> DropSite.Offer.of(
                        drag.hover(model.surface(), session.catalog()), Optional.of(model.surface())));
    }

    private Button probeButton(String id) {
        return Controls.button(
                id + "-probe",
                "",
                MaterialDesignH.HELP_CIRCLE_OUTLINE,
                "Why does it look like this?",
                () -> model.session().probeRequests().send(model.surface()));
    }

    private static String idOf(SurfaceId surface) {
        return "surface-" + surface.component() + (surface.part().isEmpty() ? "" : "-" + surface.part());
    }

    /** Whether the row has the ids that the surface's controls need, and so can {@link #become} its row. */
    boolean fits(SurfaceId other) {
        return getId().equals(idOf(other));
    }

    void become(SurfaceId other) {
        model = new SurfaceViewModel(model.session(), other);
    }

    SurfaceId surface() {
        return model.surface();
    }

    void refresh() {
        Look look = model.look();
        AssetRef dropped = look.texture();
        title.setText(model.title());
        material.setText(model.materialText());
        material.pseudoClassStateChanged(EMPTY, look.material() == null);
        material.setGraphic(
                model.material().unresolved()
                        ? Controls.styled(new FontIcon(MaterialDesignC.CLOSE_OCTAGON), "is-error")
                        : null);
        thumbnail.show(model.material());
        Controls.setShown(textureRow, dropped != null);
        texture.setText(dropped == null ? "" : model.session().catalog().nameOf(dropped));
        browse.setDisable(!model.takesMaterials());
        select.setDisable(!model.takesMaterials());
        locate.setDisable(model.locatable().isEmpty());
        clear.setDisable(look.equals(Look.EMPTY));
        pseudoClassStateChanged(
                PICKED, surface().equals(model.session().document().selection().surface()));
        setAccessibleText(title.getText() + ": " + material.getText());
    }
}
