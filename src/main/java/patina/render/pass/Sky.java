package patina.render.pass;

import java.util.function.DoubleUnaryOperator;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.TextureRole;
import patina.render.gl.Counters;
import patina.render.gl.UniformBlock;
import patina.render.texture.TextureCache;
import patina.render.variant.ScreenProgram;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.SceneAssets;

/** The sky, procedural or an image, as the background and as light; and the fog and exposure. See {@code sky.glsl}. */
public final class Sky implements AutoCloseable {
    private static final int STEPS = 256;

    /** How much of the zenith's and of the ground's colour each term of {@link #irradianceOf} has. */
    private static final Vec3 OF_ZENITH = irradianceOf(height -> height > 0 ? 1 - Math.pow(1 - height, 4) : 0);

    private static final Vec3 OF_GROUND = irradianceOf(height -> height > 0 ? 0 : 1 - Math.pow(1 + height, 16));

    private final UniformBlock block;

    private final Panorama panorama;
    private boolean showsImage;

    public Sky(TextureCache textures, Counters counters) {
        block = new UniformBlock("Sky", 9, counters);
        panorama = new Panorama(textures, counters);
    }

    /** Starts to load the environment's image, if it has one. */
    public void follow(Environment environment, SceneAssets assets) {
        panorama.follow(environment.image().shown().flatMap(ref -> assets.texture(ref, TextureRole.COLOR)));
    }

    public int imagesLoading() {
        return panorama.isLoading() ? 1 : 0;
    }

    /**
     * It may leave another framebuffer bound. An orthographic eye has no distance, and so no fog.
     *
     * @param postChain whether lit passes are to write exposed light, and not the shown colour
     */
    public void bind(Environment environment, Eye eye, boolean postChain, Painter painter) {
        showsImage = panorama.bind(painter);
        Vec3 zenith = radiance(environment.zenith(), environment);
        Vec3 horizon = radiance(environment.horizon(), environment);
        Vec3 ground = radiance(environment.ground(), environment);
        block.put(zenith, environment.exposureFactor());
        block.put(horizon, postChain ? 1 : 0);
        block.put(ground, 0);

        for (int power = 0; power < 3; power++) {
            // An even sky of the horizon's colour, and how the zenith and the ground differ from that.
            block.put(
                    (power == 0 ? horizon : Vec3.ZERO)
                            .plus(zenith.minus(horizon).times(OF_ZENITH.get(power)))
                            .plus(ground.minus(horizon).times(OF_GROUND.get(power))),
                    0);
        }
        double turn = Math.toRadians(environment.image().rotationDegrees());
        block.put(Math.cos(turn), Math.sin(turn), environment.image().intensity(), showsImage ? 1 : 0);
        if (environment.fog().enabled() && !eye.viewpoint.isOrthographic()) {
            put(environment.fog());
        }
        block.bind();
    }

    /**
     * Irradiance over pi as the three terms of a polynomial in the normal's height, for a radiance by height. Ramamoorthi
     * and Hanrahan, "An Efficient Representation for Irradiance Environment Maps" (2001): three bands carry diffuse
     * light, and a cosine lobe scales them by 1, 2/3 and 1/4.
     */
    private static Vec3 irradianceOf(DoubleUnaryOperator radiance) {
        double constant = 0;
        double linear = 0;
        double quadratic = 0;
        for (int step = 0; step < STEPS; step++) {
            double height = (2 * step + 1.0) / STEPS - 1;
            double share = radiance.applyAsDouble(height) / STEPS;
            constant += share;
            linear += share * 3 * height * 2 / 3;
            quadratic += share * 5 * (1.5 * height * height - 0.5) / 4;
        }
        return new Vec3(constant - quadratic / 2, linear, 1.5 * quadratic);
    }

    private void put(Fog fog) {
        block.put(fog.color().red(), fog.color().green(), fog.color().blue(), fog.haze());
        block.put(
                fog.start(),
                fog.mode() == Fog.Mode.LINEAR ? 1 / Math.max(1e-6, fog.end() - fog.start()) : 0,
                fog.mode() == Fog.Mode.EXPONENTIAL ? fog.density() : 0,
                fog.mode() == Fog.Mode.SQUARED ? fog.density() : 0);
    }

    private static Vec3 radiance(LinearColor color, Environment environment) {
        return new Vec3(color.red(), color.green(), color.blue()).times(environment.skyIntensity());
    }

    /** Fills whatever no surface covers. */
    public void draw(Painter painter) {
        painter.useQuad(showsImage ? ScreenProgram.SKY_IMAGE : ScreenProgram.SKY);
        painter.drawQuad();
    }

    @Override
    public void close() {
        block.close();
        panorama.close();
    }
}
