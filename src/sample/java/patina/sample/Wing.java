package patina.sample;

import patina.geometry.Vec3;

/**
 * One arcaded side of the atrium. It is laid out with X along the arcade from the corner column and Z towards the
 * court; the west wing is the mirror image of the north wing, and the two meet in a mitre.
 */
final class Wing {
    /** Metres from one column to the next. */
    static final double BAY = 2.64;

    static final double FLOOR = 0.3;
    static final double DEPTH = 2.7;
    static final Vec3 CORNER = new Vec3(-2 * BAY, 0, -2 * BAY);

    private static final double SPRING = FLOOR + Props.COLUMN_HEIGHT;
    private static final double EAVES = 4.4;
    private static final int VOUSSOIRS = 9;

    private final Stage stage;
    private final String name;
    private final boolean mirrored;
    private final int bays;

    Wing(Stage stage, String name, boolean mirrored, int bays) {
        this.stage = stage;
        this.name = name;
        this.mirrored = mirrored;
        this.bays = bays;
    }

    void build() {
        run("lower step", 0, FLOOR / 2, 0.4, 0.8, Swatch.TRAVERTINE);
        run("upper step", 0, FLOOR, -0.4, 0.4, Swatch.TRAVERTINE);
        run("walk", 0, FLOOR, -DEPTH, -0.4, Swatch.TERRACOTTA_TILES);
        run("dado", 0, 1.2, -DEPTH - 0.4, -DEPTH, Swatch.GLAZED_MOSAIC);
        run("dado rail", 1.2, 1.3, -DEPTH - 0.4, -DEPTH + 0.05, Swatch.TRAVERTINE);
        run("back wall", 1.3, EAVES, -DEPTH - 0.4, -DEPTH, Swatch.POMPEIAN_RED);
        run("ceiling", EAVES - 0.2, EAVES, -DEPTH, -0.22, Swatch.DARK_OAK);
        run("arcade wall", SPRING + 1.1, EAVES - 0.16, -0.22, 0.22, Swatch.SANDSTONE_BLOCKS);
        run("cornice", EAVES - 0.16, EAVES, -0.22, 0.36, Swatch.TRAVERTINE);
        Block roof = Block.box(-9, end(), EAVES, 9, -DEPTH - 0.6, 0.6)
                .cut(new Vec3(0, 1, 0.42), new Vec3(0, EAVES + 0.07, 0.6));
        stage.brush(name + " roof", place(roof), Swatch.FIRED_CLAY, Swatch.ROOF_TILES);
        for (int column = 0; column <= bays; column++) {
            double x = column * BAY;
            Block spandrel = Block.prism(
                    -0.22, 0.22, x - 0.04, SPRING, x + 0.04, SPRING, x + 0.68, SPRING + 1.1, x - 0.68, SPRING + 1.1);
            stage.brush(name + " spandrel " + (column + 1), place(spandrel), Swatch.SANDSTONE_BLOCKS);
            // The corner column belongs to the north wing.
            if (column > 0 || !mirrored) {
                stage.prop(name + " column " + (column + 1), Props.column(), place(x, FLOOR, 0), 0, 1);
            }
        }
        for (int bay = 0; bay < bays; bay++) {
            double middle = (bay + 0.5) * BAY;
            arch(name + " arch " + (bay + 1), middle);
            Block tie = Block.box(middle - 0.08, middle + 0.08, EAVES - 0.7, EAVES - 0.5, -DEPTH, -0.22);
            stage.brush(name + " tie beam " + (bay + 1), turn(tie.withGrain(Vec3.Z)), Swatch.DARK_OAK);
            stage.lantern(name + " lantern " + (bay + 1), place(middle, EAVES - 0.7, -1.2));
        }
        Block endWall = Block.box(end() - 0.2, end() + 0.3, 0, EAVES, -DEPTH - 0.45, 0.45);
        stage.brush(name + " end wall", turn(endWall), Swatch.SANDSTONE_BLOCKS);
    }

    private void arch(String arch, double middle) {
        for (int stone = 0; stone < VOUSSOIRS; stone++) {
            boolean keystone = stone == VOUSSOIRS / 2;
            double inner = keystone ? 0.96 : 1;
            double outer = keystone ? 1.46 : BAY / 2;
            double half = keystone ? 0.32 : 0.27;
            Vec3 from = spoke(stone);
            Vec3 to = spoke(stone + 1);
            Block wedge = Block.prism(
                            -half,
                            half,
                            inner * from.x(),
                            inner * from.y(),
                            outer * from.x(),
                            outer * from.y(),
                            outer * to.x(),
                            outer * to.y(),
                            inner * to.x(),
                            inner * to.y())
                    .withGrain(spoke(stone + 0.5))
                    .moved(new Vec3(middle, SPRING, 0));
            String label = arch + (keystone ? " keystone" : " stone " + (stone + 1));
            stage.brush(label, turn(wedge), stone % 2 == 0 ? Swatch.TRAVERTINE : Swatch.BRICK);
        }
    }

    private static Vec3 spoke(double stones) {
        return new Vec3(Math.cos(Math.PI * stones / VOUSSOIRS), Math.sin(Math.PI * stones / VOUSSOIRS), 0);
    }

    /** A box that runs the whole length of the wing. */
    private void run(String part, double y0, double y1, double z0, double z1, Swatch swatch) {
        stage.brush(name + " " + part, place(Block.box(-9, end(), y0, y1, z0, z1)), swatch);
    }

    private double end() {
        return bays * BAY + 0.5;
    }

    private Vec3 place(double x, double y, double z) {
        return CORNER.plus(mirrored ? new Vec3(z, y, x) : new Vec3(x, y, z));
    }

    private Block place(Block block) {
        return turn(block.cut(new Vec3(-1, 0, 1), Vec3.ZERO).cut(Vec3.X, Vec3.X.times(end())));
    }

    private Block turn(Block block) {
        return (mirrored ? block.mirrored() : block).moved(CORNER);
    }
}
