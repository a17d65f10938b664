package patina.render.trace;

import patina.geometry.Vec3;

/** The table of {@code trace/scatter.glsl}: how much of even light the GGX lobe of {@code brdf.glsl} returns. */
final class LobeIntegral {
    static final int SIDE = 32;

    private static final int SAMPLES = 256;
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private LobeIntegral() {}

    /** The weights of f0 and f90. Columns go by the root of the view's cosine, and rows by perceptual roughness. */
    static float[] table() {
        float[] table = new float[2 * SIDE * SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                double cosine = Math.max(1e-4, Math.pow(column / (SIDE - 1.0), 2));
                double alpha = Math.max(1e-3, Math.pow(row / (SIDE - 1.0), 2));
                integrate(cosine, alpha, table, 2 * (row * SIDE + column));
            }
        }
        return table;
    }

    /** Over the microfacets that the eye sees, each of which returns the share of its light that is not shadowed. */
    private static void integrate(double cosine, double alpha, float[] table, int at) {
        Vec3 toEye = new Vec3(Math.sqrt(1 - cosine * cosine), 0, cosine);
        Vec3 stretched = new Vec3(alpha * toEye.x(), 0, cosine).normalized();
        for (int i = 0; i < SAMPLES; i++) {
            double height = (1 - (i + 0.5) / SAMPLES) * (1 + stretched.z()) - stretched.z();
            double radius = Math.sqrt(1 - height * height);
            double turn = 2 * Math.PI * (i * GOLDEN % 1);
            Vec3 sum = stretched.plus(new Vec3(radius * Math.cos(turn), radius * Math.sin(turn), height));
            Vec3 facet = new Vec3(alpha * sum.x(), alpha * sum.y(), sum.z()).normalized();
            double rise = 2 * toEye.dot(facet) * facet.z() - cosine;
            if (rise > 0) {
                double masking = lambda(cosine, alpha);
                double share = (1 + masking) / (1 + masking + lambda(rise, alpha)) / SAMPLES;
                double grazing = Math.pow(1 - toEye.dot(facet), 5);
                table[at] += (float) (share * (1 - grazing));
                table[at + 1] += (float) (share * grazing);
            }
        }
    }

    private static double lambda(double cosine, double alpha) {
        return (Math.sqrt(1 + alpha * alpha * (1 / (cosine * cosine) - 1)) - 1) / 2;
    }
}
