package patina.material;

import java.util.Optional;

/** The names in stock schemas that the engine knows beside those of {@link Standard}, and what they mean for a material. */
public final class Stock {
    /** A texture slot: normal XY in red and green, roughness in blue, metallic in alpha. */
    public static final String PACKED = "packed";

    public static final String LIT = "lit";
    public static final String FACETED = "faceted";

    /** A colour, and a texture slot. */
    public static final String SPECULAR = "specular";

    public static final String SHININESS = "shininess";
    public static final String PER_VERTEX = "per_vertex";
    public static final String COMPARE = "compare";
    public static final String REFERENCE = "reference";
    public static final String SECOND = "second";
    public static final String SECOND_UV_SET = "second_uv_set";
    public static final String SECOND_TILING = "second_tiling";
    public static final String SECOND_OFFSET = "second_offset";
    public static final String AMOUNT = "amount";
    public static final String FRESNEL = "fresnel";
    public static final String ENVIRONMENT = "environment";
    public static final String SPEED = "speed";
    public static final String CREST_COLOR = "crest_color";

    private Stock() {}

    /** What the material's stock shader reads under a name, wherever its schema has put that. Empty if it reads none. */
    public static Optional<ParamValue> value(ResolvedMaterial material, String name) {
        return Optional.ofNullable(material.schema().stock())
                .flatMap(stock -> stock.schema().param(name))
                .map(wanted -> material.schema()
                        .standingFor(wanted)
                        .map(own -> material.param(own.name()))
                        .orElse(wanted.defaultValue()));
    }

    /** The image in the slot that the material's stock shader reads under a name. */
    public static Optional<ResolvedTexture> texture(ResolvedMaterial material, String name) {
        return Optional.ofNullable(material.schema().stock())
                .flatMap(stock -> stock.schema().texture(name))
                .flatMap(material.schema()::standingFor)
                .map(own -> material.textures().get(own.name()));
    }

    /** The comparison of a material of the alpha test shader. */
    public static Optional<Compare> compareOf(ResolvedMaterial material) {
        return value(material, COMPARE).flatMap(Compare::of);
    }

    public static boolean isOn(ResolvedMaterial material, String name) {
        return value(material, name).filter(value -> value.get(0) >= 0.5).isPresent();
    }

    public static boolean readsVertexColors(ResolvedMaterial material) {
        return material.schema().stock() == StockShader.VERTEX_COLOR
                || value(material, Standard.VERTEX_COLOR)
                        .filter(share -> share.get(0) != 0)
                        .isPresent();
    }

    /** Whether its picture depends on the time. */
    public static boolean isAnimated(ResolvedMaterial material) {
        return value(material, SPEED).filter(speed -> speed.get(0) != 0).isPresent();
    }
}
