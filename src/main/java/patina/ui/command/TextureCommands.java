package patina.ui.command;

import static patina.ui.action.ActionTable.GAP;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.edit.texture.CopyLookTool;
import patina.edit.texture.Eyedropper;
import patina.edit.texture.FaceSelections;
import patina.edit.texture.FaceTool;
import patina.edit.texture.Layout;
import patina.edit.texture.Painting;
import patina.edit.texture.UvEdits;
import patina.edit.tool.Toolbox;
import patina.finding.Phrases;
import patina.scene.ActorId;
import patina.scene.SurfaceId;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.texture.CurrentMaterial;
import patina.ui.texture.FaceInspector;
import patina.ui.texture.ReplaceCommands;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;
import patina.ui.widget.Thumbnails;

/** The Texture menu, with its part of the tool bar and the face inspector. */
public final class TextureCommands {
    private final Session session;
    private final ActionTable table;
    private final Thumbnails thumbnails;
    private final Runnable focusViewport;
    private final CurrentMaterial current;
    private final BooleanProperty asOne = new SimpleBooleanProperty();

    public TextureCommands(
            Session session,
            ActionTable table,
            Thumbnails thumbnails,
            AssetPicker picker,
            Sheets sheets,
            Runnable focusViewport) {
        this.focusViewport = focusViewport;
        this.session = session;
        this.table = table;
        this.thumbnails = thumbnails;
        current = new CurrentMaterial(session, picker);
        Toolbox tools = session.tools();
        tools.addAlwaysOn(new FaceTool(tools.bench(), () -> tools.active() instanceof CopyLookTool));
        addMaterials(new ReplaceCommands(session, sheets, thumbnails));
        addSelecting();
        addAlignment();
    }

    public static Menu menu(ActionTable table) {
        Menu menu = table.menu(
                "Texture",
                "assign-material",
                "assign-texture",
                "clear-material",
                "edit-material",
                GAP,
                "texture-apply",
                "texture-choose",
                "tool-eyedropper",
                "tool-copy-look",
                GAP,
                GAP,
                "replace-material",
                "revert-replace",
                GAP,
                "texture-reset",
                "texture-square",
                "texture-flip-u",
                "texture-flip-v",
                "texture-turn-left",
                "texture-turn-right",
                GAP,
                "texture-lock");
        Menu faces = table.menu(
                "Texture",
                "choose-surface",
                "next-surface",
                "previous-surface",
                "select-coplanar",
                GAP,
                "select-all-faces",
                "select-same-material",
                "select-current-material",
                "select-actors-by-material");
        faces.setText("Select");
        faces.setGraphic(new FontIcon(MaterialDesignS.SELECT));
        faces.setId("menu-texture-faces");

        menu.getItems().add(10, faces);
        Menu layouts = table.menu(
                "Fit and Justify",
                Arrays.stream(Layout.values()).map(TextureCommands::idOf).toArray(String[]::new));
        layouts.setId("menu-texture-layouts");
        layouts.setGraphic(new FontIcon(iconOf(Layout.FIT)));
        menu.getItems().add(menu.getItems().size() - 2, layouts);
        return menu;
    }

    public void addTo(ToolShelf shelf) {
        Toolbox tools = session.tools();
        shelf.addGap();
        shelf.add(
                "tool-eyedropper",
                "Eyedropper",
                MaterialDesignE.EYEDROPPER,
                "I",
                new Eyedropper(tools.bench(), look -> {
                    current.set(look);
                    tools.activate(tools.selecting());
                }));
        shelf.add("tool-copy-look", "Copy Look", MaterialDesignB.BRUSH_VARIANT, "L", new CopyLookTool(tools.bench()));
        BooleanProperty lock =
                new SimpleBooleanProperty(session.toolSettings().get().textureLock());
        lock.subscribe(
                on -> session.toolSettings().set(session.toolSettings().get().withTextureLock(on)));
        session.toolSettings().subscribe(settings -> lock.set(settings.textureLock()));
        table.add("texture-lock", "Texture Lock", MaterialDesignI.IMAGE_LOCK_OUTLINE, () -> {
                    lock.set(!lock.get());
                    session.message()
                            .set(lock.get() ? "Textures move with their brushes" : "Textures stay put in the world");
                })
                .keys("Shift+T")
                .titled(lock.map(on -> on ? "Turn Texture Lock Off" : "Turn Texture Lock On"));
        shelf.addControl(current.swatch(thumbnails));
        shelf.addControl(table.get("texture-apply").button(""));
        shelf.addControl(session.keys()
                .hint(
                        Controls.toggle(
                                "texture-lock-toggle",
                                "",
                                MaterialDesignI.IMAGE_LOCK_OUTLINE,
                                "Texture lock: textures move, turn and mirror with their brushes",
                                lock),
                        "texture-lock"));
    }

    /** The inspector of actors, which gives way to that of faces while some are selected. */
    public Node around(Node actorInspector) {
        FaceInspector faces = new FaceInspector(session, thumbnails, current, table, asOne);
        actorInspector.visibleProperty().bind(faces.visibleProperty().not());
        return new StackPane(actorInspector, faces);
    }

    private void addMaterials(ReplaceCommands replacing) {
        table.add("texture-apply", "Apply Current Material", MaterialDesignF.FORMAT_PAINT, () -> {
                    current.apply();
                    // The material was chosen in the dock, which would keep the arrow keys for itself.
                    focusViewport.run();
                })
                .keys("T");
        table.add(
                "texture-choose",
                "Choose Current Material…",
                MaterialDesignP.PALETTE_OUTLINE,
                () -> current.choose("Choose the current material", "Choose", () -> {}));
        table.add("replace-material", "Replace Material…", MaterialDesignF.FIND_REPLACE, replacing::replace)
                .keys("Shortcut+Shift+R");
        table.add("revert-replace", "Revert Project Replace…", MaterialDesignB.BACKUP_RESTORE, replacing::revert);
    }

    private void addSelecting() {
        table.add(
                        "select-coplanar",
                        "Select Coplanar Faces",
                        MaterialDesignS.SELECT_COMPARE,
                        () -> session.document()
                                .selection()
                                .leadFace()
                                .ifPresent(face -> select(
                                        Stream.concat(finder().targets().stream(), finder().coplanarWith(face).stream())
                                                .distinct()
                                                .toList(),
                                        "")))
                .keys("Shift+C")
                .enabledWhen(
                        session.state().map(state -> !state.selection().faces().isEmpty()), "Select a face first.");
        table.add("select-all-faces", "Select All Faces", MaterialDesignS.SELECT_ALL, () -> {
                    List<ActorId> owners = session.document().selection().owners();
                    select(owners.isEmpty() ? finder().all() : finder().facesOf(owners), "There is no face to select.");
                })
                .titled(session.state()
                        .map(state -> state.selection().isEmpty()
                                ? "Select All Faces"
                                : "Select All Faces of the Selection"));
        table.add(
                        "select-same-material",
                        "Select Faces with the Same Material",
                        MaterialDesignS.SELECT_GROUP,
                        () -> select(finder().likeSelection(), "The selection has no material to look for."))
                .keys("Shift+M")
                .enabledWhen(session.state().map(state -> !state.selection().isEmpty()), Needs.SELECTION);
        table.add(
                "select-current-material",
                "Select Faces with the Current Material",
                MaterialDesignS.SELECT_SEARCH,
                () -> select(withCurrent(), unused()));
        table.add(
                "select-actors-by-material",
                "Select Actors with the Current Material",
                MaterialDesignS.SELECT_MULTIPLE,
                () -> {
                    List<ActorId> actors = Selection.ofFaces(withCurrent()).owners();
                    session.message()
                            .set(actors.isEmpty() ? unused() : "Selected " + Phrases.count(actors.size(), "actor"));
                    if (!actors.isEmpty()) {
                        session.document().select(new Selection(actors, null));
                    }
                });
    }

    private FaceSelections finder() {
        return new FaceSelections(session.document(), session.catalog());
    }

    private List<SurfaceId> withCurrent() {
        return finder().withMaterialOf(List.of(current.get()));
    }

    private String unused() {
        return "Nothing that is shown and unlocked has " + Painting.nameOf(current.get(), session.catalog()) + ".";
    }

    private void select(List<SurfaceId> faces, String ifNone) {
        session.message().set(faces.isEmpty() ? ifNone : "Selected " + Phrases.count(faces.size(), "face"));
        if (!faces.isEmpty()) {
            // The newest face stays the newest, and so the one that the UV view shows.
            List<SurfaceId> newest = session.document().selection().leadFace().filter(faces::contains).stream()
                    .toList();
            session.document().select(Selection.ofFaces(faces).addingFaces(newest));
            focusViewport.run();
        }
    }

    private void addAlignment() {
        align("texture-reset", "Reset Texture", MaterialDesignR.RESTORE, UvEdits::reset);
        align("texture-square", "Project Texture onto Face", MaterialDesignA.ANGLE_RIGHT, UvEdits::square);
        align(
                "texture-flip-u",
                "Flip Texture Horizontally",
                MaterialDesignF.FLIP_HORIZONTAL,
                edits -> edits.flip(true));
        align("texture-flip-v", "Flip Texture Vertically", MaterialDesignF.FLIP_VERTICAL, edits -> edits.flip(false));
        align("texture-turn-left", "Turn Texture 90° Left", MaterialDesignR.ROTATE_LEFT, edits -> edits.turn(90));
        align("texture-turn-right", "Turn Texture 90° Right", MaterialDesignR.ROTATE_RIGHT, edits -> edits.turn(-90));
        for (Layout layout : Layout.values()) {
            align(idOf(layout), layout.label(), iconOf(layout), edits -> edits.layOut(layout, asOne.get()));
        }
    }

    private void align(String id, String text, Ikon icon, Function<UvEdits, Verdict> edit) {
        table.add(
                        id,
                        text,
                        icon,
                        () -> session.apply(finder().obstacle()
                                .orElseGet(() -> edit.apply(
                                        new UvEdits(session.document().scene(), finder().targets())))))
                .enabledWhen(session.state().map(state -> !state.selection().isEmpty()), Needs.SELECTION);
    }

    private static String idOf(Layout layout) {
        return "texture-" + layout.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Ikon iconOf(Layout layout) {
        return switch (layout) {
            case FIT -> MaterialDesignA.ARROW_EXPAND_ALL;
            case FIT_WIDTH -> MaterialDesignA.ARROW_EXPAND_HORIZONTAL;
            case FIT_HEIGHT -> MaterialDesignA.ARROW_EXPAND_VERTICAL;
            case LEFT -> MaterialDesignA.ALIGN_HORIZONTAL_LEFT;
            case RIGHT -> MaterialDesignA.ALIGN_HORIZONTAL_RIGHT;
            case TOP -> MaterialDesignA.ALIGN_VERTICAL_TOP;
            case BOTTOM -> MaterialDesignA.ALIGN_VERTICAL_BOTTOM;
            case CENTRE -> MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS_STRONG;
        };
    }
}
