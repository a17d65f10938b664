package patina.render.gl;

/** The texture units that the engine uses, with their names in GLSL. Units 0 to 7 hold a material's textures. */
public enum Unit {
    MATERIALS(8, "u_materials"),
    SKY(9, "u_sky"),
    LIGHTS(10, "u_lights"),
    CLUSTERS(11, "u_clusters"),
    SHADOW(12, "u_shadow"),
    LOCAL_SHADOW(13, "u_local_shadow"),
    OCCLUSION(14, "u_occlusion_map"),
    // A stage may read 16 units, and there are 48. Those from here on are not read where a surface is lit.
    JOINTS(16, "u_joints"),
    MASK(17, "u_mask"),
    PANORAMA(18, "u_panorama"),
    /** What a pass over the whole picture reads. */
    SOURCE(19, "u_source"),
    SAMPLES(20, "u_samples"),
    GLOW(21, "u_glow"),
    MATERIAL_COLORS(22, "u_material_colors"),
    // The path tracer's.
    GEOMETRY(32, "u_geometry"),
    SURFACES(33, "u_surfaces"),
    RAY_MATERIALS(34, "u_ray_materials"),
    ATLAS(35, "u_atlas"),
    LOBE(36, "u_lobe"),
    RAY_LIGHTS(37, "u_ray_lights"),
    LIGHT_CELLS(38, "u_light_cells"),
    EMITTERS(39, "u_emitters"),
    LIGHT_SUM(40, "u_light_sum"),
    GUIDE_SUM(41, "u_guide_sum"),
    SHAPE_SUM(42, "u_shape_sum"),
    PICTURE(43, "u_picture"),
    /** It never has a texture. */
    BLANK(46, "u_blank"),
    /** No program reads it. */
    UPLOAD(47, "u_upload");

    public static final int MATERIAL_TEXTURES = 8;
    static final int PER_STAGE = 16;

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
