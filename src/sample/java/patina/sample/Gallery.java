package patina.sample;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.project.starter.StockLibrary;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Environment;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SkyImage;

/** The level of the stock shaders: two terraces of labelled plinths behind a pool, at dusk. Each shows a Material and its instance. */
final class Gallery {
    static final String LEVEL = "assets/levels/gallery.scene.ron";
    static final String LABELS = "assets/textures/gallery/labels.png";
    static final String SKY = "assets/textures/gallery/dusk.hdr";
    static final AssetRef PLAQUE = ref(AssetKind.INSTANCE, "gallery_labels");
    static final AssetRef POOL = ref(AssetKind.INSTANCE, "water_pool");

    private static final int PER_ROW = 6;
    private static final double PITCH = 1.95;
    private static final double HALF_WIDTH = 6.6;
    private static final double TERRACE = 1.55;
    private static final double BALL = 0.74;

    /** {@code coarse} exhibits are on a mesh with vertex colours and few triangles. */
    private record Exhibit(String label, String material, String variant, boolean coarse) {}

    private static final List<Exhibit> EXHIBITS = List.of(
            new Exhibit("Standard PBR", "standard_pbr", "gold", false),
            new Exhibit("PBR vertex colour", "pbr_vertex_color", "metal", true),
            new Exhibit("PBR packed map", "pbr_packed", "steel", false),
            new Exhibit("Environment map", "environment_map", "lacquer", false),
            new Exhibit("Alpha blend", "glass", "amber", false),
            new Exhibit("Water", "water", "calm", false),
            new Exhibit("Unlit", "unlit", "blue", false),
            new Exhibit("Flat Lambert", "flat_lambert", "faceted", true),
            new Exhibit("Vertex colour", "vertex_color", "unlit", true),
            new Exhibit("Blinn-Phong", "blinn_phong", "per_vertex", true),
            new Exhibit("Alpha test", "alpha_test", "less", false),
            new Exhibit("Dual texture", "dual_texture", "unlit", false));

    private final Stage stage;

    private Gallery(Stage stage) {
        this.stage = stage;
    }

    private static AssetRef ref(AssetKind kind, String name) {
        String path = StockLibrary.MATERIALS + "/" + name + ".ron";
        return new AssetRef(AssetId.derived(path, 0), kind.subasset(), path);
    }

    static byte[] labels() {
        return Lettering.png(EXHIBITS.stream()
                .map(exhibit -> exhibit.label().toUpperCase(Locale.ROOT))
                .toList());
    }

    static MaterialInstance plaque() {
        return new MaterialInstance(
                ref(AssetKind.MATERIAL, "unlit"),
                Map.of(Standard.BASE_COLOR, ParamValue.of(1, 0.8, 0.52, 1)),
                Map.of(Standard.BASE_COLOR, Swatch.fileRef(LABELS)));
    }

    static MaterialInstance poolWater() {
        return new MaterialInstance(
                ref(AssetKind.MATERIAL, "water"),
                Map.of("steepness", ParamValue.of(0.25)),
                Map.of(Standard.NORMAL, Swatch.fileRef(TextureSet.WATER.normalPath())));
    }

    static Scene build(Stage stage) {
        Gallery gallery = new Gallery(stage);
        gallery.camerasAndLights();
        for (int place = 0; place < EXHIBITS.size(); place++) {
            gallery.exhibit(place);
        }
        gallery.terraces();
        gallery.pool();
        return stage.scene()
                .withEnvironment(Environment.DEFAULT
                        .withImage(SkyImage.NONE.withTexture(Swatch.fileRef(SKY)))
                        .withFog(new Fog(
                                true, Fog.Mode.EXPONENTIAL, new LinearColor(0.5, 0.36, 0.38), 13, 100, 0.05, 0.1))
                        .withOcclusion(AmbientOcclusion.OFF.withEnabled(true))
                        .withBloom(Bloom.OFF.withEnabled(true)));
    }

    private void camerasAndLights() {
        stage.add("Gallery", new Vec3(0, 2.3, 10.6), new Vec3(-3, 0, 0), 1, new Camera(41));
        stage.add("Left side", new Vec3(-4.6, 2.1, 5), new Vec3(-4, -18, 0), 1, new Camera(44));
        stage.add("Right side", new Vec3(4.6, 2.1, 5), new Vec3(-4, 18, 0), 1, new Camera(44));
        Light sun = new Light(Light.Kind.DIRECTIONAL, true, new LinearColor(1, 0.74, 0.5), 2.6, 10, 25, 35, true);
        stage.add("Sun", new Vec3(-8, 6, 6), new Vec3(-22, -52, 0), 1, sun);
        Light spot = new Light(Light.Kind.SPOT, true, new LinearColor(0.75, 0.86, 1), 42, 14, 22, 38, true);
        stage.add("Spot", new Vec3(4.5, 6, 3.5), new Vec3(-42, 26, 0), 1, spot);
    }

    private void exhibit(int place) {
        Exhibit exhibit = EXHIBITS.get(place);
        String name = exhibit.label();
        boolean front = place < PER_ROW;
        Vec3 foot = new Vec3(PITCH * (place % PER_ROW - (PER_ROW - 1) / 2.0), front ? 0 : TERRACE, front ? 0 : -2.1);
        stage.brush(
                name + " plinth", Block.box(-0.84, 0.84, 0, 0.56, -0.36, 0.36).moved(foot), Swatch.GREEN_MARBLE);
        stage.brush(name + " cap", Block.box(-0.9, 0.9, 0.56, 0.64, -0.42, 0.42).moved(foot), Swatch.TRAVERTINE);
        plaque(name + " label", place, foot.plus(new Vec3(0, 0.32, 0.37)));
        Vec3 top = foot.plus(new Vec3(0, 0.64 + BALL / 2, 0));
        ball(name, exhibit, top.minus(Vec3.X.times(0.43)), ref(AssetKind.MATERIAL, exhibit.material()));
        ball(
                name + " instance",
                exhibit,
                top.plus(Vec3.X.times(0.43)),
                ref(AssetKind.INSTANCE, exhibit.material() + "_" + exhibit.variant()));
    }

    private void ball(String name, Exhibit exhibit, Vec3 centre, AssetRef material) {
        if (exhibit.coarse()) {
            stage.prop(name, Props.orb(), centre, BALL, part -> material);
        } else {
            stage.add(name, centre, Vec3.ZERO, BALL, new Primitive(Shape.SPHERE, Look.of(new MaterialRef(material))));
        }
    }

    /** Its front shows one line of the labels. */
    private void plaque(String name, int line, Vec3 centre) {
        double width = 1.6;
        double height = width * Lettering.HEIGHT / Lettering.WIDTH;
        FaceUv uv = new FaceUv(
                Vec3.X.times(1 / width),
                Block.rounded(Vec3.Y.times(-1 / (height * EXHIBITS.size())), 4),
                0.5,
                Math.rint(1e4 * (line + 0.5) / EXHIBITS.size()) / 1e4);
        Brush plate = Block.box(-width / 2, width / 2, -height / 2, height / 2, -0.01, 0.01)
                .toBrush(normal -> Swatch.BRASS);
        stage.add(
                name,
                centre,
                Vec3.ZERO,
                1,
                new Brush(plate.faces().stream()
                        .map(face -> face.plane().normal().z() > 0.5
                                ? new Face(face.id(), face.plane(), uv, Look.of(new MaterialRef(PLAQUE)))
                                : face)
                        .toList()));
    }

    private void terraces() {
        stage.brush("Ground", Block.box(-60, 60, -0.9, -0.6, -60, 12), Swatch.COBBLES);
        stage.brush(
                "Lower terrace", Block.box(-12, 12, -0.6, 0, -1.4, 1.2), Swatch.TRAVERTINE, Swatch.TERRACOTTA_TILES);
        stage.brush("Upper terrace", Block.box(-12, 12, -0.6, TERRACE - 0.1, -4.4, -1.4), Swatch.SANDSTONE_BLOCKS);
        stage.brush("Coping", Block.box(-12, 12, TERRACE - 0.1, TERRACE, -4.4, -1.32), Swatch.TRAVERTINE);
        double beam = TERRACE + Props.COLUMN_HEIGHT;
        stage.brush("Back wall", Block.box(-HALF_WIDTH, HALF_WIDTH, TERRACE, beam, -4.4, -4.1), Swatch.POMPEIAN_RED);
        stage.brush("Beam", Block.box(-HALF_WIDTH, HALF_WIDTH, beam, beam + 0.35, -4.4, -3.1), Swatch.TRAVERTINE);
        for (int column = 0; column <= PER_ROW; column++) {
            stage.prop(
                    "Column " + (column + 1),
                    Props.column(),
                    new Vec3(PITCH * (column - PER_ROW / 2.0), TERRACE, -3.5),
                    0,
                    1);
        }
        for (int side = -1; side <= 1; side += 2) {
            String name = side < 0 ? "Left " : "Right ";
            stage.lantern(name + "lantern", new Vec3(side * 1.5 * PITCH, beam, -3.45));
            for (int tree = 0; tree < 4; tree++) {
                stage.prop(
                        name + "cypress " + (tree + 1),
                        Plants.cypress(),
                        new Vec3(side * (8.3 + 1.9 * tree), -0.6, -6 - 7 * tree),
                        70 * tree,
                        1.25);
            }
        }
        AssetRef chrome = ref(AssetKind.MATERIAL, "environment_map");
        AssetRef plastic = ref(AssetKind.MATERIAL, "blinn_phong");
        stage.prop(
                "Attendant",
                Automaton.figure(),
                new Vec3(-HALF_WIDTH + 0.2, 0, -0.3),
                0.8,
                part -> part.swatch == null ? plastic : chrome);
        stage.prop("Amphora", Props.amphora(), new Vec3(HALF_WIDTH - 0.2, 0, -0.4), 20, 1.1);
    }

    private void pool() {
        stage.brush("Pool floor", Block.box(-12, 12, -0.6, -0.5, 1.2, 7), Swatch.GLAZED_MOSAIC);
        stage.brush("Pool rim", Block.box(-12, 12, -0.6, 0, 7, 7.6), Swatch.TRAVERTINE);
        for (int side = -1; side <= 1; side += 2) {
            Block rim = Block.box(-0.3, 0.3, -0.6, 0, 1.2, 7).moved(Vec3.X.times(side * 11.7));
            stage.brush((side < 0 ? "Left" : "Right") + " pool rim", rim, Swatch.TRAVERTINE);
        }
        Block water = Block.box(-11.5, 11.5, -0.55, -0.14, 1.1, 7.1);
        stage.add(
                "Pool",
                water.centre(),
                Vec3.ZERO,
                1,
                new Brush(water.toBrush(normal -> Swatch.STILL_WATER).faces().stream()
                        .map(face -> new Face(face.id(), face.plane(), face.uv(), Look.of(new MaterialRef(POOL))))
                        .toList()));
    }
}
