package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.RenderService;
import patina.render.TraceReport;
import patina.render.TracedPictures;
import patina.render.Tracing;
import patina.render.ViewMode;
import picocli.CommandLine.Option;

/** The options of {@code render} that ask for a traced picture, and what is reported about one. */
final class TraceOptions {
    private static final int DEFAULT_SAMPLES = 64;
    /** People are shown this many exclusions. JSON has them all. */
    private static final int LISTED = 10;

    @Option(names = "--traced", description = "Path traces the picture, with light that bounces.")
    private boolean traced;

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "Paths for each pixel of a traced picture. Default: " + DEFAULT_SAMPLES + ".")
    private @Nullable Integer samples;

    private final AtomicReference<@Nullable TraceReport> latest = new AtomicReference<>();

    boolean isOn() {
        return traced;
    }

    void check(ViewMode mode) throws FindingException {
        if (samples != null && !traced) {
            throw Usage.wrong("--samples counts the paths of a traced picture. Add --traced.");
        }
        if (samples != null && (samples < 1 || samples > Tracing.MAX_SAMPLES)) {
            throw Usage.wrong("--samples is " + samples + ". Give a number from 1 to " + Tracing.MAX_SAMPLES + ".");
        }
        if (traced && mode != ViewMode.LIT) {
            throw Usage.wrong(
                    "--view " + mode.id() + " shows no light, so there is nothing to trace. Leave out --traced.");
        }
    }

    TracedPictures pictures(RenderService renderer, ProgressLine progress) {
        return renderer.traced(new Tracing(Objects.requireNonNullElse(samples, DEFAULT_SAMPLES)), now -> {
            latest.set(now);
            progress.show(now.isOver() ? "" : now.progress());
        });
    }

    /** Call once the picture is there. */
    void conclude(Report report) {
        TraceReport last = latest.get();
        if (last == null) {
            return;
        }
        boolean fellBack = last.phase() == TraceReport.Phase.RASTER;
        ObjectNode json = report.json()
                .putObject("traced")
                .put("samples", (int) last.samples())
                .put("program", fellBack ? null : last.route().name().toLowerCase(Locale.ROOT))
                .put("paths_per_second", Math.round(last.pathsPerSecond()))
                .put("fallback", fellBack ? last.fallback() : null);
        ArrayNode exclusions = json.putArray("exclusions");
        last.exclusions()
                .forEach(exclusion -> exclusions
                        .addObject()
                        .put("actor", exclusion.actorName())
                        .put("slot", exclusion.part())
                        .put("reason", exclusion.reason().id()));
        last.notes().forEach(note -> report.add(Finding.warning(Code.LIMIT_EXCEEDED, Place.NOWHERE, note)));
        if (fellBack) {
            report.add(Finding.warning(
                    Code.NOT_TRACED, Place.NOWHERE, "This is the raster's picture. " + last.fallback()));
            return;
        }
        last.exclusions().stream()
                .limit(LISTED)
                .forEach(exclusion ->
                        report.say(exclusion.name() + ". " + exclusion.reason().explanation()));
        if (last.exclusions().size() > LISTED) {
            report.say("--json lists " + (last.exclusions().size() - LISTED) + " more.");
        }
        report.say(last.progress());
    }
}
