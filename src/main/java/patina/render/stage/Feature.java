package patina.render.stage;

/**
 * What a material or a geometry specialises a program for. Each constant is a macro of the same name in the GLSL.
 * {@link Features} says which a surface has.
 */
public enum Feature {
    /** The vertices are in world space already. */
    MERGED("World", Scope.PLACE, Need.ESSENTIAL),
    SKINNED("Ski", Scope.PLACE, Need.ESSENTIAL),
    TANGENTS("Tan", Scope.LOOK, Need.OPTIONAL),
    /** Tangents made from the first UV set, for a mesh that has none. A program knows them as {@link #TANGENTS}. */
    GENERATED_TANGENTS("GenTan", Scope.LOOK, Need.OPTIONAL),
    VERTEX_COLORS("Col", Scope.HOLES, Need.OPTIONAL),
    UNLIT("Unlit", Scope.LOOK, Need.ESSENTIAL),
    CUTOUT("Cut", Scope.HOLES, Need.ESSENTIAL),
    BLEND("Blend", Scope.LOOK, Need.ESSENTIAL),
    /** Blinn-Phong is worked out at the vertices. */
    PER_VERTEX("Vertex", Scope.LOOK, Need.OPTIONAL),
    CHECKER("checker", Scope.LOOK, Need.SHADER),
    /** Some texture has a UV set or a transform of its own. */
    UV_TRANSFORMS("Uv1", Scope.HOLES, Need.OPTIONAL),
    BASE_COLOR_MAP("Base", Scope.HOLES, Need.ESSENTIAL),
    NORMAL_MAP("Nor", Scope.LOOK, Need.OPTIONAL),
    METALLIC_ROUGHNESS_MAP("MetRough", Scope.LOOK, Need.OPTIONAL),
    ROUGHNESS_MAP("Rough", Scope.LOOK, Need.OPTIONAL),
    METALLIC_MAP("Met", Scope.LOOK, Need.OPTIONAL),
    OCCLUSION_MAP("Occ", Scope.LOOK, Need.OPTIONAL),
    /** Without it the whole surface would glow. */
    EMISSIVE_MAP("Emi", Scope.LOOK, Need.ESSENTIAL);

    /** What a feature has a say in, and so which passes keep it. */
    public enum Scope {
        /** Where the vertices are: every pass. */
        PLACE,
        /** Alpha: also the depth, shadow and outline passes of a surface that has {@link #CUTOUT}. */
        HOLES,
        /** Only the passes that shade. */
        LOOK
    }

    /** Whether a program that stands in for another may go without the feature. */
    public enum Need {
        /** It chooses a built-in shader other than the standard one, and its word goes before the colon of a key. */
        SHADER,
        ESSENTIAL,
        /** The GLSL must compile, and draw something sensible, without any set of these. */
        OPTIONAL
    }

    private final String word;
    private final Scope scope;
    private final Need need;

    Feature(String word, Scope scope, Need need) {
        this.word = word;
        this.scope = scope;
        this.need = need;
    }

    /** What stands for it in a variant's key. */
    public String word() {
        return word;
    }

    public Scope scope() {
        return scope;
    }

    public Need need() {
        return need;
    }
}
