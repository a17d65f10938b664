package patina.interchange;

/** The numbers and names that glTF 2.0 lays down, for both reading and writing. */
public final class GltfSpec {
    public static final int GLB_MAGIC = 0x46546C67;
    public static final int JSON_CHUNK = 0x4E4F534A;
    public static final int BINARY_CHUNK = 0x004E4942;
    public static final int HEADER_SIZE = 12;
    public static final int CHUNK_HEADER_SIZE = 8;

    public static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    public static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    public static final String UNLIT = "KHR_materials_unlit";
    public static final String IOR = "KHR_materials_ior";

    /** The index of refraction of a material that states none. */
    public static final float USUAL_IOR = 1.5f;

    // The component types of accessors.
    public static final int BYTE = 5120;
    public static final int UNSIGNED_BYTE = 5121;
    public static final int SHORT = 5122;
    public static final int UNSIGNED_SHORT = 5123;
    public static final int UNSIGNED_INT = 5125;
    public static final int FLOAT = 5126;

    // The filters and wraps of samplers.
    public static final int NEAREST = 9728;
    public static final int LINEAR = 9729;
    public static final int LINEAR_MIPMAP_LINEAR = 9987;
    public static final int REPEAT = 10_497;
    public static final int CLAMP_TO_EDGE = 33_071;
    public static final int MIRRORED_REPEAT = 33_648;

    private GltfSpec() {}
}
