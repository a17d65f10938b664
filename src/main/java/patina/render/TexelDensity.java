package patina.render;

import java.util.List;

/** The scale of {@link ViewMode#TEXEL_DENSITY}, for a legend. {@code mapping.glsl} has the same. */
public final class TexelDensity {
    /** A density that is shown, head on, as that sRGB colour. Between two stops the colours blend. */
    public record Stop(int texelsPerMetre, int rgb) {}

    public static final List<Stop> STOPS = List.of(
            new Stop(16, 0x2626e6),
            new Stop(64, 0x26e6e6),
            new Stop(256, 0x26e626),
            new Stop(1024, 0xe6e626),
            new Stop(4096, 0xe62626));

    /** The colour of a surface that has no texture. */
    public static final int UNTEXTURED = 0x808080;

    private TexelDensity() {}
}
