package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.ProjectVariants;
import patina.render.RenderService;
import patina.render.VariantList;
import patina.render.VariantUse;
import patina.render.Warming;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "shaders",
        sortOptions = false,
        description = "Lists the shader variants that the project needs. Needs no GPU unless it is to compile them.")
final class ShadersCommand extends ReportingCommand {
    /** For each variant. */
    private static final int MAX_FILES = 10;

    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Option(names = "--compile", description = "Compiles and links each variant on the graphics driver.")
    private boolean compile;

    @Override
    void declareFields(ObjectNode fields) {
        fields.put("count", 0).putNull("driver").putArray("variants");
    }

    @Override
    public void run(Report report) throws FindingException {
        List<VariantList.Entry> entries = ProjectVariants.of(projectOption.openToRead(report), report::add)
                .entries();
        report.json().put("count", entries.size());
        Map<VariantList.Entry, Optional<String>> refusals = new HashMap<>();
        try {
            if (compile) {
                prove(entries, refusals, report);
            }
        } finally {
            list(entries, refusals, report);
        }
    }

    private static void prove(
            List<VariantList.Entry> entries, Map<VariantList.Entry, Optional<String>> refusals, Report report) {
        try (RenderService renderer = RenderService.start()) {
            report.json().put("driver", renderer.driver().join());
            for (VariantList.Entry entry : entries) {
                Warming.Proof proof = renderer.warming().prove(entry).join();
                Optional<String> refusal = Optional.ofNullable(proof.refusal());
                if (proof.tried()) {
                    refusals.put(entry, refusal);
                }
                refusal.ifPresent(reason -> report.add(Finding.error(
                        Code.DRIVER_REFUSED,
                        entry.evaluatorFile().map(Place::inFile).orElse(Place.NOWHERE),
                        "The graphics driver refused the variant " + entry.key() + " (" + reason
                                + "). Simplify its shader, or update the driver.")));
            }
        }
    }

    private static void list(
            List<VariantList.Entry> entries, Map<VariantList.Entry, Optional<String>> refusals, Report report) {
        int width =
                entries.stream().mapToInt(entry -> entry.key().length()).max().orElse(0);
        ArrayNode rows = report.json().putArray("variants");
        for (VariantList.Entry entry : entries) {
            List<String> uses = entry.uses().stream().map(VariantUse::id).toList();
            ObjectNode row = rows.addObject().put("key", entry.key());
            uses.forEach(row.putArray("uses")::add);
            entry.files().stream().limit(MAX_FILES).forEach(row.putArray("files")::add);
            row.put("files_omitted", Math.max(0, entry.files().size() - MAX_FILES));
            Boolean compiled = refusals.containsKey(entry) ? refusals.get(entry).isEmpty() : null;
            row.put("compiled", compiled);
            report.say(entry.key()
                    + " ".repeat(width - entry.key().length() + 2)
                    + String.join(", ", uses)
                    + (Boolean.FALSE.equals(compiled) ? "  REFUSED" : ""));
        }
        long taken = refusals.values().stream().filter(Optional::isEmpty).count();
        report.say(entries.size() + " variants"
                + (refusals.isEmpty()
                        ? ""
                        : ", of which " + taken + " compiled on "
                                + report.json().get("driver").asText()));
    }
}
