package patina.material;

import java.util.List;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;

/** The built-in metallic-roughness shader: its schema and the names in it. Each texture multiplies its parameter. */
public final class Standard {
    public static final String NAME = "standard";

    /** A colour, and a texture slot. */
    public static final String BASE_COLOR = "base_color";

    /** A number, and a texture slot. */
    public static final String METALLIC = "metallic";

    public static final String ROUGHNESS = "perceptual_roughness";
    /** A dielectric reflects {@code 0.16 * reflectance²} head on. */
    public static final String REFLECTANCE = "reflectance";
    /** A colour, and a texture slot. */
    public static final String EMISSIVE = "emissive";

    public static final String EMISSIVE_STRENGTH = "emissive_strength";
    public static final String NORMAL_SCALE = "normal_scale";
    public static final String OCCLUSION_STRENGTH = "occlusion_strength";
    /** How much of the mesh's vertex colour multiplies the base colour: none at 0, all at 1. */
    public static final String VERTEX_COLOR = "vertex_color";

    /** From 0.5, the surface shows its base and emissive colours whatever the light. */
    public static final String UNLIT = "unlit";
    /** Which channel of the {@link #ROUGHNESS_MAP} and {@link #METALLIC_ROUGHNESS} maps holds roughness. */
    public static final String ROUGHNESS_CHANNEL = "roughness_channel";
    /** Which channel of the {@link #METALLIC} and {@link #METALLIC_ROUGHNESS} maps holds metallic. */
    public static final String METALLIC_CHANNEL = "metallic_channel";

    public static final String OCCLUSION_CHANNEL = "occlusion_channel";
    public static final String TILING = "tiling";
    public static final String OFFSET = "offset";

    public static final String NORMAL = "normal";
    public static final String ROUGHNESS_MAP = "roughness";
    /** Both in one image: by default roughness in green and metallic in blue, as in glTF. */
    public static final String METALLIC_ROUGHNESS = "metallic_roughness";

    public static final String OCCLUSION = "occlusion";

    public static final ShaderSchema SCHEMA = new ShaderSchema(
            null,
            List.of(
                    Param.vector(BASE_COLOR, ParamKind.COLOR, 1, 1, 1, 1),
                    Param.number(METALLIC, 1, 0),
                    Param.number(ROUGHNESS, 1, 0.5),
                    Param.number(REFLECTANCE, 1, 0.5),
                    Param.vector(EMISSIVE, ParamKind.COLOR, 0, 0, 0, 1),
                    Param.number(EMISSIVE_STRENGTH, 100, 1),
                    Param.number(NORMAL_SCALE, 4, 1),
                    Param.number(OCCLUSION_STRENGTH, 1, 1),
                    Param.number(VERTEX_COLOR, 1, 0),
                    Param.vector(ROUGHNESS_CHANNEL, ParamKind.CHANNEL, 1),
                    Param.vector(METALLIC_CHANNEL, ParamKind.CHANNEL, 2),
                    Param.vector(OCCLUSION_CHANNEL, ParamKind.CHANNEL, 0),
                    Param.number(UNLIT, 1, 0)),
            List.of(
                    new TextureSlot(BASE_COLOR, TextureRole.COLOR),
                    new TextureSlot(NORMAL, TextureRole.NORMAL),
                    new TextureSlot(METALLIC_ROUGHNESS, TextureRole.DATA),
                    new TextureSlot(ROUGHNESS_MAP, TextureRole.DATA),
                    new TextureSlot(METALLIC, TextureRole.DATA),
                    new TextureSlot(OCCLUSION, TextureRole.DATA),
                    new TextureSlot(EMISSIVE, TextureRole.COLOR)));

    private Standard() {}

    /** Whether it is this shader's {@link #UNLIT}: a number in files, of which only on or off counts. */
    public static boolean isOnOrOff(Param param) {
        return param.name().equals(UNLIT) && SCHEMA.params().contains(param);
    }
}
