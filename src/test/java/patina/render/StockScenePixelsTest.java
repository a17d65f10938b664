package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;
import patina.model.Clip;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Skin;
import patina.model.Track;
import patina.scene.Actor;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.Transform;

/** What a level does to every stock shader: skinning, lights and fog. One picture for each, since each is a program. */
class StockScenePixelsTest {
    private static final int JOINTS = 300;
    private static final double GREY = 0.5;
    private static final Vec3 LAMP = new Vec3(0, 0.3, 2);
    private static final int SUNS = 6;

    /** The last four joints rise by 0.1, 0.2, 0.4 and 0.6 m, which takes each of the three squares to its height. */
    private static final float[] RISES = {0.1f, 0.2f, 0.4f, 0.6f};

    private static final float[][] WEIGHTS = {{0, 0, 0, 1}, {0, 0.5f, 0, 0.5f}, {0.4f, 0.3f, 0.2f, 0.1f}};
    private static final double[] HEIGHTS = {0.6, 0.4, 0.24};

    private static double xOf(int square) {
        return 0.5 * (square - 1);
    }

    private static Model figure(Paint paint) {
        Skin skin = new Skin(IntStream.range(0, JOINTS).boxed().toList(), Collections.nCopies(JOINTS, new Matrix4d()));
        int[] joints = IntStream.range(0, 16).map(i -> JOINTS - 4 + i % 4).toArray();
        List<Track> tracks = IntStream.range(0, 4)
                .mapToObj(i -> new Track(
                        JOINTS - 4 + i,
                        Track.Property.TRANSLATION,
                        Track.Interpolation.LINEAR,
                        new float[] {0, 2},
                        new float[] {0, 0, 0, 0, 2 * RISES[i], 0}))
                .toList();
        List<Draw> draws = IntStream.range(0, 3)
                .mapToObj(i -> new Draw(
                        "square" + i,
                        "square",
                        0,
                        Models.square((float) xOf(i), 0.04f, Map.of()),
                        new Deformation(joints, Models.perCorner(WEIGHTS[i]), List.of(), List.of()),
                        skin,
                        "source",
                        paint.material()))
                .toList();
        return new Model(Collections.nCopies(JOINTS, Models.node()), draws, List.of(new Clip("Rise", tracks)));
    }

    private static Actor light(Light.Kind kind, boolean enabled, LinearColor color, double intensity) {
        return Actor.create(
                "Light", Transform.at(LAMP), new Light(kind, enabled, color, intensity, 100, 40, 60, false));
    }

    /** The suns are red, the point light is green and the spot light blue. */
    private static Shot lit(Paint paint) {
        Shot shot = Shot.of(Models.playing("figure", "Rise"))
                .with("figure", figure(paint))
                .with(light(Light.Kind.POINT, true, new LinearColor(0, 1, 0), 3 * Math.PI))
                .with(light(Light.Kind.SPOT, true, new LinearColor(0, 0, 1), 2 * Math.PI));
        for (int sun = 0; sun < SUNS; sun++) {
            shot = shot.with(light(Light.Kind.DIRECTIONAL, true, new LinearColor(1, 0, 0), 0.15 * Math.PI));
        }
        for (Light.Kind kind : Light.Kind.values()) {
            shot = shot.with(light(kind, false, LinearColor.WHITE, 50));
        }
        Fog fog = new Fog(true, Fog.Mode.LINEAR, new LinearColor(0.1, 0.2, 0.1), 0, 4, 0, 0);
        return shot.with(Shot.NIGHT.withFog(fog)).at(1);
    }

    static Stream<Named<Paint>> matteOfEachShader() {
        Stream<Named<Paint>> usual =
                Arrays.stream(StockShader.values()).map(shader -> Named.of(shader.word(), matte(shader)));
        return Stream.concat(
                usual,
                Stream.of(Named.of("per vertex", matte(StockShader.BLINN_PHONG).with(Stock.PER_VERTEX, 1))));
    }

    private static Paint matte(StockShader shader) {
        Paint paint = Paint.stock(shader).with(Standard.BASE_COLOR, GREY, GREY, GREY, 1);
        return switch (shader) {
            case STANDARD, PACKED -> paint.with(Standard.METALLIC, 0).with(Standard.REFLECTANCE, 0);
            case WATER ->
                paint.with("crest_color", GREY, GREY, GREY, 1)
                        .with("steepness", 0)
                        .with(Standard.REFLECTANCE, 0);
            case BLINN_PHONG -> paint.with(Stock.SPECULAR, 0, 0, 0, 1);
            default -> paint;
        };
    }

    @ParameterizedTest
    @MethodSource("matteOfEachShader")
    void isSkinnedLitAndFogged(Paint paint) {
        Shot shot = lit(paint);
        Frame frame = shot.take();

        for (int square = 0; square < 3; square++) {
            Vec3 at = new Vec3(xOf(square), HEIGHTS[square], 0);
            double lamp = LAMP.z() / Math.pow(LAMP.minus(at).length(), 3);
            Vec3 light = paint.material().schema().stock() == StockShader.UNLIT
                    ? Vec3.ONE
                    : new Vec3(0.15 * SUNS, 3 * lamp, 2 * lamp);
            double fog = at.minus(Vec3.Z).length() / 4;
            Vec3 seen = light.times(GREY * (1 - fog)).plus(new Vec3(0.1, 0.2, 0.1).times(fog));

            pixel(shot, frame, at).assertNear(Rgb.linear(seen.x(), seen.y(), seen.z()));
            assertThat(pixel(shot, frame, at.with(1, 0))).isEqualTo(Rgb.BLACK);
        }
    }

    private static Rgb pixel(Shot shot, Frame frame, Vec3 point) {
        Vec3 pixel = shot.view().viewpoint().project(point, Shot.SIDE, Shot.SIDE);
        return Rgb.at(frame, (int) pixel.x(), (int) pixel.y());
    }
}
