package patina.render.stage;

/** What a program is specialised for. Each constant is a macro of the same name in the GLSL. */
public enum Feature {
    /** The vertices are in world space already. */
    MERGED,
    SKINNED,
    TANGENTS,
    /** Tangents made from the first UV set, for a mesh that has none. A program knows them as {@link #TANGENTS}. */
    GENERATED_TANGENTS,
    VERTEX_COLORS,
    UNLIT,
    CUTOUT,
    CHECKER,
    /** Some texture has a UV set or a transform of its own. */
    UV_TRANSFORMS,
    BASE_COLOR_MAP,
    NORMAL_MAP,
    METALLIC_ROUGHNESS_MAP,
    ROUGHNESS_MAP,
    METALLIC_MAP,
    OCCLUSION_MAP,
    EMISSIVE_MAP
}
