package patina.render;

import java.util.Locale;

/** What a picture shows of each surface. */
public enum ViewMode {
    LIT("Lit"),
    /** Encoded as sRGB, with no light and no tone mapping. */
    BASE_COLOR("Base Colour"),
    /** The world-space normal after normal mapping, each axis from -1 to 1 as 0 to 255. */
    NORMAL("Normal"),
    /** Perceptual roughness, from 0 to 1 as 0 to 255. */
    ROUGHNESS("Roughness"),
    METALLIC("Metallic"),
    /** 8 x 8 squares to each repeat of the textures, redder along U and greener along V. */
    UV_CHECKER("UV Checker"),
    /** Texels to the metre, on the scale of {@link TexelDensity}. */
    TEXEL_DENSITY("Texel Density"),
    /** One flat colour for each material. */
    MATERIAL("Material Colours");

    private final String label;

    ViewMode(String label) {
        this.label = label;
    }

    /** The name on the command line, such as {@code base-color}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String label() {
        return label;
    }
}
