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
        CUTOUT,
        /** Mixed with what is behind it by its alpha. Not for custom evaluators. */
        BLEND
    }

    /** The state that a material of that schema is drawn with. */
    public RenderState under(ShaderSchema schema) {
        if (alpha == Alpha.BLEND) {
            return schema.evaluator() == null ? this : new RenderState(Alpha.CUTOUT, cutoff, doubleSided);
        }
        // That shader makes its own test, and answers with an alpha of 0 or 1.
        return schema.stock() == StockShader.ALPHA_TEST ? new RenderState(Alpha.CUTOUT, 0.5, doubleSided) : this;
    }
}
