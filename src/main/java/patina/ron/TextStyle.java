package patina.ron;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import patina.finding.SourceText;
import patina.finding.Span;

/**
 * The habits of a file that new text should follow.
 *
 * @param step the indent of one level
 */
record TextStyle(String step, String newline) {
    static final String DEFAULT_STEP = "    ";

    /** The first indented line after an opening bracket at the end of a line. */
    private static final Pattern FIRST_INDENT = Pattern.compile("[(\\[{] *+(?://.*+)?[\r\n]++(\t| {1,8}+(?! ))");

    private static final int SAMPLE_LENGTH = 16_384;

    static TextStyle of(SourceText source) {
        String text = source.text();
        Matcher indent = FIRST_INDENT.matcher(text).region(0, Math.min(text.length(), SAMPLE_LENGTH));
        return new TextStyle(indent.find() ? indent.group(1) : DEFAULT_STEP, source.newline());
    }

    /** The indent of the line that holds an offset. */
    static String indentAt(String text, int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int end = start;
        while (end < offset && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return text.substring(start, end);
    }

    /** The comments in part of a text, side by side, ready to stand where that part is taken out. */
    String commentsIn(String text, Span part, String indent) {
        StringBuilder kept = new StringBuilder();
        String separator = "";
        for (Span comment : Tokens.comments(text, part)) {
            kept.append(separator).append(text, comment.start(), comment.end());
            separator = text.startsWith("//", comment.start()) ? newline + indent : " ";
        }
        return kept.toString();
    }

    /** Joins space or comments to what follows, on a new line if a line comment would swallow it. */
    String join(String trivia, String following, String indent) {
        return !startsWithNewline(following) && Tokens.endsInLineComment(trivia)
                ? trivia + newline + indent + following.stripLeading()
                : trivia + following;
    }

    static boolean startsWithNewline(String text) {
        return text.startsWith("\n") || text.startsWith("\r\n");
    }
}
