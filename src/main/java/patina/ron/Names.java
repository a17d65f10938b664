package patina.ron;

import java.util.Set;
import org.antlr.v4.runtime.Token;
import patina.finding.Span;
import patina.ron.syntax.RonLexer;

/** Spells the names of structs and fields. The lexer is the judge, so that what is written always reads back. */
final class Names {
    private static final Set<String> KEYWORDS = Set.of("true", "false", "inf", "NaN", "None", "Some");

    private Names() {}

    /** The name itself, or its raw form where it would read as something else. */
    static String spell(String name) {
        if (isSurelyPlain(name) || isOneToken(name, RonLexer.NAME)) {
            return name;
        }
        String raw = "r#" + name;
        if (!isOneToken(raw, RonLexer.RAW_NAME)) {
            throw new IllegalArgumentException("RON cannot write the name `" + name + "`");
        }
        return raw;
    }

    /** Spares a lexer for each of the millions of field names in a large level. */
    private static boolean isSurelyPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != '_' && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z')) {
                return false;
            }
        }
        return !name.isEmpty() && !KEYWORDS.contains(name);
    }

    private static boolean isOneToken(String text, int type) {
        Token token = new RonLexer(new TextStream(text, new Span(0, text.length()))).nextToken();
        return token.getType() == type && token.getStartIndex() == 0 && token.getStopIndex() == text.length() - 1;
    }
}
