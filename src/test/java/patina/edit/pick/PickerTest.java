package patina.edit.pick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.project.TestProject.png;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.edit.Edit;
import patina.edit.EditFixture;
import patina.edit.Surfaces;
import patina.geometry.Ray;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.interchange.gltf.TestModels;
import patina.model.Draw;
import patina.project.Catalog;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.Transform;

class PickerTest extends EditFixture {
    private String seenAt(double x, double y) {
        return aim(x, y)
                .hit()
                .map(hit -> Surfaces.drawOf(hit.surface(), document.scene(), catalog())
                        .map(Draw::sourceName)
                        .orElseGet(() -> Surfaces.name(hit.surface(), document.scene(), catalog())))
                .orElse("nothing");
    }

    private void put(Actor actor) {
        document.apply(new Edit("Put", document.scene().with(actor)));
    }

    private void turn(String name, Vec3 degrees, Vec3 scale) {
        put(actor(name).withTransform(new Transform(actor(name).transform().translation(), degrees, scale)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theNearerOfOverlappingSlotsWinsWhateverTheirOrder(boolean frontFirst) {
        TestModels.layeredPanel(files.file("assets/layers.glb"), frontFirst);
        put(showing("assets/layers.glb", new Vec3(20, 0, 0)));

        assertThat(seenAt(20, 0)).isEqualTo("Front");
        assertThat(aim(20, 0).hit().orElseThrow().distance()).isCloseTo(9.75, within(1e-9));
    }

    @Test
    void aSkinIsPickedInItsPose() {
        assertThat(List.of(seenAt(6, 5), seenAt(6, 6.5))).containsExactly("Tip", "nothing");

        playheads = Playheads.START.with(actor("arm").id(), 1);

        assertThat(List.of(seenAt(6, 5), seenAt(6, 6.5), seenAt(5, 5))).containsExactly("nothing", "Tip", "Middle");
    }

    @Test
    void aBackFaceCountsOnlyWhenItIsDoubleSided() throws Exception {
        files.write("assets/both.ron", "Material(render_state: (double_sided: true))");
        drop("assets/both.ron", -0.5, 5);

        turn("panel", new Vec3(0, 180, 0), Vec3.ONE);

        assertThat(List.of(seenAt(-0.5, 5), seenAt(0.5, 5))).containsExactly("nothing", "Left");
    }

    @Test
    void aMirroredActorShowsItsFrontAndAFlattenedOneNothing() {
        turn("panel", Vec3.ZERO, new Vec3(-1, 1, 1));
        turn("Wall", Vec3.ZERO, new Vec3(1, 1, -2));
        turn("Base", Vec3.ZERO, Vec3.ZERO);

        assertThat(List.of(seenAt(-0.5, 5), seenAt(10, 5), seenAt(-3, 0)))
                .containsExactly("Right", "face 6 (back)", "nothing");
        assertThat(aim(10, 5).hit().orElseThrow().distance()).isCloseTo(9, within(1e-9));
    }

    @Test
    void aRayGoesThroughTheHolesOfACutout() throws Exception {
        files.write("assets/half.png", png(0x00ffffff, 0xffffffff));
        files.write(
                "assets/fence.ron",
                "Material(render_state: (alpha: Cutout), textures: {\"base_color\": \"assets/half.png\"})");
        put(Actor.create(
                "Behind",
                new Transform(new Vec3(0, 5, -3), Vec3.ZERO, new Vec3(40, 1, 1)),
                new Primitive(Shape.CUBE, Look.EMPTY)));

        drop("assets/fence.ron", 0.5, 5);
        drop("assets/fence.ron", 10, 5);

        assertThat(List.of(seenAt(0.25, 5), seenAt(0.75, 5))).containsExactly("Cube surface", "Right");
        // The brush's U is its local X, so that the left half of the image lies right of its middle.
        assertThat(List.of(seenAt(10.25, 5), seenAt(9.75, 5))).containsExactly("Cube surface", "face 5 (front)");
    }

    @Test
    void aRayGoesThroughWhatFailsAnAlphaTest() throws Exception {
        files.write("assets/half.png", png(0x00ffffff, 0xffffffff));
        files.write(
                "assets/test.ron",
                "ShaderSchema(stock: \"alpha_test\", params: [(name: \"compare\", kind: Compare, default: Less)],"
                        + " textures: [(name: \"base_color\")])");
        files.write(
                "assets/fence.ron",
                "Material(shader: \"assets/test.ron\", textures: {\"base_color\": \"assets/half.png\"})");
        put(Actor.create(
                "Behind",
                new Transform(new Vec3(0, 5, -3), Vec3.ZERO, new Vec3(40, 1, 1)),
                new Primitive(Shape.CUBE, Look.EMPTY)));

        drop("assets/fence.ron", 0.5, 5);

        assertThat(List.of(seenAt(0.25, 5), seenAt(0.75, 5))).containsExactly("Right", "Cube surface");
    }

    @Test
    void theTreeAgreesWithTestingEveryActorThroughEditsAndUndo() {
        Random random = new Random(5);
        Supplier<Vec3> point = () -> new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble()).times(20);
        Supplier<Transform> anywhere = () ->
                new Transform(point.get(), point.get().times(18), new Vec3(random.nextBoolean() ? 1 : -2, 1, 1.5));
        List<Component> kinds = List.of(
                new Primitive(Shape.SPHERE, Look.EMPTY),
                new Primitive(Shape.PLANE, Look.EMPTY),
                actor("Wall").components().get(0),
                actor("panel").components().get(0),
                Camera.DEFAULT);
        List<Scene> scenes = new ArrayList<>(List.of(Scene.EMPTY));
        int hits = 0;
        for (int edits : new int[] {3000, 100, 0, 2000, 30, 0}) {
            Scene scene = scenes.get(scenes.size() - (edits == 0 ? 2 : 1));
            for (int i = 0; i < edits; i++) {
                ActorId id = new ActorId(random.nextInt(1500));
                scene = random.nextInt(8) == 0
                        ? scene.without(id)
                        : scene.with(
                                new Actor(id, "A", anywhere.get(), List.of(kinds.get(random.nextInt(kinds.size())))));
            }
            scenes.add(scene);
            for (int i = 0; i < 40; i++) {
                Vec3 origin = point.get();
                Ray ray = new Ray(origin, point.get().minus(origin).normalized());
                RayCast everyActor = new RayCast(ray, catalog(), playheads, new CutoutHoles(Runnable::run));
                scene.actors().forEach(everyActor::test);
                assertThat(picker.pick(scene, catalog(), playheads, ray)).isEqualTo(everyActor.nearest());
                hits += everyActor.nearest().isPresent() ? 1 : 0;
            }
        }

        assertThat(hits).isGreaterThan(100);
    }

    @Test
    void propsAreInTheTreeAndFollowTheirModelAsItGoesAndComesBack() throws Exception {
        Actor panel = actor("panel");
        Scene scene = Scene.of(IntStream.range(0, 600)
                .mapToObj(i -> panel.withId(new ActorId(i)).withTransform(Transform.at(new Vec3(10 * i, 0, 0))))
                .toList());
        Ray ray = new Ray(new Vec3(3000.75, 0, 10), new Vec3(0, 0, -1));
        ActorIndex index = new ActorIndex();
        index.update(scene, catalog());
        assertThat(index.along(ray)).hasSizeBetween(1, 4);
        assertThat(picker.pick(scene, catalog(), playheads, ray)).isPresent();

        Files.move(files.file(PANEL), temp.resolve("away.glb"));
        Catalog without = project.refresh();
        assertThat(new Picker(new CutoutHoles(Runnable::run)).pick(scene, without, playheads, ray))
                .as("past the checkered cube")
                .isEmpty();
        Picker late = new Picker(new CutoutHoles(Runnable::run));
        late.prepare(scene, without);
        Ray middle = new Ray(new Vec3(3000.25, 0, 10), new Vec3(0, 0, -1));
        assertThat(picker.pick(scene, without, playheads, middle).orElseThrow().distance())
                .isCloseTo(9.5, within(1e-9));

        Files.move(temp.resolve("away.glb"), files.file(PANEL));
        project.refresh();
        assertThat(late.pick(scene, project.loadModels(List.of(asset(PANEL).ref())), playheads, ray))
                .isPresent();
    }
}
