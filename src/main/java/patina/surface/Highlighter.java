package patina.surface;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import patina.finding.Span;
import patina.surface.check.Abi;
import patina.surface.check.Predeclared;
import patina.surface.parse.Lexeme;

/** Sorts the words of an evaluator for a code pane. It uses the compiler's lexer, and works on broken text too. */
public final class Highlighter {
    public enum Style {
        COMMENT,
        KEYWORD,
        NUMBER,
        TYPE,
        BUILTIN,
        ABI
    }

    public record Run(Span span, Style style) {}

    private static final Map<String, Style> NAMES = new HashMap<>();

    static {
        Predeclared.typeNames().forEach(name -> NAMES.put(name, Style.TYPE));
        Predeclared.functionNames().forEach(name -> NAMES.put(name, Style.BUILTIN));
        Abi.names().forEach(name -> NAMES.put(name, Style.ABI));
    }

    private Highlighter() {}

    public static List<String> inputMembers() {
        return Abi.membersOf(Abi.INPUT);
    }

    public static List<String> surfaceMembers() {
        return Abi.membersOf(Abi.SURFACE);
    }

    /** In order. What lies between them is plain. */
    public static List<Run> runs(String text) {
        List<Run> runs = new ArrayList<>();
        for (Lexeme lexeme : Lexeme.of(text)) {
            Style style =
                    switch (lexeme.kind()) {
                        case COMMENT -> Style.COMMENT;
                        case KEYWORD -> Style.KEYWORD;
                        case NUMBER -> Style.NUMBER;
                        case NAME ->
                            NAMES.get(text.substring(
                                    lexeme.span().start(), lexeme.span().end()));
                        case OTHER -> null;
                    };
            if (style != null) {
                runs.add(new Run(lexeme.span(), style));
            }
        }
        return runs;
    }
}
