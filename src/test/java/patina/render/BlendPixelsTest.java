package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.RenderState;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;
import patina.scene.Actor;
import patina.scene.Transform;

/** Blended panes over a grey wall. They are unlit, so that the expected colours are sums of their own. */
class BlendPixelsTest {
    private static final Vec3 WALL = new Vec3(0.3, 0.3, 0.3);
    private static final Vec3 RED = new Vec3(0.7, 0.1, 0.1);
    private static final Vec3 GREEN = new Vec3(0.1, 0.7, 0.1);
    private static final Vec3 BLUE = new Vec3(0.1, 0.1, 0.7);

    private static Paint unlit(Vec3 color, double alpha) {
        return Paint.stock(StockShader.UNLIT).with(Standard.BASE_COLOR, color.x(), color.y(), color.z(), alpha);
    }

    private static Shot scene(Actor... panes) {
        return Shot.of(panes)
                .with(Shot.primitive(
                        Shape.PLANE, "wall", new Transform(Vec3.Z.times(-1), new Vec3(90, 0, 0), Vec3.ONE.times(9))))
                .with("wall", unlit(WALL, 1))
                .with("red", unlit(RED, 0.6).blended())
                .with("green", unlit(GREEN, 0.6).blended().map(Standard.BASE_COLOR, Paint.stripes(0xffffffff)))
                .with("blue", unlit(BLUE, 0.6).blended());
    }

    private static Actor instance(String material, double z) {
        return Shot.primitive(Shape.CUBE, material, new Transform(Vec3.Z.times(z), Vec3.ZERO, new Vec3(1, 1, 0.02)));
    }

    private static Actor brush(String material, double z) {
        return Shot.box(material, new Vec3(-0.5, -0.5, z - 0.01), new Vec3(0.5, 0.5, z + 0.01));
    }

    private static Rgb mixed(Vec3 behind, Vec3... farthestFirst) {
        Vec3 sum = behind;
        for (Vec3 pane : farthestFirst) {
            sum = sum.times(0.4).plus(pane.times(0.6));
        }
        return Rgb.linear(sum.x(), sum.y(), sum.z());
    }

    @Test
    void alphaMixesLinearLightAndFollowsTheTexture() {
        Shot shot = scene(Shot.primitive(Shape.PLANE, "pane", Shot.WALL))
                .with(
                        "pane",
                        unlit(RED, 0.8).blended().map(Standard.BASE_COLOR, Paint.stripes(0x40ffffff, 0xbfffffff)));

        shot.colorAt(-0.5, 0, 0).assertNear(Rgb.linear(0.38, 0.26, 0.26));
        shot.colorAt(0.5, 0, 0).assertNear(mixed(WALL, RED));
    }

    /** Red and blue share a batch, and green, which lies between them, has another. */
    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true", "false,false"})
    void panesAreDrawnFarthestFirstFromEitherSide(boolean outerAreBrushes, boolean middleIsABrush) {
        Shot outer = scene(
                outerAreBrushes ? brush("red", 0.3) : instance("red", 0.3),
                outerAreBrushes ? brush("blue", -0.3) : instance("blue", -0.3));
        Shot all = outer.with(middleIsABrush ? brush("green", 0) : instance("green", 0));
        Vec3 behind = Vec3.Z.times(-0.9);

        outer.colorAt(0, 0, 0).assertNear(mixed(WALL, BLUE, RED));
        outer.from(behind, new Vec3(0, 180, 0)).colorAt(0, 0, 0).assertNear(mixed(Vec3.ZERO, RED, BLUE));
        all.colorAt(0, 0, 0).assertNear(mixed(WALL, BLUE, GREEN, RED));
        all.from(behind, new Vec3(0, 180, 0)).colorAt(0, 0, 0).assertNear(mixed(Vec3.ZERO, RED, GREEN, BLUE));
    }

    @Test
    void aPaneWritesNoDepthAndHidesBehindWhatIsSolid() {
        // The slanted pane is drawn first, yet its right half is the nearer.
        Actor slanted =
                Shot.primitive(Shape.PLANE, "red", new Transform(Vec3.Z.times(-0.05), new Vec3(90, -45, 0), Vec3.ONE));

        scene(slanted, instance("blue", 0)).colorAt(0.25, 0, 0).assertNear(mixed(WALL, RED, BLUE));
        scene(instance("red", -2)).colorAt(0, 0, 0).assertNear(mixed(WALL));
    }

    @Test
    void aDoubleSidedMeshShowsItsFarWallThroughItsNearOne() {
        // The near wall is red, and comes first in the mesh. The far one is blue, and faces away.
        Mesh near = Models.square(0, 0.5f, Map.of());
        float[] positions = new float[24];
        for (int i = 0; i < 24; i++) {
            positions[i] = i % 3 == 2 && i >= 12 ? -0.3f : near.positions()[i % 12];
        }
        float[] uvs = {0.25f, 0, 0.25f, 0, 0.25f, 0, 0.25f, 0, 0.75f, 0, 0.75f, 0, 0.75f, 0, 0.75f, 0};
        Mesh shell = new Mesh(
                positions,
                new float[24],
                new int[] {0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6},
                Map.of(Mesh.Attribute.UV0, uvs));
        Paint paint = unlit(Vec3.ONE.times(0.7), 0.6)
                .map(Standard.BASE_COLOR, Paint.stripes(0xffff0000, 0xff0000ff))
                .with(new RenderState(RenderState.Alpha.BLEND, 0.5, true));

        scene(Models.placed("shell", Transform.IDENTITY))
                .with("shell", Models.still(shell, paint))
                .colorAt(0.1, 0, 0)
                .assertNear(mixed(WALL, Vec3.Z.times(0.7), Vec3.X.times(0.7)));
    }

    @Test
    void aBlendedSurfaceCastsNoShadow() {
        Shot shot = Shot.wall(Paint.matte(0.5))
                .with(Shot.sun(Math.PI, 0, 60, true))
                .with(Shot.box("pane", new Vec3(0.6, -1, 0.1), new Vec3(0.62, 1, 0.6)));

        assertThat(shot.with("pane", Paint.matte(0.5)).colorAt(0, 0, 0)).isEqualTo(Rgb.BLACK);
        shot.with("pane", Paint.matte(0.5).blended()).colorAt(0, 0, 0).assertNear(Rgb.linear(0.25));
    }

    @Test
    void anAlphaTestUnderBlendKeepsTheAlphaOfWhatPasses() {
        Paint paint = Paint.stock(StockShader.ALPHA_TEST)
                .with(Standard.BASE_COLOR, RED.x(), RED.y(), RED.z(), 1)
                .with(Stock.LIT, 0)
                .map(Standard.BASE_COLOR, Paint.stripes(0x66ffffff, 0x99ffffff))
                .blended();
        Shot shot = scene(Shot.primitive(Shape.PLANE, "pane", Shot.WALL)).with("pane", paint);

        shot.colorAt(-0.5, 0, 0).assertNear(mixed(WALL));
        shot.colorAt(0.5, 0, 0).assertNear(mixed(WALL, RED));
    }
}
