package patina.material;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.ron.Ron;

class MaterialCodecTest {
    private static Material soundMaterial(String text) throws FindingException {
        Reading in = new Reading(SourceText.of("a.ron", text));
        MaterialDefinition read = MaterialCodec.decode(in, Ron.parse(in.source()));
        assertThat(in.findings()).isEmpty();
        return (Material) read;
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "True, 1", "FALSE, 0", "\"true\", 1", "blue, 2", "\"Alpha\", 3", "greaterEqual, 6"})
    void aWordForAValueMayHaveAnyLetterCaseOrQuotes(String word, double number) throws FindingException {
        assertThat(soundMaterial("Material(params: {\"a\": " + word + "})").params())
                .containsEntry("a", ParamValue.of(number));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Blend", "\"Blend\"", "alphaBlend"})
    void blendIsKnownHoweverItIsWritten(String word) throws FindingException {
        assertThat(soundMaterial("Material(render_state: (alpha: " + word + "))")
                        .renderState()
                        .alpha())
                .isEqualTo(RenderState.Alpha.BLEND);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Float, default: 7                   | from 0.0 to 1.0, which leaves out its default of 7.0
        Float(min: 2), default: 3           | from 2.0 to 1.0
        Float(min: 1, max: 4)               | its default of 0.0
        """)
    void aRangeThatLeavesOutTheDefaultIsAWarningAndTheSchemaStillReads(String kind, String words)
            throws FindingException {
        Reading in = new Reading(SourceText.of("a.ron", "ShaderSchema(params: [\n(name: \"a\", kind: " + kind + ")])"));

        assertThat(SchemaCodec.decode(in, Ron.parse(in.source())).param("a")).isPresent();
        assertThat(in.findings())
                .singleElement()
                .asString()
                .startsWith("a.ron:2:1: warning")
                .contains(words);
    }
}
