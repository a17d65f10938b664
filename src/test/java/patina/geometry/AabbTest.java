package patina.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class AabbTest {
    @Test
    void theEmptyBoxAddsNothingAndStaysEmpty() {
        Aabb box = Aabb.of(new float[] {1, 5, -3, 2, 4, -6});

        assertThat(box.union(Aabb.EMPTY)).isEqualTo(new Aabb(new Vec3(1, 4, -6), new Vec3(2, 5, -3)));
        assertThat(Aabb.of(new float[0]).transformed(new Matrix4d().scale(-2)).isEmpty())
                .isTrue();
        assertThat(Aabb.EMPTY.radius()).isZero();
    }

    @Test
    void aMirroredBoxKeepsItsMinimumBelowItsMaximum() {
        assertThat(new Aabb(Vec3.ZERO, Vec3.ONE)
                        .transformed(new Matrix4d().translate(5, 0, 0).scale(-2, 1, 3)))
                .isEqualTo(new Aabb(new Vec3(3, 0, 0), new Vec3(5, 1, 3)));
    }
}
