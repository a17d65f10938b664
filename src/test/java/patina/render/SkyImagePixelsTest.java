package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetRef;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.Standard;
import patina.scene.Environment;
import patina.scene.Scene;
import patina.scene.SkyImage;
import patina.scene.Transform;

@Timeout(120)
class SkyImagePixelsTest {
    private static final SkyImage IMAGE = SkyImage.NONE.withTexture(AssetRef.typed("sky"));
    private static final Environment SKY = Shot.evenSky(0.05).withImage(IMAGE);

    /** Each channel is 0.3 + 0.25 times one axis of the direction. A cosine lobe keeps 2/3 of such a slope. */
    private static final Paint SLOPED = sky(new ImageSource.Embedded(
            "sloped.hdr", hdr(direction -> Vec3.ONE.times(0.3).plus(direction.times(0.25)))));

    private static Paint sky(ImageSource image) {
        return Paint.color(1, 1, 1).map(Standard.BASE_COLOR, image);
    }

    private static byte[] hdr(Function<Vec3, Vec3> radiance) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 64 +X 128\n".getBytes(StandardCharsets.US_ASCII));
        for (int row = 0; row < 64; row++) {
            for (int column = 0; column < 128; column++) {
                double down = Math.PI * (row + 0.5) / 64;
                double right = 2 * Math.PI * ((column + 0.5) / 128 - 0.5);
                Vec3 light = radiance.apply(
                        new Vec3(Math.sin(down) * Math.sin(right), Math.cos(down), -Math.sin(down) * Math.cos(right)));
                int exponent = Math.getExponent(Math.max(1e-9, light.get(light.dominantAxis()))) + 1;
                for (int axis = 0; axis < 3; axis++) {
                    file.write((int) Math.min(255, Math.round(Math.scalb(light.get(axis), 8 - exponent))));
                }
                file.write(exponent + 128);
            }
        }
        return file.toByteArray();
    }

    private static Shot wall(Paint paint) {
        return Shot.wall(paint).with("sky", SLOPED).with(SKY).sized(65, 65);
    }

    private static Paint metal(double roughness) {
        return Paint.color(1, 1, 1).with(Standard.METALLIC, 1).with(Standard.ROUGHNESS, roughness);
    }

    private static Rgb sloped(Vec3 direction, double factor) {
        return Rgb.linear(
                factor * (0.3 + 0.25 * direction.x()),
                factor * (0.3 + 0.25 * direction.y()),
                factor * (0.3 + 0.25 * direction.z()));
    }

    @Test
    void theImageIsTheBackgroundAndTurnsAndDims() {
        Shot empty = Shot.of().with("sky", SLOPED).with(SKY);
        empty.colorAt(0.6, 0.5, 0).assertNear(sloped(new Vec3(0.6, 0.5, -1).normalized(), 1));
        // A quarter turn anticlockwise brings what lay along +X round to -Z.
        empty.with(SKY.withImage(IMAGE.withRotation(90).withIntensity(0.5)))
                .colorAt(0, 0, 0)
                .assertNear(sloped(Vec3.X, 0.5));
    }

    @Test
    void aMatteSurfaceGetsTheCosineWeightedImage() {
        Shot matte = wall(Paint.matte(0.5));
        matte.colorAt(0, 0, 0).assertNear(sloped(Vec3.Z.times(2.0 / 3), 0.5));
        matte.with(SKY.withImage(IMAGE.withRotation(90).withIntensity(2)))
                .colorAt(0, 0, 0)
                .assertNear(sloped(Vec3.X.times(-2.0 / 3), 1));
        matte.with(Scene.of(Shot.primitive(Shape.PLANE, "wall", Transform.IDENTITY))
                        .withEnvironment(SKY))
                .from(Vec3.Y, new Vec3(-90, 0, 0))
                .colorAt(0, 0, 0)
                .assertNear(sloped(Vec3.Y.times(2.0 / 3), 0.5));
    }

    @Test
    void aMirrorShowsTheImageAndARoughMetalBlursIt() {
        wall(metal(0)).colorAt(0.7, -0.5, 0).assertNear(sloped(new Vec3(0.7, -0.5, 1).normalized(), 1), 3);

        // A lamp of radiance 8 that reaches 15 degrees from the mirror direction.
        double edge = Math.cos(Math.toRadians(15));
        Paint lamp = sky(new ImageSource.Embedded(
                "lamp.hdr", hdr(direction -> Vec3.ONE.times(direction.z() > edge ? 8 : 0))));
        Environment dim = SKY.withImage(IMAGE.withIntensity(1.0 / 16));
        for (double roughness : new double[] {0.16, 0.36, 0.64, 1}) {
            wall(metal(roughness))
                    .with("sky", lamp)
                    .with(dim)
                    .colorAt(0, 0, 0)
                    .assertNear(Rgb.linear(0.5 * lobeShare(roughness, edge)), 5);
        }
    }

    /** The share of a head-on GGX lobe, weighted by the cosine, that lies within a cone. */
    private static double lobeShare(double roughness, double edge) {
        double alpha2 = Math.pow(roughness, 4);
        double inside = 0;
        double all = 0;
        for (double angle = 0.0005; angle < Math.PI / 2; angle += 0.001) {
            double weight = Math.sin(angle)
                    * Math.cos(angle)
                    / Math.pow(1 + Math.pow(Math.cos(angle / 2), 2) * (alpha2 - 1), 2);
            all += weight;
            inside += Math.cos(angle) > edge ? weight : 0;
        }
        return inside / all;
    }

    @Test
    void theProceduralSkyServesWhenTheImageIsOffOrMissing() {
        Shot matte = wall(Paint.matte(0.5));
        matte.with(SKY.withImage(IMAGE.withEnabled(false))).colorAt(0, 0, 0).assertNear(Rgb.linear(0.025));
        matte.with(SKY.withImage(IMAGE.withTexture(AssetRef.typed("gone"))))
                .colorAt(0, 0, 0)
                .assertNear(Rgb.linear(0.025));
    }

    @Test
    void aRewrittenImageRelightsTheLevelAndABrokenOneKeepsTheLastLight(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path file = folder.resolve("sky.hdr");
        byte[][] versions = {hdr(direction -> Vec3.ONE.times(0.25)), hdr(direction -> Vec3.ONE), {1, 2, 3}};
        double[] expected = {0.125, 0.5, 0.5};
        try (Viewer viewer = new Viewer(SharedRenderer.get())) {
            for (int i = 0; i < versions.length; i++) {
                Files.write(file, versions[i]);
                viewer.view.show(wall(Paint.matte(0.5))
                        .with("sky", sky(new ImageSource.OnDisk(file.toString(), file, "version " + i)))
                        .request());
                Rgb.at(viewer.finished().frame(), 32, 32).assertNear(Rgb.linear(expected[i]));
            }
            assertThat(viewer.failures).isEmpty();
        }
    }
}
