package patina.render.gl;

/** The texture units that the engine uses, with their names in GLSL. Units 0 to 7 hold a material's textures. */
public enum Unit {
    MATERIALS(8, "u_materials"),
    JOINTS(9, "u_joints"),
    LIGHTS(10, "u_lights"),
    CLUSTERS(11, "u_clusters"),
    SHADOW(12, "u_shadow"),
    MASK(13, "u_mask"),
    /** No program reads it. */
    UPLOAD(15, "u_upload");

    public static final int MATERIAL_TEXTURES = 8;

    private final int index;
    private final String uniform;

    Unit(int index, String uniform) {
        this.index = index;
        this.uniform = uniform;
    }

    public int index() {
        return index;
    }

    String uniform() {
        return uniform;
    }
}
