package patina.material;

/**
 * How a base Material's surfaces cover what is behind them.
 *
 * @param cutoff under Cutout, a texel with less alpha than this is a hole
 */
public record RenderState(Alpha alpha, double cutoff, boolean doubleSided) {
    public static final RenderState DEFAULT = new RenderState(Alpha.OPAQUE, 0.5, false);

    public enum Alpha {
        OPAQUE,
        CUTOUT
    }
}
