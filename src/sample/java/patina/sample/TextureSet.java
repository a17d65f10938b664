package patina.sample;

import java.util.Locale;

/** The textured surfaces. Each becomes a base-colour, a normal and a packed map. */
enum TextureSet {
    SANDSTONE_BLOCKS(512, 2.4),
    TRAVERTINE(512, 1.2),
    MARBLE(512, 1.6),
    COBBLES(512, 1.6),
    BRICK(512, 1),
    PLASTER(512, 2.5),
    TERRACOTTA_TILES(512, 2.4),
    ROOF_TILES(256, 2),
    GLAZED_MOSAIC(416, 0.8),
    OAK_PLANKS(512, 1.4),
    BRASS(256, 1),
    VERDIGRIS_COPPER(384, 1),
    RUSTED_IRON(384, 1),
    PAINTED_METAL(256, 1),
    WOVEN_CLOTH(256, 1),
    LEAVES(256, 1),
    BLOSSOM(256, 1),
    WATER(256, 2.5);

    final int pixels;
    /** The width of one tile on a brush. */
    final double metres;

    TextureSet(int pixels, double metres) {
        this.pixels = pixels;
        this.metres = metres;
    }

    Texel at(double u, double v) {
        return switch (this) {
            case SANDSTONE_BLOCKS -> Stonework.sandstoneBlocks(u, v);
            case TRAVERTINE -> Stonework.travertine(u, v);
            case MARBLE -> Stonework.marble(u, v);
            case COBBLES -> Stonework.cobbles(u, v);
            case BRICK -> Stonework.brick(u, v);
            case PLASTER -> Stonework.plaster(u, v);
            case TERRACOTTA_TILES -> Stonework.terracottaTiles(u, v);
            case ROOF_TILES -> Stonework.roofTiles(u, v);
            case GLAZED_MOSAIC -> Stonework.glazedMosaic(u, v);
            case OAK_PLANKS -> Organics.oakPlanks(u, v);
            case BRASS -> Metalwork.brass(u, v);
            case VERDIGRIS_COPPER -> Metalwork.verdigrisCopper(u, v);
            case RUSTED_IRON -> Metalwork.rustedIron(u, v);
            case PAINTED_METAL -> Metalwork.paintedMetal(u, v);
            case WOVEN_CLOTH -> Organics.wovenCloth(u, v);
            case LEAVES -> Organics.leaves(u, v);
            case BLOSSOM -> Organics.blossom(u, v);
            case WATER -> Organics.water(u, v);
        };
    }

    boolean isCutout() {
        return this == LEAVES || this == BLOSSOM;
    }

    String baseColorPath() {
        return stem() + (isCutout() ? "_color.png" : "_color.jpg");
    }

    String normalPath() {
        return stem() + "_normal.jpg";
    }

    String packedPath() {
        return stem() + "_orm.jpg";
    }

    private String stem() {
        String name = name().toLowerCase(Locale.ROOT);
        return "assets/textures/" + name + "/" + name;
    }
}
