package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;

/** Holds the quick reader to the grammar: the same values with the same spans, or the same finding. */
public final class BothReaders {
    private interface Reader {
        RonValue read(SourceText source, Span part, StreamedList streamed) throws FindingException;
    }

    private BothReaders() {}

    /** Once as a whole, and once with the actors streamed. */
    public static void requireAgreement(SourceText source) {
        for (String streamed : List.of("", "actors")) {
            assertThat(outcome(source, streamed, Ron::read))
                    .as(source::text)
                    .isEqualTo(outcome(
                            source,
                            streamed,
                            (text, part, list) -> Refusal.explained(text, () -> ValueParser.read(text, part, list))));
        }
    }

    /** The elements that were handed over, and then the root or the finding. */
    private static List<Object> outcome(SourceText source, String field, Reader reader) {
        List<Object> outcome = new ArrayList<>();
        try {
            outcome.add(reader.read(source, whole(source), new StreamedList(source, field, start -> -1, outcome::add)));
        } catch (FindingException refused) {
            outcome.add(refused.finding());
        }
        return outcome;
    }

    static boolean isReadQuickly(SourceText source) {
        return QuickReader.read(source, whole(source), StreamedList.none(source)) != null;
    }

    private static Span whole(SourceText source) {
        return new Span(0, source.text().length());
    }
}
