package patina.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.material.Standard;
import patina.render.DrawPlan;

/** Puts a report into words, which the command line prints and the editor lays out. */
public final class ProbeText {
    private ProbeText() {}

    /** {@code file} is a project path that the row is about, if any. */
    public record Row(String label, String text, @Nullable String file, boolean isCause) {
        public Row(String label, String text, @Nullable String file) {
            this(label, text, file, false);
        }

        Row(String label, String text) {
            this(label, text, null);
        }
    }

    public record Section(String title, List<Row> rows) {}

    public static String titleOf(ProbeReport.SurfaceFacts surface) {
        return surface.actor() + " › " + surface.slot();
    }

    /** The likely causes come first. */
    public static List<Section> sectionsOf(ProbeReport.SurfaceFacts surface) {
        List<Row> causes = new ArrayList<>();
        surface.causes()
                .forEach(cause -> causes.add(new Row(capitalised(cause.effect()), cause.message(), null, true)));
        if (causes.isEmpty()) {
            causes.add(new Row("None found", "Nothing that the probe checks would hide it or wash it out."));
        }
        surface.unknown().forEach(what -> causes.add(new Row("Unknown", what)));
        return Stream.of(
                        new Section("Likely causes", causes),
                        new Section("Material", materialRows(surface)),
                        new Section(
                                "Textures",
                                surface.textures().stream()
                                        .map(ProbeText::rowOf)
                                        .toList()),
                        new Section(
                                "Values",
                                surface.values().stream().map(ProbeText::rowOf).toList()),
                        new Section("Drawing", drawingRows(surface)))
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }

    private static String capitalised(String id) {
        return id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1).replace('-', ' ');
    }

    private static List<Row> materialRows(ProbeReport.SurfaceFacts surface) {
        String kind =
                switch (surface.materialKind()) {
                    case "material" -> "a Material";
                    case "instance" -> "a Material Instance";
                    case "inline" -> "written inline on the actor";
                    case "source" -> "the model's source material, as the slot is empty";
                    case "default" -> "the default material, as none is assigned";
                    default -> "missing";
                };
        List<Row> rows = new ArrayList<>(List.of(new Row("Effective", kind, surface.material())));
        if (surface.base() != null) {
            rows.add(
                    surface.base().equals(surface.material())
                            ? new Row("Base", "itself")
                            : new Row("Base", "", surface.base()));
        }
        String shader = surface.shader();
        rows.add(
                shader == null || shader.equals(Standard.NAME)
                        ? new Row("Shader", Objects.requireNonNullElse(shader, "unknown"))
                        : new Row("Shader", "", shader));
        return rows;
    }

    private static Row rowOf(ProbeReport.Value value) {
        String shown = Objects.requireNonNullElse(value.word(), Words.numbers(value.value()));
        return new Row(value.name(), shown + " from " + Origin.labelOf(value.source()));
    }

    private static Row rowOf(ProbeReport.Texture texture) {
        if (texture.file() == null) {
            return new Row(texture.slot(), "empty, so " + (texture.role().equals("normal") ? "flat" : "neutral"));
        }
        String upload = texture.format() == null
                ? "colour space unknown"
                : "uploaded as " + ("srgb".equals(texture.colorSpace()) ? "sRGB" : "linear") + " (" + texture.format()
                        + "), " + texture.width() + " × " + texture.height();
        String origin = Origin.labelOf(texture.source());
        return new Row(
                texture.slot(),
                upload + ", " + (texture.source().equals(Origin.DROPPED_TEXTURE.id()) ? origin : "from " + origin),
                texture.file());
    }

    private static List<Row> drawingRows(ProbeReport.SurfaceFacts surface) {
        ProbeReport.State state = surface.renderState();
        Double cutoff = state.cutoff();
        return List.of(
                new Row("Variant", surface.variant()),
                new Row(
                        "Passes",
                        surface.passes().stream().map(DrawPlan.Step::pass).collect(Collectors.joining(", "))),
                new Row(
                        "Render state",
                        state.alpha()
                                + (cutoff == null ? "" : " under " + Words.number(cutoff))
                                + (state.compare() == null ? "" : " by the test " + state.compare())
                                + (state.doubleSided() ? ", double sided" : ", back faces culled")
                                + (state.depthWrite() ? ", writes depth" : ", writes no depth")
                                + (state.mirrored() ? ", mirrored" : "")));
    }

    /** Its camera, sky, fog and lights, and the notes. */
    public static Section levelOf(ProbeReport report) {
        ProbeReport.CameraFacts camera = report.camera();
        ProbeReport.EnvironmentFacts sky = report.environment();
        Double orthoHeight = camera.orthoHeight();
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(
                "Camera",
                Objects.requireNonNullElse(camera.name(), "The view") + " at " + Words.numbers(camera.position())
                        + ", turned " + Words.numbers(camera.rotationDegrees()) + ", "
                        + (orthoHeight == null
                                ? Words.number(camera.fovDegrees()) + "°"
                                : Words.number(orthoHeight) + " m")
                        + " high, " + camera.view()));
        rows.add(new Row(
                "Sky",
                (sky.image() == null ? "procedural, " : "") + "intensity " + Words.number(sky.skyIntensity())
                        + ", exposure " + Words.number(sky.exposure()) + " stops"
                        + (sky.ambientOcclusion() ? ", ambient occlusion" : "") + (sky.bloom() ? ", bloom" : ""),
                sky.image()));
        rows.add(new Row("Fog", describe(report.fog())));
        report.lights().forEach(light -> rows.add(new Row("Light", describe(light))));
        if (report.lights().isEmpty() || report.lightsOmitted() > 0) {
            rows.add(new Row(
                    "Lights", report.lights().isEmpty() ? "none" : report.lightsOmitted() + " more are left out"));
        }
        if (report.omitted() > 0) {
            rows.add(new Row("Surfaces", report.omitted() + " more match, and are left out"));
        }
        report.notes().forEach(note -> rows.add(new Row("Note", note)));
        return new Section("Level", rows);
    }

    private static String describe(ProbeReport.FogFacts fog) {
        if (!fog.enabled()) {
            return "off";
        }
        return fog.mode() + " from " + Words.number(fog.start())
                + (fog.mode().equals("linear")
                        ? " to " + Words.number(fog.end()) + " m"
                        : " m, density " + Words.number(fog.density()))
                + ", colour " + Words.numbers(fog.color());
    }

    private static String describe(ProbeReport.LightFacts light) {
        Double range = light.range();
        return light.actor() + ": " + light.kind() + ", intensity " + Words.number(light.intensity()) + ", colour "
                + Words.numbers(light.color())
                + (range == null ? "" : ", range " + Words.number(range) + " m")
                + (light.shadows() ? ", shadows" : "")
                + (light.enabled() ? "" : ", disabled")
                + (light.hidden() ? ", hidden" : "");
    }

    /** The whole report as plain text. */
    public static List<String> linesOf(ProbeReport report) {
        List<String> lines = new ArrayList<>();
        for (ProbeReport.SurfaceFacts surface : report.surfaces()) {
            lines.add(titleOf(surface));
            sectionsOf(surface).forEach(section -> write(section, lines));
            lines.add("");
        }
        lines.add(report.level());
        write(levelOf(report), lines);
        return lines;
    }

    private static void write(Section section, List<String> lines) {
        lines.add("  " + section.title());
        for (Row row : section.rows()) {
            String file = row.file() == null ? "" : row.file() + (row.text().isEmpty() ? "" : ": ");
            lines.add("    " + row.label()
                    + " ".repeat(Math.max(1, 20 - row.label().length())) + file + row.text());
        }
    }
}
