package patina.ui.shader;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import patina.finding.SourceText;
import patina.surface.Compilation;
import patina.ui.shader.ShaderDesk.Part;

class CompilationsTest {
    @Test
    void aTextIsCompiledAgainOnlyWhenItOrItsFileChanges() {
        Compilations compilations = new Compilations();
        Compilation first = compilations.of(Part.EVALUATOR, SourceText.of("a.wgsl", "fn"));
        compilations.of(Part.SCHEMA, SourceText.of("a.ron", "("));
        assertThat(compilations.of(Part.EVALUATOR, SourceText.of("a.wgsl", "fn")))
                .isSameAs(first);
        assertThat(compilations
                        .of(Part.EVALUATOR, SourceText.of("b.wgsl", "fn"))
                        .findings()
                        .get(0)
                        .place()
                        .file())
                .isEqualTo("b.wgsl");
    }
}
