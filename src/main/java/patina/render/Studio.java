package patina.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.material.LinearColor;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.render.stage.Feature;
import patina.render.stage.Features;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Environment;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SkinnedRenderer;
import patina.scene.Transform;

/** The small scenes in which a material or a model is shown by itself. */
final class Studio {
    private static final ActorId SUBJECT = new ActorId(0);
    private static final AssetRef MODEL = AssetRef.typed("model");
    private static final MaterialSource MATERIAL = new MaterialRef(AssetRef.typed("material"));

    /** Stands a plane up to face +Z. */
    private static final Transform UPRIGHT = new Transform(Vec3.ZERO, new Vec3(90, 0, 0), Vec3.ONE);

    /** Degrees. A long lens, which distorts little. */
    private static final double FIELD_OF_VIEW = 30;

    /** Grey, so that it tints nothing, with a bright horizon over a dark floor for metals to mirror. */
    private static final Environment SURROUNDINGS = new Environment(grey(0.4), grey(0.85), grey(0.12), 1, 0);

    /** One material for every look, and one model for every reference. */
    record Assets(ResolvedMaterial material, Optional<Model> subject) implements SceneAssets {
        @Override
        public ResolvedMaterial resolve(Look look) {
            return material;
        }

        @Override
        public Optional<Model> model(AssetRef ref) {
            return subject;
        }
    }

    private Studio() {}

    static FrameRequest of(MaterialPreview preview, ResolvedMaterial material, int width, int height, ViewMode mode) {
        Viewpoint lens =
                new Viewpoint(Vec3.ZERO, new Vec3(preview.pitchDegrees(), preview.yawDegrees(), 0), FIELD_OF_VIEW);
        // A sphere around the subject spans 92% of the shorter side, so that no turn changes the distance.
        double slope = 0.92 * lens.metresPerPixelAtOneMetre(2) * Math.min(1, (double) width / height);
        Model model = preview.model();
        Shape shape = preview.shape();
        double radius = model != null ? 1 : radiusOf(shape);
        Viewpoint viewpoint = lens.movedTo(lens.forward().times(-radius / Math.sin(Math.atan(slope))));
        Transform placing = model != null
                ? centring(model.restPose().bounds())
                : shape == Shape.PLANE ? UPRIGHT : Transform.IDENTITY;
        boolean readsVertexColors =
                Features.ofMaterial(Features.drawable(material)).contains(Feature.VERTEX_COLORS);
        Model shown = model == null && readsVertexColors ? PaintedShapes.of(shape) : model;
        Component subject = shown != null ? inEverySlot(shown) : new Primitive(shape, Look.EMPTY);
        return new FrameRequest(
                lit(placing, subject, preview.lightDegrees()),
                new Assets(material, Optional.ofNullable(shown)),
                Playheads.START,
                new View(viewpoint, width, height, mode, false),
                Overlays.NONE);
    }

    static FrameRequest tileOf(ResolvedMaterial material, int size) {
        return new FrameRequest(
                Scene.of(new Actor(SUBJECT, "Subject", UPRIGHT, List.of(new Primitive(Shape.PLANE, Look.EMPTY)))),
                new Assets(material, Optional.empty()),
                Playheads.START,
                new View(ViewAxis.FRONT.viewOf(Vec3.ZERO, 1), size, size, ViewMode.BASE_COLOR, false),
                Overlays.NONE);
    }

    private static double radiusOf(Shape shape) {
        return switch (shape) {
            case SPHERE -> 0.5;
            case PLANE, CYLINDER -> Math.sqrt(2) / 2;
            case CUBE -> Math.sqrt(3) / 2;
        };
    }

    private static Component inEverySlot(Model model) {
        Map<String, MaterialSource> slots = new HashMap<>();
        model.draws().forEach(draw -> slots.put(draw.slotId(), MATERIAL));
        return new SkinnedRenderer(MODEL, TreePMap.from(slots), null);
    }

    /** Brings a model to the origin and to a radius of 1, so that its own size does not matter. */
    private static Transform centring(Aabb bounds) {
        return bounds.radius() > 0
                ? new Transform(
                        bounds.centre().times(-1 / bounds.radius()), Vec3.ZERO, Vec3.ONE.times(1 / bounds.radius()))
                : Transform.IDENTITY;
    }

    static FrameRequest of(Model model, @Nullable String clip, double time, int width, int height, ViewMode mode) {
        Aabb posed = model.pose(clip, time).bounds();
        Aabb bounds = posed.radius() > 0 ? posed : Aabb.around(Vec3.ZERO, 1);
        Transform centred = centring(bounds);
        double yaw = 30;
        Viewpoint viewpoint = new Viewpoint(Vec3.ZERO, new Vec3(-18, yaw, 0), FIELD_OF_VIEW)
                .framing(bounds.transformed(centred.matrix()), (double) width / height);
        Scene scene = lit(centred, new SkinnedRenderer(MODEL, TreePMap.empty(), clip), yaw);
        return new FrameRequest(
                scene,
                new Assets(ResolvedMaterial.DEFAULT, Optional.of(model)),
                Playheads.allAt(time),
                new View(viewpoint, width, height, mode),
                Overlays.NONE);
    }

    /** For a camera at that yaw: a key light from its upper left, a fill from its right and a rim from behind. */
    private static Scene lit(Transform transform, Component subject, double yaw) {
        return Scene.of(
                        new Actor(SUBJECT, "Subject", transform, List.of(subject)),
                        lamp(1, 2.2, -40, yaw - 40),
                        lamp(2, 0.5, -5, yaw + 60),
                        lamp(3, 1.0, -30, yaw + 150))
                .withEnvironment(SURROUNDINGS);
    }

    private static Actor lamp(long id, double intensity, double pitch, double yaw) {
        Light light = new Light(Light.Kind.DIRECTIONAL, true, LinearColor.WHITE, intensity, 0, 0, 0, false);
        return new Actor(
                new ActorId(id), "Lamp", new Transform(Vec3.ZERO, new Vec3(pitch, yaw, 0), Vec3.ONE), List.of(light));
    }

    private static LinearColor grey(double level) {
        return new LinearColor(level, level, level);
    }
}
