package patina.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.Material;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Bloom;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** Seeded edits of every kind, on scenes of the typed project. */
public final class RandomEdits {
    private static final List<String> NAMES = List.of("Cube", "paint", "a \"b\" \\", "木\n", "");

    private final Random random;
    private final Project project;

    public RandomEdits(int seed, Project project) {
        this.random = new Random(seed);
        this.project = project;
    }

    public Scene next(Scene scene) {
        int kind = scene.size() == 0 ? 0 : random.nextInt(9);
        if (kind < 2) {
            return scene.with(new Actor(
                    new ActorId(random.nextLong()),
                    any(NAMES),
                    transform(),
                    List.of(component(), component()).subList(0, random.nextInt(3))));
        }
        Actor actor = any(scene.actors());
        List<SurfaceId> surfaces = new ArrayList<>();
        actor.forEachLook((surface, look) -> surfaces.add(surface));
        return switch (kind) {
            case 2 -> scene.without(actor.id());
            case 3 -> scene.with(actor.withName(any(NAMES)).withTransform(transform()));
            case 4 ->
                scene.withEnvironment(any(List.of(
                        Environment.DEFAULT,
                        scene.environment()
                                .withFog(Fog.OFF
                                        .withEnabled(random.nextBoolean())
                                        .withDensity(random.nextInt(3) / 50.0)),
                        scene.environment().withBloom(Bloom.OFF.withEnabled(random.nextBoolean())),
                        new Environment(
                                LinearColor.WHITE, LinearColor.WHITE, LinearColor.WHITE, random.nextDouble(), 1))));
            case 5 -> scene.with(new Actor(actor.id(), actor.name(), actor.transform(), List.of(component())));
            default -> surfaces.isEmpty() ? scene : scene.withLook(any(surfaces), look());
        };
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Vec3 vector() {
        return new Vec3(random.nextGaussian(), random.nextInt(3), 1 + random.nextInt(2));
    }

    private Transform transform() {
        return any(List.of(Transform.IDENTITY, Transform.at(vector()), new Transform(vector(), vector(), vector())));
    }

    private MaterialSource material() {
        AssetRef shared = TestProject.entry(
                        project, any(List.of(TestProject.PAINT, TestProject.BLUE, TestProject.STAINED)))
                .ref();
        Map<String, ParamValue> params = Map.of(Standard.METALLIC, ParamValue.of(random.nextDouble()));
        return any(List.of(
                new MaterialRef(shared),
                new MaterialRef(shared),
                new MaterialRef(AssetRef.typed(shared.path())),
                new Material(null, RenderState.DEFAULT, params, Map.of()),
                new MaterialInstance(shared, params, Map.of())));
    }

    private Look look() {
        Look look = any(List.of(Look.EMPTY, Look.of(material()), Look.of(material())));
        return random.nextInt(4) == 0
                ? look.withTexture(TestProject.entry(project, TestProject.GREY).ref())
                : look;
    }

    private Component component() {
        AssetRef model = AssetRef.typed("assets/absent.glb");
        return any(List.of(
                new Primitive(any(List.of(Shape.values())), look()),
                Brush.box(Aabb.around(vector(), 0.5), look()),
                new StaticRenderer(model, TreePMap.singleton("lid", material())),
                new SkinnedRenderer(model, TreePMap.singleton("arm", material()), random.nextBoolean() ? "Walk" : null),
                Light.of(any(List.of(Light.Kind.values())))
                        .withEnabled(random.nextBoolean())
                        .withIntensity(random.nextDouble()),
                new Camera(1 + random.nextInt(90))));
    }
}
