package patina.surface.parse;

import patina.finding.Span;

/** An identifier where it stands. */
public record Name(String text, Span span) {
    /** Quoted for a message. */
    @Override
    public String toString() {
        return "`" + text + "`";
    }
}
