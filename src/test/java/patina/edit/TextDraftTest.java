package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.finding.SourceText;

class TextDraftTest {
    private final TextDraft draft = new TextDraft(file("one\n"));

    private static SourceText file(String text) {
        return SourceText.of("assets/shaders/a.wgsl", text);
    }

    @Test
    void typingIsOneStepUntilItRests() {
        draft.type("one\nt");
        draft.type("one\ntwo");
        draft.endStep();
        draft.type("one\ntwo!");

        draft.step(-1);
        assertThat(draft.text()).isEqualTo("one\ntwo");
        draft.step(-1);
        assertThat(draft.isDirty()).isFalse();
    }

    @Test
    void aCleanTextFollowsItsFileAndADirtyOneRaisesAConflict() {
        draft.follow(file("theirs\n"));
        assertThat(draft.text()).isEqualTo("theirs\n");

        draft.type("mine\n");
        draft.follow(file("later\n"));
        assertThat(draft.text()).isEqualTo("mine\n");
        assertThat(draft.hasConflict()).isTrue();
        assertThat(draft.change().before().text()).isEqualTo("theirs\n");

        draft.revert();
        assertThat(draft.text()).isEqualTo("later\n");
        draft.step(-1);
        assertThat(draft.text()).isEqualTo("mine\n");
        assertThat(draft.hasConflict()).isFalse();
    }

    @Test
    void aSaveKeepsTheByteOrderMarkAndLineEnds() throws FindingException {
        TextDraft windows =
                new TextDraft(SourceText.decode("a.wgsl", "\uFEFFone\r\n".getBytes(StandardCharsets.UTF_8)));
        windows.type(windows.text() + "two\n");

        assertThat(new String(windows.change().after().encode(), StandardCharsets.UTF_8))
                .isEqualTo("\uFEFFone\r\ntwo\r\n");
    }
}
