package patina.ron;

import patina.finding.Code;
import patina.finding.ConflictMarkers;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;

/** Carries a finding out through the generated parser, which lets no checked exception pass. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Code code;
    private final transient Span span;
    private final String advice;

    Refusal(Span span, String advice) {
        this(Code.SYNTAX, span, advice);
    }

    Refusal(Code code, Span span, String advice) {
        super(advice, null, false, false);
        this.code = code;
        this.span = span;
        this.advice = advice;
    }

    /** Turns what a reading throws into a finding. A git conflict marker anywhere explains a mistake better than its own advice. */
    static RonValue explained(SourceText source, Memory.Work<RonValue> reading) throws FindingException {
        try {
            return Memory.guarded(Place.inFile(source.file()), reading);
        } catch (Refusal refusal) {
            FindingException mistake = new FindingException(refusal.code, source.placeOf(refusal.span), refusal.advice);
            throw refusal.code == Code.LIMIT_EXCEEDED
                    ? mistake
                    : ConflictMarkers.in(source).map(FindingException::new).orElse(mistake);
        }
    }
}
