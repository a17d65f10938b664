package patina.render.pass;

import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.render.gl.Counters;
import patina.render.gl.UniformBlock;
import patina.render.variant.ScreenProgram;
import patina.scene.Environment;

/** The procedural sky, as the background and as light. Its colour depends on height alone: see {@code sky.glsl}. */
public final class Sky implements AutoCloseable {
    private static final int STEPS = 256;

    private final UniformBlock block;

    public Sky(Counters counters) {
        block = new UniformBlock("Sky", 6, counters);
    }

    public void bind(Environment environment) {
        Vec3 zenith = radiance(environment.zenith(), environment);
        Vec3 horizon = radiance(environment.horizon(), environment);
        Vec3 ground = radiance(environment.ground(), environment);
        block.put(zenith, Math.pow(2, environment.exposure()));
        block.put(horizon, 0);
        block.put(ground, 0);

        // Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment Maps" (2001): three bands
        // carry diffuse light, and a cosine lobe scales them by 1, 2/3 and 1/4.
        Vec3 constant = Vec3.ZERO;
        Vec3 linear = Vec3.ZERO;
        Vec3 quadratic = Vec3.ZERO;
        for (int step = 0; step < STEPS; step++) {
            double height = (2 * step + 1.0) / STEPS - 1;
            Vec3 far = height > 0 ? zenith : ground;
            double nearHorizon = Math.pow(1 - Math.abs(height), height > 0 ? 4 : 16);
            Vec3 share = far.plus(horizon.minus(far).times(nearHorizon)).times(1.0 / STEPS);
            constant = constant.plus(share);
            linear = linear.plus(share.times(3 * height * 2 / 3));
            quadratic = quadratic.plus(share.times(5 * (1.5 * height * height - 0.5) / 4));
        }
        block.put(constant.minus(quadratic.times(0.5)), 0);
        block.put(linear, 0);
        block.put(quadratic.times(1.5), 0);
        block.bind();
    }

    private static Vec3 radiance(LinearColor color, Environment environment) {
        return new Vec3(color.red(), color.green(), color.blue()).times(environment.skyIntensity());
    }

    /** Fills whatever no surface covers. */
    public void draw(Painter painter) {
        painter.useQuad(ScreenProgram.SKY);
        painter.drawQuad();
    }

    @Override
    public void close() {
        block.close();
    }
}
