package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.project.TestProject.named;
import static patina.project.TestProject.refusal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.project.Prefabs;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Hierarchy;
import patina.scene.Look;
import patina.scene.PlacedPrefab;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class OrganiserTest extends EditFixture {
    private Organiser with(String... names) {
        document.select(new Selection(ids(names), null));
        return new Organiser(document);
    }

    private List<ActorId> ids(String... names) {
        return Stream.of(names).map(name -> actor(name).id()).toList();
    }

    private String parentOf(String name) {
        return document.scene()
                .hierarchy()
                .parent(actor(name).id())
                .map(Actor::name)
                .orElse("none");
    }

    private List<String> selected() {
        return document.selection().actors().stream()
                .map(id -> document.scene().actor(id).orElseThrow().name())
                .toList();
    }

    private void addBox(String name, double x, double y) {
        document.apply(ActorEdits.add(
                document.scene(),
                Actor.create(
                        name, Transform.at(new Vec3(x, y, 0)), Brush.box(Aabb.around(Vec3.ZERO, 0.5), Look.EMPTY))));
    }

    @Test
    void groupingNestsMovesNothingAndUngroupingGivesTheSameScene() {
        Scene before = document.scene();

        with("Wall", "panel").group(catalog());
        with("Wall").group(catalog());

        assertThat(List.of(parentOf("Wall"), parentOf("Group 2"), parentOf("panel")))
                .containsExactly("Group 2", "Group", "Group");
        assertThat(actor("Group 2").transform().translation()).isEqualTo(new Vec3(10, 4.5, 0));
        assertThat(with("Group").parent(ids("Group"), actor("Wall").id()))
                .isEqualTo("Group cannot go under itself or its own children.");
        with("Group 2").ungroup();
        with("Group").ungroup();
        assertThat(selected()).containsExactly("panel", "Wall");
        assertThat(document.scene()).isEqualTo(before);
        assertThat(document.history().done()).isEqualTo(4);
    }

    @Test
    void aParentCarriesDeletesAndDuplicatesItsDescendants() {
        with("Wall", "panel").parentToLead();

        Scene turned = ActorEdits.placed(
                document.scene(),
                actor("panel"),
                new Transform(new Vec3(0, 6, 0), new Vec3(0, 90, 0), Vec3.ONE.times(2)));
        assertThat(named(turned, "Wall").transform())
                .isEqualTo(new Transform(new Vec3(0, 6, -20), new Vec3(0, 90, 0), Vec3.ONE.times(2)));

        with("panel").duplicate();
        assertThat(selected()).containsExactly("panel 2");
        assertThat(parentOf("Wall 2")).isEqualTo("panel 2");
        with("Wall 2").duplicate();
        assertThat(parentOf("Wall 3")).isEqualTo("panel 2");

        document.apply(ActorEdits.delete(document.scene(), ids("panel 2")));
        assertThat(document.scene().actors())
                .extracting(Actor::name)
                .contains("Wall")
                .doesNotContain("Wall 2", "Wall 3");
    }

    @Test
    void groupsGoWithTheirLastMemberAndComeBackInOneUndo() {
        with("Wall", "panel").group(catalog());
        with("Wall").group(catalog());
        Scene grouped = document.scene();

        with("Wall").cut();
        assertThat(document.scene().actors())
                .extracting(Actor::name)
                .contains("Group")
                .doesNotContain("Group 2");
        document.undo();
        document.apply(ActorEdits.delete(document.scene(), ids("Wall", "panel")));
        assertThat(document.scene().actors()).extracting(Actor::name).doesNotContain("Group", "Group 2");
        document.undo();
        assertThat(document.scene()).isEqualTo(grouped);
    }

    @ParameterizedTest
    @CsvSource({
        "func_door,,false",
        "func_group,_tb_group,false",
        "func_group,_tb_layer,true",
        "worldspawn,,true",
        "info_null,,true"
    })
    void anEmptiedEntityStaysOnlyIfItMeansSomethingWithoutBrushes(String kind, @Nullable String type, boolean stays) {
        Properties keys = Properties.EMPTY.with("classname", kind);
        Actor entity = Actor.create("Entity", Transform.IDENTITY, type == null ? keys : keys.with("_tb_type", type));
        Scene scene = Scene.of(entity, actor("Wall").withParent(entity.id()));

        assertThat(ActorEdits.delete(scene, ids("Wall"))
                        .result()
                        .actor(entity.id())
                        .isPresent())
                .isEqualTo(stays);
    }

    @Test
    void toolBrushesShowAndHideTogetherAndLeaveOtherHiddenActorsAlone() {
        assertThat(with().toggleToolBrushes()).contains("no tool brushes");
        Properties mark = Properties.EMPTY.with("_patina_tool", "1");
        document.apply(ActorEdits.add(
                document.scene(), Actor.create("clip", Transform.IDENTITY, mark).withHidden(true)));
        document.apply(ActorEdits.add(document.scene(), Actor.create("hint", Transform.IDENTITY, mark)));
        with().setHidden(ids("Wall"), true);

        assertThat(with().toggleToolBrushes()).isEqualTo("Show tool brushes");
        assertThat(document.scene().hierarchy().markedHidden()).containsExactlyElementsOf(ids("Wall"));
        assertThat(with("clip").toggleToolBrushes()).isEqualTo("Hide tool brushes");
        assertThat(document.scene().hierarchy().markedHidden())
                .containsExactlyInAnyOrderElementsOf(ids("Wall", "clip", "hint"));
        assertThat(selected()).isEmpty();
    }

    @Test
    void theChildrenOfAnActorThatAToolRemovesGoToItsParent() {
        with("Wall", "panel").parentToLead();
        with("panel", "arm").parentToLead();

        document.apply(
                new Edit("Replace", document.scene().without(actor("panel").id())));

        assertThat(parentOf("Wall")).isEqualTo("arm");
    }

    @Test
    void whatIsHiddenOrLeftOutIsNotPickedAndTakesNoDrop() {
        SurfaceId wall = at(10, 5);
        with("Wall").group(catalog());

        with("Group").setHidden(ids("Group"), true);
        assertThat(selected()).isEmpty();
        assertThat(aim(10, 5).hit()).isEmpty();
        assertThat(drag(TestProject.BLUE).hover(wall, catalog()))
                .isEqualTo(new Verdict.Blocked("Wall is in Group, which is hidden. Show Group in the Outliner."));
        with().showAll();
        assertThat(at(10, 5)).isEqualTo(wall);

        int steps = document.history().done();
        with("Group").toggleIsolation();
        picker.leaveOut(document.leftOut());
        assertThat(aim(0.5, 5).hit()).isEmpty();
        assertThat(at(10, 5)).isEqualTo(wall);
        with().showAll();
        picker.leaveOut(document.leftOut());
        assertThat(aim(0.5, 5).hit()).isPresent();
        assertThat(document.history().done()).isEqualTo(steps);
    }

    @Test
    void nothingEditsALockedActorAndEachRefusalNamesTheLock() {
        with("Wall").group(catalog());
        with("Group").setLocked(ids("Group"), true);
        Scene locked = document.scene();
        List<String> reasons = new ArrayList<>();
        document.onRefusal(reasons::add);
        Scene moved = locked.with(actor("Wall").withTransform(Transform.IDENTITY));

        document.apply(new Edit("Move", moved));
        document.apply(ActorEdits.delete(locked, ids("Wall")));
        document.preview(moved);
        assertThat(document.shown()).isEqualTo(locked);
        reasons.add(((Verdict.Blocked) drop(TestProject.BLUE, 10, 5)).reason());
        reasons.add(with("Wall").cut());
        reasons.add(with("Wall").rename(actor("Wall").id(), "Door"));
        reasons.add(with("Wall").parent(ids("Wall"), null));
        reasons.add(with("panel", "Wall").parentToLead());

        assertThat(reasons).hasSize(8).containsOnly("Wall is in Group, which is locked. Unlock Group in the Outliner.");
        assertThat(document.scene()).isEqualTo(locked);
        with().selectAll();
        assertThat(selected()).contains("panel").doesNotContain("Wall", "Group");
        with("Wall").duplicate();
        assertThat(parentOf("Wall 2")).isEqualTo("none");
        with().unlockAll();
        assertThat(drop(TestProject.BLUE, 10, 5)).isInstanceOf(Verdict.Accepted.class);
    }

    @Test
    void copiedTextPastesIntoAnotherLevelWithItsHierarchyAndMaterials() throws FindingException {
        drop(TestProject.BLUE, 10, 5);
        with("Wall", "panel").parentToLead();
        with("panel").group(catalog());
        String text = ActorText.write(document.scene(), ids("panel"));
        LevelDocument other = LevelDocument.untitled(Scene.EMPTY);

        new Organiser(other).paste(ActorText.read(text).scene());
        new Organiser(other)
                .paste(ActorText.read("\uFEFF" + text.replace("\n", "\r\n")).scene());

        assertThat(other.scene().actors())
                .extracting(Actor::name)
                .containsExactly("panel", "Wall", "panel 2", "Wall 2");
        assertThat(named(other.scene(), "Wall 2").components())
                .isEqualTo(actor("Wall").components());
        assertThat(named(other.scene(), "Wall 2").parent())
                .isEqualTo(named(other.scene(), "panel 2").id());
        assertThat(named(other.scene(), "panel").parent()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                                              | holds no actors
        milk and eggs                                   | holds no actors
        Scene(actors: [])                               | empty `actors` list
        Scene(actors: [(name: "A"                       | Clipboard:1:
        Scene(actors: [(transform: (scale: (1, 2)))])   | Expected 3 numbers
        """)
    void badTextOnTheClipboardGivesAReason(String text, String reason) {
        assertThat(refusal(() -> ActorText.read(text)).toString()).contains(reason);
    }

    @Test
    void droppingKeepsAStackPassesHiddenActorsAndSaysWhenThereIsNoFloor() {
        addBox("Upper", 10, 20);
        addBox("Lower", 10.7, 12);
        addBox("Shelf", 10, 9);
        addBox("Far", 50, 3);
        with().setHidden(ids("Shelf"), true);
        FloorDrop floor = new FloorDrop(picker, catalog());

        document.apply(((Verdict.Accepted) floor.drop(document.scene(), ids("Upper", "Lower"))).edit());

        assertThat(actor("Lower").transform().translation().y()).isCloseTo(6, within(1e-9));
        assertThat(actor("Upper").transform().translation().y()).isCloseTo(7, within(1e-9));
        assertThat(floor.drop(document.scene(), ids("Upper")))
                .isEqualTo(new Verdict.Blocked("Upper is on the floor already."));
        assertThat(floor.drop(document.scene(), ids("Far")))
                .isEqualTo(new Verdict.Blocked("There is nothing beneath Far to rest on."));
    }

    @Test
    void aPrefabKeepsItsHierarchyAndItsHiddenActorsThroughMakingAndUnpacking() throws FindingException {
        with("Wall", "panel").parentToLead();
        with("panel").group(catalog());
        with().setHidden(ids("Wall"), true);
        List<Actor> actors = Copies.family(document.scene(), ids("panel"));
        project.saveLevelAs(LevelFile.emptyPrefab(), PrefabEdits.content(actors), Prefabs.pathFor("kit"));

        document.apply(PrefabEdits.replace(document.scene(), actors, asset(Prefabs.pathFor("kit"))));
        assertThat(catalog()
                        .prefab(asset(Prefabs.pathFor("kit")).ref())
                        .orElseThrow()
                        .findings())
                .isEmpty();
        assertThat(parentOf("kit")).isEqualTo("Group");
        assertThat(aim(10, 5).hit()).isEmpty();
        assertThat(at(0.5, 5).actor()).isEqualTo(actor("kit").id());

        document.apply(((Verdict.Accepted) PrefabEdits.unpack(
                        document.scene(),
                        actor("kit"),
                        (PlacedPrefab) actor("kit").components().get(0),
                        catalog()))
                .edit());
        assertThat(List.of(parentOf("Wall"), parentOf("panel"))).containsExactly("panel", "Group");
        assertThat(actor("Wall").hidden()).isTrue();
    }

    @Test
    void nestingStopsAtTheLimit() {
        for (int depth = 0; depth < Hierarchy.MAX_DEPTH; depth++) {
            assertThat(with("Wall").group(catalog())).isEqualTo("Group Wall");
        }

        assertThat(with("Wall").group(catalog())).startsWith("Actors nest at most 64 deep.");
    }

    @Test
    void deletingAllSparesWhatIsHiddenLockedOrLeftOutInsideAGroup() {
        List.of("Seen", "Hidden", "Locked", "Away").forEach(name -> addBox(name, 0, 0));
        with("Seen", "Hidden", "Locked", "Away").group(catalog());
        with().setHidden(ids("Hidden"), true);
        with().setLocked(ids("Locked"), true);
        with("Seen", "Hidden", "Locked").toggleIsolation();

        with().selectAll();
        new Organiser(document).cut();

        assertThat(document.scene().actors())
                .extracting(Actor::name)
                .contains("Group", "Hidden", "Locked", "Away")
                .doesNotContain("Seen");
    }

    @Test
    void undoAndRedoBringBackTheSelectionOnlyWhenActorsComeOrGo() {
        with("Wall").duplicate();
        new Organiser(document).cut();

        document.undo();
        assertThat(selected()).containsExactly("Wall 2");
        document.undo();
        assertThat(selected()).containsExactly("Wall");
        document.redo();
        assertThat(selected()).containsExactly("Wall 2");

        with("Wall").rename(actor("Wall").id(), "Fence");
        with("panel");
        document.undo();
        assertThat(selected()).containsExactly("panel");
    }
}
