package patina.ui.inspector;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.scene.Look;
import patina.scene.SurfaceId;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Menus;

/** What a context menu offers for one slot, face or primitive, in the viewport and in the inspector alike. */
public record SurfaceMenu(Session session, AssetPicker picker) {
    /** The surface whose row in the inspector holds the node. */
    public static Optional<SurfaceId> surfaceAt(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(SurfaceRow.class::isInstance)
                .map(row -> ((SurfaceRow) row).surface())
                .findFirst();
    }

    /** Opens the material that the surface shows. */
    public static void edit(Session session, SurfaceId surface) {
        new SurfaceViewModel(session, surface).edit();
    }

    public List<MenuItem> items(SurfaceId surface) {
        SurfaceViewModel model = new SurfaceViewModel(session, surface);
        MenuItem title = Menus.item("surface-menu-title", model.fullName(), () -> {});
        title.setDisable(true);
        MenuItem assign = Menus.item(
                "surface-menu-assign", "Assign a Material Here…", MaterialDesignM.MAGNIFY, () -> model.browse(picker));
        assign.setDisable(!model.takesMaterials());
        Optional<AssetEntry> inDock = session.dockSelection()
                .lead()
                .filter(asset -> asset.kind().isMaterial() || asset.kind() == AssetKind.TEXTURE);
        MenuItem take = Menus.item(
                "surface-menu-take",
                inDock.map(asset -> "Assign " + asset.name() + " Here").orElse(""),
                MaterialDesignA.ARROW_LEFT_BOTTOM,
                model::takeDockSelection);
        take.setVisible(inDock.isPresent() && model.takesMaterials());
        MenuItem locate = Menus.item(
                "surface-menu-locate",
                "Locate Its Material",
                MaterialDesignF.FOLDER_SEARCH_OUTLINE,
                () -> model.locatable().ifPresent(session.locateRequests()::send));
        locate.setDisable(model.locatable().isEmpty());
        MenuItem clear = Menus.item("surface-menu-clear", "Clear", MaterialDesignC.CLOSE, model::clear);
        clear.setDisable(model.look().equals(Look.EMPTY));
        return List.of(
                title,
                assign,
                take,
                Menus.item("surface-menu-edit", "Edit Its Material", MaterialDesignP.PENCIL_OUTLINE, model::edit),
                locate,
                clear,
                Menus.item(
                        "surface-menu-probe",
                        "Why does it look like this?",
                        MaterialDesignH.HELP_CIRCLE_OUTLINE,
                        () -> session.probeRequests().send(surface)));
    }
}
