package patina.interchange.quake;

/** A texture as a map knows it. A map's UVs are in texels and a level's in tiles, so the size converts between them. */
public record MapTexture(String name, double width, double height) {
    /** Texels along each side of a texture that has no image. */
    public static final int USUAL_SIDE = 64;

    public static final MapTexture NONE = unmeasured(MapFile.NO_TEXTURE);

    public static MapTexture unmeasured(String name) {
        return new MapTexture(name, USUAL_SIDE, USUAL_SIDE);
    }
}
