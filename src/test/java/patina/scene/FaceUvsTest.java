package patina.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import patina.geometry.Plane;
import patina.geometry.Vec3;

class FaceUvsTest {
    private final Random random = new Random(7);

    private Vec3 vector(double reach) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(reach);
    }

    private Transform transform() {
        Vec3 scale = new Vec3(random.nextDouble(0.2, 3), random.nextDouble(0.2, 3), random.nextDouble(0.2, 3));
        return new Transform(vector(50), vector(180), random.nextBoolean() ? scale : scale.with(0, -scale.x()));
    }

    @Test
    void aCarriedMappingGivesEveryPointItsOldUvUnderMovesTurnsScalesAndMirrors() {
        for (int round = 0; round < 200; round++) {
            FaceUv uv = new FaceUv(vector(2), vector(2), random.nextDouble(), random.nextDouble());
            Matrix4d change = transform().matrix().mul(transform().matrix());
            Vec3 point = vector(20);

            FaceUv carried = FaceUvs.carried(uv, change);

            assertThat(carried.u(point.transformedAsPoint(change))).isCloseTo(uv.u(point), within(1e-8));
            assertThat(carried.v(point.transformedAsPoint(change))).isCloseTo(uv.v(point), within(1e-8));
        }
    }

    @Test
    void withTheLockOffAMovedWallSlidesUnderItsTexture() {
        Face wall = new Face(1, new Plane(Vec3.Z, 1), FaceUv.projectedOn(Vec3.Z), Look.EMPTY);

        FaceUv moved = FaceUvs.stayingPut(wall, Transform.IDENTITY, Transform.at(new Vec3(0.25, 0.5, 3)));

        assertThat(moved).isEqualTo(new FaceUv(Vec3.X, new Vec3(0, -1, 0), 0.25, -0.5));
    }

    @Test
    void withTheLockOffNoTransformSmearsAFace() {
        for (int round = 0; round < 200; round++) {
            Vec3 normal = vector(1).normalized();
            Face face = new Face(1, new Plane(normal, 1), FaceUv.projectedOn(normal), Look.EMPTY);
            Transform after = transform();

            FaceUv world = FaceUvs.carried(FaceUvs.stayingPut(face, Transform.IDENTITY, after), after.matrix());

            assertThat(world.uAxis().length()).isCloseTo(1, within(1e-9));
            assertThat(FaceUvs.sharpness(
                            world, FaceUvs.carried(face.plane(), after.matrix()).normal()))
                    .isGreaterThan(0.57);
        }
    }

    @Test
    void aScaleOfZeroLeavesTheMappingAlone() {
        Face wall = new Face(1, new Plane(Vec3.Z, 1), FaceUv.projectedOn(Vec3.Z), Look.EMPTY);
        Transform flat = new Transform(Vec3.ONE, Vec3.ZERO, new Vec3(0, 1, 1));

        assertThat(FaceUvs.stayingPut(wall, Transform.IDENTITY, flat)).isEqualTo(wall.uv());
        assertThat(FaceUvs.carried(wall.uv(), flat.matrix())).isEqualTo(wall.uv());
    }
}
