package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Position;
import patina.finding.Severity;
import picocli.CommandLine.Help.Ansi;

/** What one command found and did, for people or as JSON. */
final class Report {
    /** Errors of these kinds are no fault of the content. */
    private static final Set<Code> CANNOT_DO_THE_JOB =
            EnumSet.of(Code.USAGE, Code.OPENGL_UNAVAILABLE, Code.NO_DISPLAY, Code.UNWRITABLE_FILE, Code.INTERNAL_ERROR);

    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final List<String> lines = new ArrayList<>();
    private boolean jsonAsked;
    private boolean warningsFail;
    private @Nullable Sarif sarif;

    /** The command's own fields. */
    ObjectNode json() {
        return json;
    }

    void add(Finding finding) {
        findings.add(finding);
    }

    /** A line for people; JSON leaves it out. */
    void say(String line) {
        lines.add(printable(line));
    }

    /** The same for a line of a unified diff, which keeps its tabs and line end so that {@code patch} can apply it. */
    void sayDiff(String line) {
        String text = line.replaceAll("[\\p{Cc}&&[^\\t\\r]]|\\r(?!\\z)", " ");
        String colour = line.startsWith("+") ? "32" : line.startsWith("-") ? "31" : line.startsWith("@") ? "36" : "";
        lines.add(colour.isEmpty() || !Ansi.AUTO.enabled() ? text : "\u001b[" + colour + "m" + text + "\u001b[0m");
    }

    long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    void failOnWarnings() {
        warningsFail = true;
    }

    void printAsJson() {
        jsonAsked = true;
    }

    void printAs(Sarif format) {
        sarif = format;
    }

    private static boolean stopsTheJob(Finding finding) {
        return finding.isError() && CANNOT_DO_THE_JOB.contains(finding.code());
    }

    /** Gives the exit status. */
    int print(boolean asJson, PrintWriter out, PrintWriter err) {
        if (sarif != null) {
            out.println(sarif.log(
                            findings.stream()
                                    .filter(finding -> !stopsTheJob(finding))
                                    .toList(),
                            findings.stream().filter(Report::stopsTheJob).toList())
                    .toPrettyString());
        } else if (asJson || jsonAsked) {
            json.set("findings", toJson(findings));
            out.println(json.toPrettyString());
        } else {
            findings.forEach(finding -> err.print(describe(finding, Ansi.AUTO.enabled())));
            err.flush();
            lines.forEach(out::println);
        }
        out.flush();
        return findings.stream()
                .filter(finding -> finding.isError() || warningsFail)
                .mapToInt(finding -> stopsTheJob(finding) ? 2 : 1)
                .max()
                .orElse(0);
    }

    static ArrayNode toJson(Collection<Finding> findings) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        for (Finding finding : findings) {
            Position position = finding.place().position();
            array.addObject()
                    .put("severity", finding.severity().id())
                    .put("code", finding.code().id())
                    .put("file", finding.place().file())
                    .put("line", position == null ? null : Integer.valueOf(position.line()))
                    .put("column", position == null ? null : Integer.valueOf(position.column()))
                    .put("message", finding.message());
        }
        return array;
    }

    private static String describe(Finding finding, boolean colour) {
        UnaryOperator<String> paint =
                text -> colour ? (finding.isError() ? "\u001b[1;31m" : "\u001b[1;33m") + text + "\u001b[0m" : text;
        String where = finding.place().label();
        StringJoiner text = new StringJoiner(System.lineSeparator(), "", System.lineSeparator());
        text.add(printable(where.isEmpty() ? "patina" : where) + ": "
                + paint.apply(finding.severity().id()) + ": " + printable(finding.message()));
        Position position = finding.place().position();
        if (position != null && !position.excerpt().isBlank()) {
            text.add("    " + printable(position.excerpt()));
            text.add("    " + " ".repeat(position.markStart()) + paint.apply("^".repeat(position.markLength())));
        }
        return text.toString();
    }

    /** Users' text must not steer the terminal. One space for each character keeps the underline in place. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
