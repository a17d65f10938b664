package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.surface.Evaluator;

class EvaluatorRunTest {
    private static Evaluator returning(String surface) {
        return new Evaluator(
                "Surface evaluate(SurfaceInput i, SurfaceParams p, SurfaceSamples s) { return " + surface + "; }",
                true,
                true);
    }

    @Test
    void everyFieldComesBackUnclampedForEveryInputOfALongList() {
        Evaluator echo =
                returning("Surface(p.lanes[15], i.world_position, i.world_normal, i.uv0.x, i.uv0.y, s.values[0].w,"
                        + " s.values[7].x, ~uint(i.uv0.x), vec4(0.0))");
        List<EvaluatorInput> inputs = IntStream.range(0, 2500)
                .mapToObj(n -> new EvaluatorInput(
                        ParamValue.of(n, -0.1),
                        new Vec3(1e20, -2, n),
                        new Vec3(4, 5, 6),
                        Collections.nCopies(16, ParamValue.of(-7, 8, n, 10)),
                        List.of(ParamValue.of(0, 0, 0, 0.3))))
                .toList();

        assertThat(SharedRenderer.get().run(echo, inputs).join())
                .isEqualTo(IntStream.range(0, 2500)
                        .mapToObj(n -> new EvaluatorOutput(
                                List.of(-7f, 8f, (float) n, 10f),
                                List.of(1e20f, -2f, (float) n),
                                List.of(4f, 5f, 6f),
                                (float) n,
                                -0.1f,
                                0.3f,
                                1,
                                0xffffffffL - n))
                        .toList());
    }

    @Test
    void aDriversRefusalIsAFindingWithItsReason() {
        assertThatThrownBy(SharedRenderer.get().run(returning("nonsense"), List.of())::join)
                .cause()
                .isInstanceOfSatisfying(
                        FindingException.class,
                        refusal -> assertThat(refusal.finding().code()).isEqualTo(Code.DRIVER_REFUSED))
                .hasMessageContaining("nonsense");
    }
}
