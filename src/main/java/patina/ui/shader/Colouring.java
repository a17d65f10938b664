package patina.ui.shader;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.finding.Position;
import patina.finding.Span;
import patina.surface.Highlighter;
import patina.surface.Highlighter.Run;
import patina.surface.Highlighter.Style;

/** The CSS classes of each stretch of a text: the kind of word, and whether a finding underlines it. */
final class Colouring {
    private static final Pattern RON_WORD = Pattern.compile("(//.*)|(\"[^\"\n]*\")|(\\b\\d[\\d.]*)|\\b[A-Z]\\w*");

    private Colouring() {}

    static StyleSpans<Collection<String>> of(String text, ShaderDesk.Part part, List<Finding> findings) {
        Style[] styles = new Style[text.length()];
        BitSet underlined = new BitSet();
        for (Run run : part == ShaderDesk.Part.EVALUATOR ? Highlighter.runs(text) : schemaRuns(text)) {
            Arrays.fill(styles, run.span().start(), run.span().end(), run.style());
        }
        for (Finding finding : findings) {
            Span span = spanOf(finding, text);
            underlined.set(span.start(), span.end());
        }
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        spans.add(List.of(), 0);
        int start = 0;
        for (int i = 1; i <= styles.length; i++) {
            if (i == styles.length || styles[i] != styles[start] || underlined.get(i) != underlined.get(start)) {
                spans.add(classesOf(styles[start], underlined.get(start)), i - start);
                start = i;
            }
        }
        return spans.create();
    }

    private static List<String> classesOf(@Nullable Style style, boolean underlined) {
        List<String> classes = new ArrayList<>();
        if (style != null) {
            classes.add("code-" + style.name().toLowerCase(Locale.ROOT));
        }
        if (underlined) {
            classes.add("code-fault");
        }
        return classes;
    }

    private static List<Run> schemaRuns(String text) {
        List<Run> runs = new ArrayList<>();
        Matcher word = RON_WORD.matcher(text);
        while (word.find()) {
            Style style = word.group(1) != null
                    ? Style.COMMENT
                    : word.group(2) != null ? Style.ABI : word.group(3) != null ? Style.NUMBER : Style.TYPE;
            runs.add(new Run(new Span(word.start(), word.end()), style));
        }
        return runs;
    }

    /** What a finding of this very text underlines. Empty, at the end, for one about the whole file. */
    static Span spanOf(Finding finding, String text) {
        Position position = finding.place().position();
        if (position == null) {
            return new Span(text.length(), text.length());
        }
        int lineStart = 0;
        for (int line = 1; line < position.line(); line++) {
            lineStart = text.indexOf('\n', lineStart) + 1;
        }
        int start = text.offsetByCodePoints(lineStart, position.column() - 1);
        return new Span(start, Math.min(start + position.markLength(), text.length()));
    }
}
