package patina.surface;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.finding.Code;
import patina.finding.Finding;

/** The table in {@code docs/shaders.md} of where Patina and Dawn differ: Patina's side of each row. */
class DifferencesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        s.base_color.rgb = vec3(0.5);          | NOT_ASSIGNABLE
        s.metallic = 01f;                      | SYNTAX
        const a = false && input.uv0.x > 0;    | INVALID_CONSTANT
        s.metallic = ldexp(1f, -5000000000);   | INVALID_CONSTANT
        s.metallic = acosh(1e308);             | INVALID_CONSTANT
        """)
    void whatOnlyDawnAcceptsIsRefused(String snippet, Code code) {
        assertThat(Snippets.compile(snippet).findings())
                .extracting(Finding::code)
                .containsExactly(code);
    }

    @Test
    void constantsRoundToTheNearestAndARemainderIsExact() {
        assertThat(Snippets.compile("""
            const_assert 3.4028235e38f == 0x1.fffffep127f;
            const_assert quantizeToF16(1.00073242) == 1 + 1.0 / 1024;
            const_assert 1e10f % 7f == 4;
            const_assert asinh(1e-20) == 0;
            """).findings()).isEmpty();
    }
}
