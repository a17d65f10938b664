package patina.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import org.pcollections.TreePMap;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.StaticRenderer;
import patina.scene.Transform;

/** The generated levels, as values: the same in every run. {@link Projects} writes them with the assets that they use. */
public final class Scenes {
    /** The number of boxes, and of brushes in the big level. */
    public static final int FULL_SIZE = 60_000;

    public static final int BOX_MATERIALS = 200;
    public static final double BOX_SIDE = 0.8;

    /** From (0, 150, 140), towards the middle of the boxes. */
    public static final Viewpoint BOX_VIEW =
            new Viewpoint(new Vec3(0, 150, 140), new Vec3(-Math.toDegrees(Math.atan2(150, 140)), 0, 0), 60);

    static final int PROP_MODELS = 20;

    /** Metres between the columns in which the varied brushes are stacked. */
    private static final double PITCH = 4;

    private static final int STACK = 4;

    /** A district is this many columns across, and has this many of the materials. */
    private static final int DISTRICT = 8;

    private static final int PALETTE = 16;

    private static final Map<Integer, Look> LOOKS = new ConcurrentHashMap<>();

    /** What a box is made of. */
    public enum BoxKind {
        PRIMITIVE,
        BRUSH
    }

    private Scenes() {}

    /** A camera, a sun, and boxes on a unit grid of 3 by 2, which at full size is 300 by 200. Materials take turns. */
    public static Scene boxes(int count, BoxKind kind) {
        SplittableRandom random = new SplittableRandom(1);
        List<Actor> actors = cameraAndSun(random, BOX_VIEW, false);
        for (int i = 0; i < count; i++) {
            Look look = look(i % BOX_MATERIALS);
            Vec3 centre = boxCentre(i, count);
            actors.add(
                    kind == BoxKind.BRUSH
                            ? actor(
                                    random,
                                    "Box " + i,
                                    Transform.at(centre),
                                    Brush.box(Aabb.around(Vec3.ZERO, BOX_SIDE / 2), look))
                            : actor(
                                    random,
                                    "Box " + i,
                                    new Transform(centre, Vec3.ZERO, Vec3.ONE.times(BOX_SIDE)),
                                    new Primitive(Shape.CUBE, look)));
        }
        return Scene.of(actors.toArray(Actor[]::new));
    }

    public static Vec3 boxCentre(int index, int count) {
        int columns = (int) Math.ceil(Math.sqrt(1.5 * count));
        int rows = Math.floorDiv(count + columns - 1, columns);
        int column = index % columns - columns / 2;
        int row = index / columns - rows / 2;
        return new Vec3(column, 0, row);
    }

    /** 500 at full size. */
    public static int materialsFor(int brushes) {
        return Math.max(1, brushes / 120);
    }

    /** 2,000 at full size. */
    public static int propsFor(int brushes) {
        return brushes / 30;
    }

    /** Metres across the varied level, which is square and centred on the origin. */
    public static double sideFor(int brushes) {
        return PITCH * Math.ceil(Math.sqrt((double) brushes / STACK));
    }

    /** Above one edge of the varied level, with most of it in view. */
    public static Viewpoint viewFor(int brushes) {
        double side = sideFor(brushes);
        return new Viewpoint(new Vec3(0, 10 + side / 8, side / 2), new Vec3(-25, 0, 0), 60);
    }

    /** A camera, a sun with shadows, stacks of brushes of many shapes and sizes, and props on top of some stacks. */
    public static Scene varied(int brushes) {
        SplittableRandom random = new SplittableRandom(2);
        List<Actor> actors = cameraAndSun(random, viewFor(brushes), true);
        int across = (int) (sideFor(brushes) / PITCH);
        int districtsAcross = Math.floorDiv(across + DISTRICT - 1, DISTRICT);
        List<Vec3> tops = new ArrayList<>();
        double height = 0;
        for (int i = 0; i < brushes; i++) {
            int column = i / STACK % across;
            int row = i / STACK / across;
            int palette = PALETTE * (row / DISTRICT * districtsAcross + column / DISTRICT);
            height = i % STACK == 0 ? 0 : height;
            Vec3 foot = new Vec3(PITCH * (column - across / 2.0), height, PITCH * (row - across / 2.0));
            Brush brush =
                    VariedBrushes.next(random, () -> look((palette + random.nextInt(PALETTE)) % materialsFor(brushes)));
            actors.add(actor(random, "Brush " + i, Transform.at(foot), brush));
            height = Math.rint(8 * (height + brush.solid().bounds().max().y())) / 8;
            if (i % STACK == STACK - 1) {
                tops.add(foot.with(1, height));
            }
        }
        for (int i = 0; i < propsFor(brushes); i++) {
            Vec3 top = tops.get((int) ((long) i * tops.size() / propsFor(brushes)));
            actors.add(actor(
                    random,
                    "Prop " + i,
                    new Transform(top, new Vec3(0, random.nextInt(360), 0), Vec3.ONE),
                    new StaticRenderer(model(random.nextInt(PROP_MODELS)), TreePMap.empty())));
        }
        return Scene.of(actors.toArray(Actor[]::new));
    }

    public static AssetRef material(int index) {
        return ref(AssetKind.MATERIAL, "assets/materials/set_%02d/material_%04d.ron", index / 100, index);
    }

    public static AssetRef texture(int index) {
        return ref(AssetKind.TEXTURE, "assets/textures/set_%02d/texture_%04d.png", index / 100, index);
    }

    public static AssetRef model(int index) {
        return ref(AssetKind.MODEL, "assets/models/prop_%02d.glb", index);
    }

    static AssetRef ref(AssetKind kind, String pattern, Object... numbers) {
        String path = String.format(Locale.ROOT, pattern, numbers);
        return new AssetRef(AssetId.derived(path, 0), kind.subasset(), path);
    }

    public static Look look(int material) {
        return LOOKS.computeIfAbsent(material, index -> Look.of(new MaterialRef(material(index))));
    }

    private static List<Actor> cameraAndSun(SplittableRandom random, Viewpoint view, boolean shadows) {
        return new ArrayList<>(List.of(
                actor(
                        random,
                        "Camera",
                        new Transform(view.position(), view.rotationDegrees(), Vec3.ONE),
                        new Camera(view.fovYDegrees())),
                actor(
                        random,
                        "Sun",
                        new Transform(new Vec3(0, 50, 0), new Vec3(-48, -35, 0), Vec3.ONE),
                        Light.of(Light.Kind.DIRECTIONAL).withShadows(shadows))));
    }

    static Actor actor(SplittableRandom random, String name, Transform transform, Component component) {
        return new Actor(new ActorId(random.nextLong()), name, transform, List.of(component));
    }
}
