package patina.ui.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import patina.asset.AssetKind;
import patina.edit.Selection;
import patina.edit.Surfaces;
import patina.edit.texture.Painting;
import patina.edit.texture.SelectionLooks;
import patina.finding.Phrases;
import patina.scene.SurfaceId;
import patina.ui.action.ActionTable;
import patina.ui.inspector.SurfaceMenu;
import patina.ui.material.MaterialCommands;
import patina.ui.material.MaterialDesk;
import patina.ui.material.MaterialEditor;
import patina.ui.palette.Entry;
import patina.ui.palette.Palette;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Icons;
import patina.ui.widget.Sheets;

/** The actions that make every assignment from the keyboard: to slots, faces and actors, and in the open material. */
public record AssignCommands(Session session, Sheets sheets, AssetPicker picker, Runnable focusViewport) {
    public void addTo(ActionTable table, MaterialCommands materials, MaterialDesk desk, MaterialEditor editor) {
        ObservableValue<Boolean> any =
                session.state().map(state -> !state.selection().isEmpty());
        table.add(
                        "assign-material",
                        "Assign Material to Selection…",
                        MaterialDesignM.MAGNIFY,
                        () -> assign("Material", AssetKind::isMaterial))
                .keys("M")
                .enabledWhen(any, Needs.SELECTION);
        table.add(
                        "assign-texture",
                        "Assign Texture to Selection…",
                        Icons.of(AssetKind.TEXTURE),
                        () -> assign("Texture", AssetKind.TEXTURE::equals))
                .enabledWhen(any, Needs.SELECTION);
        table.add(
                        "clear-material",
                        "Clear Material of Selection",
                        MaterialDesignC.CLOSE,
                        () -> session.apply(looks().clear()))
                .enabledWhen(any, Needs.SELECTION);
        table.add("choose-surface", "Select a Slot or Face…", MaterialDesignF.FORMAT_LIST_BULLETED, this::chooseSurface)
                .keys("Shift+F")
                .enabledWhen(any, Needs.SELECTION);
        table.add("next-surface", "Select Next Slot or Face", MaterialDesignC.CHEVRON_RIGHT, () -> step(1))
                .keys("N")
                .enabledWhen(any, Needs.SELECTION);
        table.add("previous-surface", "Select Previous Slot or Face", MaterialDesignC.CHEVRON_LEFT, () -> step(-1))
                .keys("Shift+N")
                .enabledWhen(any, Needs.SELECTION);
        table.add("edit-material", "Edit Material of Selection", MaterialDesignP.PENCIL_OUTLINE, this::edit)
                .enabledWhen(any, Needs.SELECTION);
        table.add(
                        "set-texture-slot",
                        "Set a Texture of the Open Material…",
                        Icons.of(AssetKind.TEXTURE),
                        () -> chooseSlot(desk, editor))
                .listedUnder("Material")
                .enabledWhen(desk.changes().map(count -> desk.isEditable()), "Open a material or an instance first.");
        table.add(
                        "change-base",
                        "Change the Base of the Open Instance…",
                        Icons.of(AssetKind.INSTANCE),
                        () -> materials.changeBase(picker))
                .listedUnder("Material")
                .enabledWhen(desk.changes().map(count -> desk.holdsOnlyInstances()), "Open a Material Instance first.");
    }

    private SelectionLooks looks() {
        return new SelectionLooks(session.document(), session.catalog());
    }

    private void assign(String noun, Predicate<AssetKind> kind) {
        Selection selection = session.document().selection();
        String target = selection.faces().size() == 1
                ? nameOf(selection.faces().get(0))
                : selection.faces().isEmpty()
                        ? "every surface of " + Phrases.count(selection.actors().size(), "actor")
                        : Phrases.count(selection.faces().size(), "face");
        picker.pick(
                noun + " for " + target,
                "Assign",
                session.catalog().registry().entries().stream()
                        .filter(asset -> kind.test(asset.kind()))
                        .toList(),
                asset -> session.apply(looks().assign(asset)));
    }

    private String nameOf(SurfaceId surface) {
        return Surfaces.fullName(surface, session.document().scene(), session.catalog());
    }

    private void chooseSurface() {
        Painting painting = new Painting(session.document(), session.catalog());
        Palette.choose(
                sheets,
                "Select a slot or a face",
                looks().surfacesOfLead().stream()
                        .map(surface -> Entry.choice(
                                "",
                                nameOf(surface),
                                Icons.of(AssetKind.MATERIAL),
                                Optional.ofNullable(painting.lookOf(surface).material())
                                        .map(session.catalog()::nameOf)
                                        .orElse("empty"),
                                () -> select(surface)))
                        .toList());
    }

    private void step(int direction) {
        looks().neighbour(direction)
                .ifPresentOrElse(this::select, () -> session.message().set("This actor has no slot or face."));
    }

    private void select(SurfaceId surface) {
        session.document()
                .scene()
                .hierarchy()
                .lockReason(surface.actor())
                .ifPresentOrElse(session.message()::set, () -> {
                    session.document().select(Selection.ofFaces(List.of(surface)));
                    session.message().set("Selected " + nameOf(surface));
                    focusViewport.run();
                });
    }

    private void edit() {
        Selection selection = session.document().selection();
        selection
                .leadFace()
                .or(() -> Optional.ofNullable(selection.surface()))
                .or(() -> looks().neighbour(1))
                .ifPresentOrElse(
                        surface -> SurfaceMenu.edit(session, surface),
                        () -> session.message().set("This actor has no slot or face."));
    }

    private void chooseSlot(MaterialDesk desk, MaterialEditor editor) {
        List<Entry> slots = new ArrayList<>();
        editor.texturePickers()
                .forEach((name, pick) -> slots.add(Entry.choice("", name, Icons.of(AssetKind.TEXTURE), "", pick)));
        Palette.choose(sheets, "Which texture of " + desk.title() + "?", slots);
    }
}
