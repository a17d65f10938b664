package patina.interchange.quake;

import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.Standard;

/**
 * A texture as a map knows it. A map's UVs are in texels and a level's in tiles, and this converts between them.
 *
 * @param width with {@code height}, the texels that one tile of a face's UVs covers
 * @param left with {@code top}, the texel at a face's UV (0, 0)
 */
public record MapTexture(String name, double width, double height, double left, double top) {
    /** Texels along each side of a texture that has no image. */
    static final int USUAL_SIDE = 64;

    public static final MapTexture NONE = unmeasured(MapFile.NO_TEXTURE);

    public MapTexture(String name, double width, double height) {
        this(name, width, height, 0, 0);
    }

    public static MapTexture unmeasured(String name) {
        return new MapTexture(name, USUAL_SIDE, USUAL_SIDE);
    }

    /** This image under a material's tiling and offset. A tiling of 0, which a map cannot hold, counts as 1. */
    public MapTexture shownBy(ResolvedMaterial material) {
        ParamValue tiling = material.param(Standard.TILING);
        ParamValue offset = material.param(Standard.OFFSET);
        return new MapTexture(
                name,
                tiling.get(0) == 0 ? width : width * tiling.get(0),
                tiling.get(1) == 0 ? height : height * tiling.get(1),
                left + width * offset.get(0),
                top + height * offset.get(1));
    }
}
