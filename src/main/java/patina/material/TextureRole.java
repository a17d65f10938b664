package patina.material;

/** What a texture slot's texels mean, which decides their colour space: colour is sRGB, the others are linear. */
public enum TextureRole {
    COLOR,
    /** Tangent space, with green pointing up the image. */
    NORMAL,
    DATA
}
