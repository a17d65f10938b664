package patina.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.surface.Snippets.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.SourceText;

class FindingsTest {
    private static List<String> underlined(String snippet) {
        return compile(snippet).findings().stream()
                .map(finding -> finding.place().position())
                .map(at -> at.line() + ":" + at.column() + " "
                        + at.excerpt().substring(at.markStart(), at.markStart() + at.markLength()))
                .toList();
    }

    @Test
    void severalMistakesComeAtOnceAndWhatFollowsFromOneIsSilent() {
        assertThat(underlined("""
            let a = nope + 1.0;
            s.metallic = a * 2.0;
            let b: f32 = true;
            s.emissive = b;
            /* 😀 */ s.occlusion = max(first, second);
            if 1 { s.colour = mod(1, 2); }\
            """))
                .containsExactly(
                        "2:9 nope",
                        "4:14 true",
                        "5:14 b",
                        "6:27 first",
                        "6:34 second",
                        "7:4 1",
                        "7:10 colour",
                        "7:19 mod");
    }

    @Test
    void eachBrokenStatementOrDeclarationGivesOneSyntaxError() {
        assertThat(underlined("""
            struct A { a: f32; b: f32 }
            fn f(float x) -> f32 { return x; }
            @@
            let a = (1.0 + ;
            s.metallic = 1.0
            for (var i = 0; i < ; i++) { s.metallic = 2.0; }
            if a > 1.0 { let = 2; } else { s.occlusion = a ? 1 : 0; }\
            """))
                .containsExactly("1:18 ;", "2:12 x", "5:16 ;", "6:14 1.0", "7:21 ;", "8:18 =", "8:48 ?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        s.metalic = 1.0; | UNKNOWN_NAME | Did you mean `metallic`?
        let a = smoothStep(0.0, 1.0, 0.5); | UNKNOWN_NAME | Did you mean `smoothstep`?
        let a = parms.lanes[0]; | UNKNOWN_NAME | Did you mean `params`?
        let a = x; | UNKNOWN_NAME | Declare it first
        var a: float3; | UNKNOWN_NAME | Did you mean `vec3f`?
        float a = 1.0; | SYNTAX | WGSL puts the type last
        let a = mod(1.0, 2.0); | SYNTAX | x % y
        let a =\u00a01.0; | SYNTAX | U+00A0 (no-break space)
        if true { | SYNTAX | A `}` is missing
        s.base_color.rgb = vec3(1.0); | NOT_ASSIGNABLE | Assign the whole vector
        s.displacement = 1.0; | UNKNOWN_NAME | outside Surface ABI v1
        s.alpha = 1.0; | UNKNOWN_NAME | base_color.a
        const N = 4; let a = params.lanes[N * N]; | ABI_INDEX_OUT_OF_RANGE | no lane 16
        let a = samples.values[-1]; | ABI_INDEX_OUT_OF_RANGE | no sample -1
        var a: array<f32>; | FORBIDDEN_STORAGE | no size
        let a = 1.0h; | FORBIDDEN_ENABLE | 32-bit
        fn f(p: ptr<private, f32>) {} @@ | FORBIDDEN_MODULE_VAR | ptr<function, T>
        @group(0) @binding(0) var t: sampler; @@ | FORBIDDEN_SAMPLER | samples.values
        struct V { @location(0) a: f32 } @@ | FORBIDDEN_ENTRY_POINT | pipeline stage
        struct Surface { a: f32 } @@ | ABI_NAME_REDECLARED | rename it
        fn a() { b(); } fn b() { a(); } @@ | RECURSION | a → b → a
        """)
    void aFindingSaysWhatToDo(String snippet, Code code, String words) {
        assertThat(compile(snippet).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(code);
            assertThat(finding.message()).contains(words);
        });
    }

    static Stream<String> oversized() {
        return Stream.of(
                "// " + "x".repeat(300_000),
                "let a = " + "(".repeat(50_000) + "1" + ")".repeat(50_000) + ";",
                "let a = " + "- ".repeat(50_000) + "1;",
                "let a = 1" + " + 1".repeat(50_000) + ";",
                "let a = s.emissive" + ".xyz".repeat(50_000) + ";",
                "if true {}" + " else if true {}".repeat(10_000),
                "var a: array<array<f32, 4000>, 4000000000>;",
                "var a: array<f32, 4096>; a[u32(input.uv0.x)] = 1;",
                chain(5000, "const c%d = c%d;") + "const c5000 = 1; @@",
                chain(5000, "alias a%d = a%d;") + "alias a5000 = f32; @@",
                chain(100, "struct S%d { a: S%d }") + "struct S100 { a: f32 } @@",
                chain(5000, "fn f%d() { f%d(); }") + "fn f5000() {} @@ f0();",
                chain(40, "fn f%d() { f%2$d(); f%2$d(); }") + "fn f40() {} @@ f0();");
    }

    private static String chain(int length, String link) {
        return IntStream.range(0, length)
                .mapToObj(i -> String.format(Locale.ROOT, link, i, i + 1))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void inputPastALimitIsRefused() {
        oversized()
                .forEach(snippet -> assertThat(compile(snippet).findings())
                        .as(snippet.substring(0, 20))
                        .extracting(Finding::code)
                        .containsOnly(Code.LIMIT_EXCEEDED));
    }

    @Test
    void inputJustWithinTheLimitsCompilesAndRuns() {
        String deep = "if input.uv0.x > 0 {".repeat(120) + "s.metallic = input.uv0.x" + " + 1".repeat(250) + ";"
                + "}".repeat(120);

        assertThat(Snippets.run(deep, 2).get(0).metallic()).isEqualTo(252);
    }

    @Test
    void halfTypedTextGivesFindingsOrAnEvaluatorAndNeverThrows() throws IOException {
        Random random = new Random(7);
        for (SurfaceCases.Case each : SurfaceCases.all()) {
            List<String> words = List.of(each.text().split("\\b|(?<=\\W)"));
            for (int round = 0; round < 20; round++) {
                List<String> edited = new ArrayList<>(words);
                int at = random.nextInt(words.size());
                switch (round % 4) {
                    case 0 -> edited.remove(at);
                    case 1 -> edited.subList(at, edited.size()).clear();
                    case 2 -> edited.add(at, words.get(random.nextInt(words.size())));
                    default -> edited.set(at, words.get(random.nextInt(words.size())));
                }
                String text = String.join("", edited);
                Compilation compilation = SurfaceCompiler.compile(SourceText.of("a.wgsl", text));
                assertThat(compilation.evaluator() == null)
                        .as(text)
                        .isEqualTo(!compilation.findings().isEmpty());
            }
        }
    }
}
