package patina.ui.command;

import static patina.ui.action.ActionTable.GAP;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import patina.edit.Selection;
import patina.scene.ActorId;
import patina.scene.SurfaceId;
import patina.ui.action.ActionTable;
import patina.ui.inspector.SurfaceMenu;
import patina.ui.session.Session;
import patina.ui.viewport.MenuClick;
import patina.ui.viewport.Panes;
import patina.ui.widget.Menus;

/** The context menus of the viewport and the inspector. A right click selects what it lands on, unless that is selected. */
public record ContextMenus(Session session, ActionTable table, SurfaceMenu surfaces) {
    /** These follow the items of a surface, and act on the one that the selection was picked by. */
    private static final List<String> OF_SURFACE = List.of("select-same-material");

    private static final List<String> OF_FACES = List.of(
            "assign-material",
            "texture-apply",
            "assign-texture",
            GAP,
            "select-coplanar",
            "select-all-faces",
            GAP,
            "texture-fit",
            "texture-reset",
            GAP,
            "frame");
    private static final List<String> OF_ACTORS = List.of(
            "assign-material",
            "frame",
            GAP,
            "cut",
            "copy",
            "duplicate",
            "delete",
            GAP,
            "drop-to-floor",
            "hide",
            "isolate",
            "lock");
    private static final List<String> OF_NOTHING = List.of(
            "paste",
            "select-all",
            "show-all",
            GAP,
            "create-brush",
            "create-cube",
            "create-point",
            "create-camera",
            GAP,
            "frame",
            "four-panes",
            "grid");

    public void installIn(Panes panes, Node inspector) {
        MenuClick.install(
                panes,
                request -> Menus.show(
                        request.pane(),
                        request.place().getX(),
                        request.place().getY(),
                        request.pointedAt().map(this::itemsAt).orElseGet(this::itemsOfSelection)));
        inspector.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
            request.consume();
            Menus.show(
                    inspector,
                    request.getScreenX(),
                    request.getScreenY(),
                    SurfaceMenu.surfaceAt((Node) request.getTarget())
                            .map(this::picking)
                            .orElseGet(() -> selection().isEmpty() ? List.of() : itemsOfSelection()));
        });
    }

    private Selection selection() {
        return session.document().selection();
    }

    private List<MenuItem> itemsAt(Selection pointedAt) {
        // A marker has no surface to be picked by.
        if (pointedAt.surface() == null && !selection().actors().containsAll(pointedAt.actors())) {
            session.document().select(pointedAt);
        }
        return pointedAt.isEmpty() ? table.items(OF_NOTHING) : itemsWith(Optional.ofNullable(pointedAt.surface()));
    }

    private List<MenuItem> itemsOfSelection() {
        return selection().isEmpty()
                ? table.items(OF_NOTHING)
                : itemsWith(selection()
                        .leadFace()
                        .or(() -> Optional.ofNullable(selection().surface())));
    }

    private List<MenuItem> itemsWith(Optional<SurfaceId> surface) {
        List<MenuItem> items = new ArrayList<>();
        surface.ifPresent(pointed -> {
            items.addAll(picking(pointed));
            items.add(new SeparatorMenuItem());
        });
        items.addAll(table.items(selection().faces().isEmpty() ? OF_ACTORS : OF_FACES));
        return items;
    }

    /** Makes the surface the newest part of the selection, and gives its items. */
    private List<MenuItem> picking(SurfaceId surface) {
        Selection before = selection();
        if (before.faces().contains(surface)) {
            session.document().select(before.togglingFace(surface).togglingFace(surface));
        } else {
            Stream<ActorId> others = before.actors().contains(surface.actor())
                    ? before.actors().stream().filter(actor -> !actor.equals(surface.actor()))
                    : Stream.empty();
            session.document()
                    .select(new Selection(
                            Stream.concat(others, Stream.of(surface.actor())).toList(), surface));
        }
        List<MenuItem> items = new ArrayList<>(surfaces.items(surface));
        items.addAll(table.items(OF_SURFACE));
        return items;
    }
}
