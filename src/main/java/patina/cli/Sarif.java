package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.finding.Position;
import patina.project.Manifest;

/** Findings as a SARIF 2.1.0 log, which code review tools show beside the lines. It names nothing of the machine. */
final class Sarif {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final String BASE = "SRCROOT";

    private final String folder;

    /** {@code folder} leads from the root of the URIs to the project, and is empty when they are the same. */
    Sarif(String folder) {
        this.folder = folder.isEmpty() ? "" : folder + "/";
    }

    /** {@code failures} kept the tool from doing its job, and so are no results. */
    ObjectNode log(List<Finding> results, List<Finding> failures) {
        ObjectNode log =
                JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ObjectNode driver = run.putObject("tool").putObject("driver").put("name", "Patina");
        Optional.ofNullable(Sarif.class.getPackage().getImplementationVersion())
                .ifPresent(version -> driver.put("version", version));
        List<Code> codes = results.stream()
                .map(Finding::code)
                .distinct()
                .sorted(Comparator.comparing(Code::id))
                .toList();
        ArrayNode rules = driver.putArray("rules");
        codes.forEach(code -> describe(rules.addObject(), code));
        ArrayNode notifications = run.putArray("invocations")
                .addObject()
                .put("executionSuccessful", failures.isEmpty())
                .putArray("toolExecutionNotifications");
        failures.forEach(failure -> notifications
                .addObject()
                .put("level", "error")
                .putObject("message")
                .put("text", plain(failure.toString())));
        run.putObject("originalUriBaseIds")
                .putObject(BASE)
                .putObject("description")
                .put("text", folder.isEmpty() ? "The project's folder." : "The folder given as --source-root.");
        run.put("columnKind", "unicodeCodePoints");
        ArrayNode array = run.putArray("results");
        for (Finding finding : results) {
            ObjectNode result = array.addObject()
                    .put("ruleId", finding.code().id())
                    .put("ruleIndex", codes.indexOf(finding.code()))
                    .put("level", finding.severity().id());
            result.putObject("message").put("text", plain(finding.message()));
            locate(result.putArray("locations").addObject().putObject("physicalLocation"), finding.place());
        }
        return log;
    }

    private static void describe(ObjectNode rule, Code code) {
        List<String> words = Arrays.stream(code.id().split("-"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .toList();
        rule.put("id", code.id());
        rule.putObject("shortDescription").put("text", String.join(" ", words));
        rule.putObject("help").put("text", "Patina's manual has the remedy for " + code.id() + " in docs/problems.md.");
    }

    /** Review tools refuse a result with no file, so one about the whole project goes to its manifest. */
    private void locate(ObjectNode location, Place place) {
        location.putObject("artifactLocation")
                .put("uri", uri(folder + Objects.requireNonNullElse(place.file(), Manifest.FILE)))
                .put("uriBaseId", BASE);
        Position at = place.position();
        if (at == null) {
            // They also want a line to show a result at.
            location.putObject("region").put("startLine", 1);
        } else {
            int end = Math.min(at.markStart() + at.markLength(), at.excerpt().length());
            int marked = end > at.markStart() ? at.excerpt().codePointCount(at.markStart(), end) : 0;
            location.putObject("region")
                    .put("startLine", at.line())
                    .put("startColumn", at.column())
                    .put("endColumn", at.column() + marked);
        }
    }

    /** A relative reference of RFC 3986. A colon is escaped too, or it could make a scheme of the first name. */
    private static String uri(String path) {
        return URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }

    /** In a message, braces stand for arguments (section 3.11.5), and {@code [text](target)} is a link (3.11.6). */
    private static String plain(String message) {
        String text = message.replace("{", "{{").replace("}", "}}");
        return text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
    }
}
