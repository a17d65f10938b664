package patina.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.surface.Snippets.run;
import static patina.surface.Snippets.valid;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.render.EvaluatorOutput;

/** What Patina promises beyond WGSL, so that Dawn cannot be asked. */
class TranslationTest {
    @Test
    void anEndlessLoopEndsWhenTheBudgetOfAllLoopsIsSpent() {
        EvaluatorOutput surface = run("""
            fn stuck(x: f32) -> f32 { loop { if x < 0 { return 7; } } }
            @@
            for (var i = 0; i < 100; i++) { s.occlusion += 1; }
            while input.uv0.x > 0 { s.metallic += 1; }
            s.reflectance = stuck(input.uv0.x);\
            """, 1).get(0);

        assertThat(surface.occlusion()).isEqualTo(101);
        assertThat(surface.metallic()).isEqualTo(16_384 - 100);
        assertThat(surface.reflectance()).isZero();
    }

    @Test
    void aPassWithMuchWorkCountsForMore() {
        // Three sines of 16 operations and six others make four passes' worth.
        assertThat(run(
                                "while input.uv0.x > 0 { s.metallic += 1; s.occlusion = sin(sin(sin(s.occlusion + 1) +"
                                        + " 1) + 1); }",
                                1)
                        .get(0)
                        .metallic())
                .isEqualTo(16_384 / 4);
    }

    @Test
    void aContinueLeavesNestedSwitches() {
        EvaluatorOutput surface = run("""
            var i = 0;
            while i < i32(input.uv0.x) {
                i++;
                switch i { default { s.metallic += 1; switch i { case 1 { continue; } default {} } s.occlusion += 10; } }
                s.reflectance += 100;
            }\
            """, 3).get(0);

        assertThat(List.of(surface.metallic(), surface.occlusion(), surface.reflectance()))
                .containsExactly(3f, 21f, 200.5f);
    }

    @Test
    void runTimeIndicesAreClampedForReadsAndWrites() {
        assertThat(run("""
            let i = i32(input.uv0.x);
            var cells = array(1.0, 2.0, 3.0);
            cells[i] *= 10;
            s.emissive = vec3(cells[0], vec2(4.0, 5.0)[i], mat2x2(6.0, 0, 7, 0)[u32(i)].x + cells[2]);\
            """, -5, 1000))
                .extracting(EvaluatorOutput::emissive)
                .containsExactly(List.of(10f, 4f, 10f), List.of(1f, 5f, 37f));
    }

    @Test
    void declarationsThatHideWhatTheAbiUsesDoNotChangeIt() {
        EvaluatorOutput surface = run(
                        "alias f32 = i32; struct vec4 { a: f32 } fn vec3() {} @@ s.metallic = input.uv0.x; s.model ="
                                + " u32(vec4(1).a);",
                        0.25)
                .get(0);

        assertThat(surface)
                .isEqualTo(new EvaluatorOutput(
                        List.of(1f, 1f, 1f, 1f), List.of(0f, 0f, 1f), List.of(0f, 0f, 0f), 0.25f, 0.5f, 0.5f, 1, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        s.metallic = input.uv0.x + s.normal_ts.z; | false | false
        fn unused(i: SurfaceInput) -> Surface { _ = i.world_normal; return Surface(); } @@ | false | false
        fn up(i: SurfaceInput) -> f32 { return i.world_normal.y; } @@ s.metallic = up(input); | true | false
        s.normal_ts.x = input.world_position.x; | true | true
        let p = &s.normal_ts; *p = vec3(1); | false | true
        const FLAT = Surface(); @@ s = FLAT; | false | true
        """)
    void anEvaluatorKnowsWhetherItReadsTheWorldAndSetsANormal(String snippet, boolean readsWorld, boolean setsNormal) {
        assertThat(valid(snippet))
                .extracting(Evaluator::readsWorld, Evaluator::setsNormal)
                .containsExactly(readsWorld, setsNormal);
    }

    @Test
    void commentsAndLayoutDoNotReachTheGlsl() {
        assertThat(valid("s.metallic = /* #define evaluate */ 1.0; // */")).isEqualTo(valid("\r\n\ts.metallic=1.;"));
    }

    /** {@code -Dpatina.rewrite=true} writes the file again. */
    @Test
    void theGlslOfALoopWithPointersIsAsRecorded() throws IOException {
        Path golden = SurfaceCases.FOLDER.resolve("golden.glsl");
        String snippet = """
            fn next(n: ptr<function, i32>) -> i32 { *n += 1; return *n; }
            @@
            var n = 0;
            loop {
                let step = n % 3 + next(&n);
                if step == 1 { continue; }
                continuing { s.metallic += f32(step); break if n > i32(input.uv0.x); }
            }\
            """;
        if (Boolean.getBoolean("patina.rewrite")) {
            Files.writeString(golden, valid(snippet).glsl());
        }

        assertThat(valid(snippet).glsl()).isEqualTo(Files.readString(golden));
        assertThat(run(snippet, 2).get(0).metallic()).isEqualTo(1 + 3 + 5);
    }

    @Test
    void theHighlighterSortsWordsEvenInBrokenText() {
        String text = "/* 😀 */ let mine: vec3f = mix(1e3, uv0 /* open";

        assertThat(Highlighter.runs(text))
                .extracting(run -> run.style() + " "
                        + text.substring(run.span().start(), run.span().end()))
                .containsExactly(
                        "COMMENT /* 😀 */",
                        "KEYWORD let",
                        "TYPE vec3f",
                        "BUILTIN mix",
                        "NUMBER 1e3",
                        "ABI uv0",
                        "COMMENT /* open");
    }
}
