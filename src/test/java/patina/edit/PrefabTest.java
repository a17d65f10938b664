package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.edit.tool.ToolSettings;
import patina.finding.Code;
import patina.finding.Finding;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.material.MaterialSource;
import patina.project.LevelCheck;
import patina.project.Prefabs;
import patina.project.SceneUsage;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.ExpandedScene;
import patina.scene.Expansion;
import patina.scene.Light;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.StaticRenderer;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class PrefabTest extends EditFixture {
    private static final String KIT = Prefabs.pathFor("kit");

    private void make(String prefab, String... names) throws Exception {
        List<Actor> actors = Stream.of(names).map(this::actor).toList();
        project.saveLevelAs(LevelFile.emptyPrefab(), PrefabEdits.content(actors), Prefabs.pathFor(prefab));
        document.apply(PrefabEdits.replace(document.scene(), actors, asset(Prefabs.pathFor(prefab))));
    }

    private PlacedPrefab placed(String name) {
        return (PlacedPrefab) actor(name).components().get(0);
    }

    private String materialAt(double x, double y) {
        MaterialSource material =
                Surfaces.lookOf(at(x, y), document.scene(), catalog()).material();
        return material == null ? "none" : catalog().nameOf(material);
    }

    private void editKit(UnaryOperator<Scene> change) throws Exception {
        LevelFile kit = project.openLevel(KIT);
        project.saveLevel(kit, change.apply(kit.scene()));
    }

    private void saveAndReopen() throws Exception {
        Scene scene = document.scene();
        project.saveLevel(document.file(), scene);
        project = files.open();
        document = LevelDocument.opened(project.openLevel(LEVEL));
        assertThat(document.scene()).isEqualTo(scene);
    }

    private List<Code> codes() {
        return LevelCheck.withDependencies(document.file(), catalog()).stream()
                .map(Finding::code)
                .toList();
    }

    private Verdict unpack(String name) {
        return PrefabEdits.unpack(document.scene(), actor(name), placed(name), catalog());
    }

    @Test
    void aPrefabHasItsOriginAtItsLowestShapeAndIsDroppedOverACrossingOfTheGrid() throws Exception {
        document.apply(ActorEdits.add(
                document.scene(),
                Actor.create("Lamp", Transform.at(new Vec3(0.3, 9, 0.7)), Light.of(Light.Kind.POINT))));
        Vec3 wall = actor("Wall").transform().translation();
        make("kit", "Lamp", "Wall");
        assertThat(actor("kit").transform().translation()).isEqualTo(wall);

        AssetDrag drag = new AssetDrag(document, asset(KIT), ToolSettings.DEFAULT::overCrossing);
        drag.hover(new Aim(new Ray(new Vec3(30.4, 5, -7.1), Vec3.Y.times(-1)), Optional.empty()), catalog());
        drag.release();
        assertThat(actor("kit 2").transform().translation().with(1, 0)).isEqualTo(new Vec3(30.5, 0, -7));
    }

    @Test
    void aPrefabKeepsSlotsRemovedDrawsAndOrphansAndUnpacksToWhatItWasMadeOf() throws Exception {
        drop(PAINT, -0.5, 5);
        drop(BLUE, 0.5, 5);
        Actor panel = actor("panel");
        panel = panel.withComponent(
                0,
                ((StaticRenderer) panel.components().get(0)).removing(at(0.5, 5).part()));
        document.apply(new Edit("Remove", document.scene().with(panel)));
        Actor wall = actor("Wall");
        make("kit", "panel", "Wall");
        saveAndReopen();

        assertThat(materialAt(-0.5, 5)).isEqualTo("paint");
        assertThat(aim(0.5, 5).hit()).isEmpty();
        assertThat(at(10, 5).actor()).isEqualTo(actor("kit").id());

        document.apply(((Verdict.Accepted) unpack("kit")).edit());
        assertThat(actor("panel").components()).isEqualTo(panel.components());
        assertThat(actor("Wall").transform()).isEqualTo(wall.transform());
    }

    @Test
    void overridesOfEveryKindRoundTripThroughNestingAndTheRestFollows() throws Exception {
        make("kit", "panel", "Wall");
        make("outer", "kit");
        drop(BLUE, 0.5, 5);
        drop(GREY, 10, 5);
        saveAndReopen();
        editKit(kit -> {
            Scene painted = kit;
            for (Actor actor : kit.actors()) {
                for (SurfaceId surface : Surfaces.of(actor, 0, catalog())) {
                    painted = painted.withLook(surface, TestProject.look(project, PAINT));
                }
            }
            return painted;
        });

        assertThat(placed("outer").overrides()).hasSize(2);
        assertThat(List.of(materialAt(-0.5, 5), materialAt(0.5, 5), materialAt(10, 5)))
                .containsExactly("paint", "paint_blue", "paint");
        assertThat(Surfaces.lookOf(at(10, 5), document.scene(), catalog()).texture())
                .isNotNull();
        assertThat(Surfaces.fullName(at(0.5, 5), document.scene(), catalog()))
                .isEqualTo("outer › kit › panel › slot Right");
        assertThat(document.isDirty()).isFalse();

        SceneUsage usage = SceneUsage.of(Scene.of(actor("outer")));
        usage.follow(catalog());
        assertThat(usage.materialCounts(catalog().registry())).isEqualTo(Map.of(asset(PAINT), 7, asset(BLUE), 1));
        assertThat(usage.surfacesOf(asset(BLUE), catalog().registry())).containsExactly(at(0.5, 5));
        usage.update(Scene.EMPTY);
        assertThat(usage.materialCounts(catalog().registry())).isEmpty();
    }

    @Test
    void anOverrideWhoseSurfaceIsGoneIsAnOrphanThatUnpackingDoesNotLose() throws Exception {
        ActorId wall = actor("Wall").id();
        make("kit", "panel", "Wall");
        SurfaceId face = at(10, 5);
        drop(BLUE, 10, 5);
        editKit(kit -> kit.without(wall));
        saveAndReopen();

        Orphans orphans = new Orphans(document.scene(), catalog());
        assertThat(orphans.among(document.scene().actors())).containsExactly(face);
        assertThat(codes()).contains(Code.ORPHAN);
        assertThat(unpack("kit")).isInstanceOf(Verdict.Blocked.class);
        assertThat(PrefabEdits.applicable(placed("kit"), catalog()).overrides()).isEmpty();
        document.apply(orphans.rebind(face, at(0.5, 5)));
        assertThat(materialAt(0.5, 5)).isEqualTo("paint_blue");
    }

    @Test
    void aMissingPrefabIsACheckerThatTakesNoDropAndKeepsItsOverrides() throws Exception {
        make("kit", "panel", "Wall");
        drop(BLUE, 10, 5);
        saveAndReopen();
        String text = Files.readString(files.file(KIT));
        Files.delete(files.file(KIT));

        assertThat(drop(PAINT, 0, 5)).isInstanceOf(Verdict.Blocked.class);
        assertThat(at(0, 5).actor()).isEqualTo(actor("kit").id());
        assertThat(aim(10, 5).hit()).isEmpty();
        assertThat(codes()).contains(Code.UNRESOLVED_REFERENCE).doesNotContain(Code.ORPHAN);

        saveAndReopen();
        files.write(KIT, text);
        project.refresh();
        assertThat(materialAt(10, 5)).isEqualTo("paint_blue");
    }

    @Test
    void aCycleAndAnExplosionAreFindings() throws Exception {
        make("kit", "panel");
        saveAndReopen();
        assertThat(PrefabEdits.refusalOf(asset(KIT), LevelDocument.opened(project.openLevel(KIT)), catalog()))
                .isPresent();
        assertThat(PrefabEdits.refusalOf(asset(KIT), document, catalog())).isEmpty();
        editKit(kit -> kit.with(PrefabEdits.placing(asset(KIT))));
        assertThat(codes()).contains(Code.PREFAB_CYCLE);
        assertThat(Expansion.of(actor("kit"), catalog()).members()).hasSize(1);

        for (int depth = 0; depth < 40; depth++) {
            String next = "(components: [PlacedPrefab(prefab: \"" + Prefabs.pathFor("p" + (depth + 1)) + "\")]),";
            files.write(Prefabs.pathFor("p" + depth), "Prefab(actors: [" + next.repeat(9) + "])");
        }
        Actor deep = PrefabEdits.placing(asset(Prefabs.pathFor("p0")));
        assertThat(Expansion.of(deep, catalog()).fault()).contains(Expansion.Fault.TOO_LARGE);
    }

    @Test
    void followingRandomEditsEqualsExpandingAfresh() throws Exception {
        make("kit", "panel", "Wall");
        AssetEntry kit = asset(KIT);
        ExpandedScene following = new ExpandedScene();
        Random random = new Random(7);
        for (int step = 0; step < 200; step++) {
            List<Actor> actors = document.scene().actors();
            Actor any = actors.get(random.nextInt(actors.size()));
            switch (random.nextInt(5)) {
                case 0 -> document.apply(ActorEdits.add(document.scene(), PrefabEdits.placing(kit)));
                case 1 ->
                    document.apply(
                            ActorEdits.delete(document.scene(), actors.size() > 1 ? List.of(any.id()) : List.of()));
                case 2 ->
                    document.apply(new Edit(
                            "Move", document.scene().with(any.withTransform(Transform.at(Vec3.X.times(step))))));
                case 3 -> document.goTo(random.nextInt(step + 1));
                default -> document.undo();
            }
            assertThat(following.update(document.scene(), catalog()))
                    .isEqualTo(new ExpandedScene().update(document.scene(), catalog()));
        }
    }

    @Test
    void aMemberStandsWhereTheTwoMatricesPutIt() {
        Random random = new Random(11);
        Supplier<Vec3> turn = () -> new Vec3(15 * random.nextInt(24), 15 * random.nextInt(24), 15 * random.nextInt(24));
        for (int i = 0; i < 500; i++) {
            Transform parent = new Transform(
                    new Vec3(1, 2, 3), turn.get(), Vec3.ONE.times(2).with(i % 3, i % 2 == 0 ? 2 : -2));
            Transform child = new Transform(new Vec3(-4, 0.5, 2), turn.get(), new Vec3(1, 3, 0.5));
            assertThat(child.within(parent).matrix().equals(parent.matrix().mul(child.matrix()), 1e-6))
                    .as("%s in %s", child, parent)
                    .isTrue();
        }
    }

    @Test
    void anOpenFileWhoseIdWasStoredMeanwhileCanStillBeSaved() throws Exception {
        files.write(KIT, "Prefab(actors: [(name: \"Box\", components: [Primitive()])])");
        AssetEntry kit = asset(KIT);
        LevelFile opened = project.openLevel(KIT);
        project.saveLevel(document.file(), document.scene().with(PrefabEdits.placing(kit)));
        assertThat(asset(KIT).idStored()).isTrue();

        assertThat(project.saveLevel(opened, Scene.EMPTY).storedId()).contains(kit.id());
        assertThat(Files.readString(files.file(KIT))).doesNotContain("Box");
    }
}
