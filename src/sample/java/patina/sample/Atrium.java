package patina.sample;

import java.util.List;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.MaterialRef;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Camera;
import patina.scene.Environment;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;

/** The level: a court with arcades to the north (-Z) and west (-X), a pool in the middle and a pergola to the east. */
final class Atrium {
    private static final double EAST = 8.4;
    private static final double SOUTH = 8.4;
    private static final Vec3 POOL = new Vec3(-0.4, 0, 1.2);
    private static final Vec3 DAIS = new Vec3(3.7, 0, 1.75);

    private final Stage stage;

    private Atrium(Stage stage) {
        this.stage = stage;
    }

    static Scene build(Stage stage) {
        Atrium atrium = new Atrium(stage);
        atrium.camerasAndLights();
        stage.prop("Automaton", Automaton.figure(), DAIS.with(1, 0.16), 16, 1);
        atrium.showpieces();
        atrium.evaluators();
        atrium.furnishings();
        atrium.pool();
        atrium.court();
        atrium.pergola();
        atrium.skyline();
        new Wing(stage, "North", false, 5).build();
        new Wing(stage, "West", true, 5).build();
        return stage.scene()
                .withEnvironment(new Environment(
                                new LinearColor(0.1, 0.27, 0.75),
                                new LinearColor(0.62, 0.7, 0.8),
                                new LinearColor(0.42, 0.28, 0.17),
                                0.55,
                                0)
                        .withOcclusion(AmbientOcclusion.OFF
                                .withEnabled(true)
                                .withRadius(1)
                                .withIntensity(1.2))
                        .withBloom(Bloom.OFF.withEnabled(true).withIntensity(0.15)));
    }

    private void camerasAndLights() {
        stage.add("Entrance", new Vec3(4.4, 1.85, 6.7), new Vec3(-1, 26.5, 0), 1, new Camera(46));
        stage.add("Cloister", new Vec3(-7.3, 1.9, 5.4), new Vec3(0, -28, 0), 1, new Camera(55));
        stage.add("Showpieces", new Vec3(1, 1.5, 0.7), new Vec3(-3, 20, 0), 1, new Camera(44));
        stage.add("Overview", new Vec3(9, 10, 14), new Vec3(-29, 33, 0), 1, new Camera(42));
        stage.add("Shaders", new Vec3(0.1, 1.05, 6.3), new Vec3(-5, -23, 0), 1, new Camera(44));
        Light sun = new Light(Light.Kind.DIRECTIONAL, true, new LinearColor(1, 0.86, 0.66), 5, 10, 25, 35, true);
        stage.add("Sun", new Vec3(6, 8, 4), new Vec3(-36, 66, 0), 1, sun);
        Light spot = new Light(Light.Kind.SPOT, true, new LinearColor(1, 0.8, 0.55), 6, 8, 18, 30, false);
        stage.add("Automaton spot", new Vec3(5.1, 2.85, 1.4), new Vec3(-44, 100, 0), 1, spot);
    }

    private void showpieces() {
        List<Swatch> shown = List.of(
                Swatch.SURFACE_TINT,
                Swatch.RUSTED_IRON,
                Swatch.GREEN_MARBLE,
                Swatch.BRASS,
                Swatch.GLAZED_MOSAIC,
                Swatch.VERDIGRIS_COPPER);
        List<Shape> shapes =
                List.of(Shape.SPHERE, Shape.CUBE, Shape.SPHERE, Shape.SPHERE, Shape.CYLINDER, Shape.SPHERE);
        List<String> names =
                List.of("Tinted sphere", "Iron cube", "Marble sphere", "Brass sphere", "Mosaic drum", "Copper sphere");
        for (int i = 0; i < shown.size(); i++) {
            double x = -3.8 + 1.05 * i;
            double z = -3.3;
            double size = shapes.get(i) == Shape.SPHERE ? 0.74 : 0.58;
            Primitive piece = new Primitive(
                    shapes.get(i), Look.of(new MaterialRef(shown.get(i).ref())));
            stage.add(names.get(i), new Vec3(x, 0.9 + size / 2, z), Vec3.ZERO, size, piece);
            stage.brush("Plinth " + (i + 1), Block.post(x, z, 0.52, 0.12, 0.82), Swatch.MARBLE);
            stage.brush("Plinth " + (i + 1) + " base", Block.post(x, z, 0.68, 0, 0.12), Swatch.TRAVERTINE);
            stage.brush("Plinth " + (i + 1) + " cap", Block.post(x, z, 0.66, 0.82, 0.9), Swatch.TRAVERTINE);
        }
    }

    /** What shows the custom shaders, beside the pergola's piers and the first showpiece. */
    private void evaluators() {
        Vec3 projector = new Vec3(0.3, 0, 3.9);
        stage.brush("Projector", octagon(0.62, 0.07).moved(projector), Swatch.BRASS, Swatch.GREEN_MARBLE);
        stage.prop(
                "Hologram",
                Automaton.figure(),
                projector.with(1, 0.07),
                42,
                0.62,
                part -> part.swatch == null ? Swatch.DIM_HOLOGRAM : Swatch.HOLOGRAM);
        Primitive ball = new Primitive(Shape.SPHERE, Look.of(new MaterialRef(Swatch.MOSSY_STONE.ref())));
        stage.add("Mossy ball", new Vec3(2.35, 0.27, 2.75), Vec3.ZERO, 0.58, ball);
        stage.add("Small mossy ball", new Vec3(2.42, 0.14, 3.25), Vec3.ZERO, 0.3, ball);
        Block fallen = Block.prism(-0.5, 0.5, -0.22, 0, 0.26, 0, 0.26, 0.16, 0.08, 0.42, -0.22, 0.46)
                .cut(new Vec3(0.3, 0.7, 1), new Vec3(0, 0.3, 0.4));
        stage.brush("Mossy block", fallen.moved(new Vec3(2.4, 0, 1.7)), Swatch.MOSSY_STONE);
    }

    private static Block octagon(double width, double height) {
        Block block = Block.post(0, 0, width, 0, height);
        for (int corner = 0; corner < 4; corner++) {
            Vec3 out = Part.around(0.125 + corner / 4.0);
            block = block.cut(out, out.times(width / 2));
        }
        return block;
    }

    private void furnishings() {
        stage.prop("Fountain", Props.fountain(), POOL, 0, 1);
        stage.prop("Barrel", Props.barrel(), new Vec3(5.05, 0, 1.1), 20, 1);
        stage.prop("Cloister barrel", Props.barrel(), new Vec3(-7.3, Wing.FLOOR, -7.3), 0, 1);
        stage.prop("Pergola bench", Props.bench(), new Vec3(7.8, 0, -1.5), -90, 1);
        stage.prop("Court bench", Props.bench(), new Vec3(-3.9, 0, 1.3), 90, 1);
        stage.prop("Tall amphora", Props.amphora(), new Vec3(-2.2, 0, 4.4), 50, 0.9);
        stage.prop("Small amphora", Props.amphora(), new Vec3(4.75, 0, -0.7), 10, 0.8);
        stage.prop("West lemon tree", Plants.lemonTree(), new Vec3(-3.8, 0, -0.6), 0, 1.1);
        stage.prop("North lemon tree", Plants.lemonTree(), new Vec3(4.3, 0, -3.9), 120, 1.1);
        for (int i = 0; i < 3; i++) {
            double along = Wing.CORNER.x() + (2 * i + 0.15) * Wing.BAY;
            double wall = Wing.CORNER.x() - Wing.DEPTH + 0.06;
            stage.prop("North banner " + (i + 1), Props.banner(), new Vec3(along, 3.4, wall), 0, 1.1);
            stage.prop("West banner " + (i + 1), Props.banner(), new Vec3(wall, 3.4, along), 90, 1.1);
        }
        stage.prop("North bougainvillea", Plants.bougainvillea(), new Vec3(-2.6, 4.5, -4.85), 0, 1.1);
        stage.prop("West bougainvillea", Plants.bougainvillea(), new Vec3(-4.85, 4.5, 0.3), 90, 1);
    }

    private void pool() {
        frame("Pool wall", 2, 1.7, 0.26, 0, 0.26, Swatch.GLAZED_MOSAIC);
        frame("Pool coping", 1.95, 1.65, 0.36, 0.26, 0.33, Swatch.MARBLE);
        stage.brush("Pool water", Block.box(-2, 2, 0, 0.16, -1.7, 1.7).moved(POOL), Swatch.STILL_WATER);
        frame("Pool border", 2.26, 1.96, 0.3, 0, 0.012, Swatch.TRAVERTINE);
    }

    /** Four boxes around the pool, {@code width} wide, whose inner faces are {@code x} and {@code z} from its middle. */
    private void frame(String name, double x, double z, double width, double y0, double y1, Swatch swatch) {
        stage.brush(
                name + " north",
                Block.box(-x - width, x + width, y0, y1, -z - width, -z).moved(POOL),
                swatch);
        stage.brush(
                name + " south",
                Block.box(-x - width, x + width, y0, y1, z, z + width).moved(POOL),
                swatch);
        stage.brush(name + " west", Block.box(-x - width, -x, y0, y1, -z, z).moved(POOL), swatch);
        stage.brush(name + " east", Block.box(x, x + width, y0, y1, -z, z).moved(POOL), swatch);
    }

    private void court() {
        stage.brush(
                "Court floor",
                Block.box(-8.4, 5, -0.3, 0, -8.4, SOUTH),
                Swatch.SANDSTONE_BLOCKS,
                Swatch.TERRACOTTA_TILES);
        stage.brush("Pergola floor", Block.box(5, EAST, -0.3, 0, -8.4, SOUTH), Swatch.SANDSTONE_BLOCKS, Swatch.COBBLES);
        stage.brush(
                "East wall",
                Block.box(EAST, EAST + 0.4, -0.3, 2, -4.83, SOUTH + 0.4),
                Swatch.OCHRE_PLASTER,
                Swatch.ROOF_TILES);
        stage.brush(
                "South wall",
                Block.box(-4.83, EAST, -0.3, 2, SOUTH, SOUTH + 0.4),
                Swatch.OCHRE_PLASTER,
                Swatch.ROOF_TILES);
        stage.brush("Dais", octagon(1.2, 0.16).moved(DAIS), Swatch.TRAVERTINE, Swatch.GREEN_MARBLE);
    }

    private void pergola() {
        for (int row = 0; row < 2; row++) {
            String side = row == 0 ? "Pergola inner" : "Pergola outer";
            double x = 5.3 + 2.8 * row;
            for (int i = 0; i < 2; i++) {
                double z = -3.3 + 3.6 * i;
                String pier = side + " pier " + (i + 1);
                stage.brush(pier, Block.post(x, z, 0.4, 0.3, 2.8), Swatch.BRICKWORK);
                stage.brush(pier + " base", Block.post(x, z, 0.52, 0, 0.3), Swatch.TRAVERTINE);
                stage.brush(pier + " cap", Block.post(x, z, 0.54, 2.8, 2.92), Swatch.TRAVERTINE);
            }
            Block beam = Block.box(x - 0.1, x + 0.1, 2.92, 3.16, -3.9, 1.5).withGrain(Vec3.Z);
            stage.brush(side + " beam", beam, Swatch.DARK_OAK);
        }
        for (int i = 0; i < 9; i++) {
            double z = -3.6 + 0.6 * i;
            Block rafter = Block.prism(z - 0.06, z + 0.06, 4.6, 3.16, 8.7, 3.16, 8.7, 3.34, 4.3, 3.34, 4.3, 3.28);
            stage.brush("Pergola rafter " + (i + 1), rafter.withGrain(Vec3.X), Swatch.OAK_PLANKS);
        }
        stage.prop("Pergola bougainvillea", Plants.bougainvillea(), new Vec3(4.6, 3.45, -1.4), -90, 0.8);
        stage.lantern("Pergola lantern", new Vec3(4.75, 3.16, 1.2));
    }

    private void skyline() {
        Vec3 foot = new Vec3(-5, 0, -13);
        stage.brush("Tower", Block.post(0, 0, 3, -0.3, 7.4).moved(foot), Swatch.OCHRE_PLASTER);
        stage.brush("Tower ledge", Block.post(0, 0, 3.3, 7.4, 7.6).moved(foot), Swatch.TRAVERTINE);
        Block roof = Block.post(0, 0, 3.9, 9, 12);
        for (int corner = 0; corner < 4; corner++) {
            Vec3 at = Part.around(0.125 + corner / 4.0).times(1.6).plus(foot);
            stage.brush("Tower pier " + (corner + 1), Block.post(at.x(), at.z(), 0.7, 7.6, 9), Swatch.SANDSTONE_BLOCKS);
            roof = roof.cut(Part.around(corner / 4.0).times(0.5).with(1, 1), new Vec3(0, 10.06, 0));
        }
        stage.brush("Tower roof", roof.moved(foot), Swatch.DARK_OAK, Swatch.ROOF_TILES);
        stage.prop("Cypress 1", Plants.cypress(), new Vec3(-11, -0.3, -5), 0, 1);
        stage.prop("Cypress 2", Plants.cypress(), new Vec3(-11, -0.3, -2.6), 70, 0.85);
        stage.prop("Cypress 3", Plants.cypress(), new Vec3(-1.2, -0.3, -11.5), 140, 0.95);
        stage.prop("Cypress 4", Plants.cypress(), new Vec3(0.8, -0.3, -11), 210, 0.8);
    }
}
