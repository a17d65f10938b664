package patina.render.variant;

import java.util.List;
import java.util.Locale;
import patina.render.gl.Recipe;

/** The programs that draw no surface. As a rule the vertex shader of one makes a quad of its own. */
public enum ScreenProgram {
    SKY("screen.vert", "background.frag"),
    SKY_IMAGE("screen.vert", "background_image.frag"),
    SKY_FILTER("screen.vert", "prefilter.frag"),
    OCCLUSION("screen.vert", "occlusion.frag"),
    OCCLUSION_BLUR("screen.vert", "occlusion_blur.frag"),
    BLOOM_EXCESS("screen.vert", "bloom_excess.frag"),
    BLOOM_DOWN("screen.vert", "bloom_down.frag"),
    BLOOM_UP("screen.vert", "bloom_up.frag"),
    DEVELOP("screen.vert", "develop.frag"),
    DEVELOP_SAMPLES("screen.vert", "develop_samples.frag"),
    GRID("grid.vert", "grid.frag"),
    PLAN_GRID("plan.vert", "grid.frag"),
    TRACE_COPY("screen.vert", "trace/copy.frag"),
    TRACE_SKY("screen.vert", "trace/sky.frag"),
    TRACE_SEPARATE("screen.vert", "trace/filter.frag", "SEPARATE"),
    TRACE_SMOOTH("screen.vert", "trace/filter.frag", "SMOOTH"),
    TRACE_COMBINE("screen.vert", "trace/filter.frag"),
    EVERY_SAMPLER("nowhere.vert", "every_sampler.frag"),
    VEIL("screen.vert", "flat.frag"),
    EDGES("edge.vert", "flat.frag"),
    OUTLINE("screen.vert", "outline.frag");

    private final String vertexFile;
    private final String fragmentFile;

    /** Separated by commas. */
    private final String macros;

    ScreenProgram(String vertexFile, String fragmentFile, String... macros) {
        this.vertexFile = vertexFile;
        this.fragmentFile = fragmentFile;
        this.macros = String.join(",", macros);
    }

    public Recipe recipe() {
        String key = name().toLowerCase(Locale.ROOT).replace('_', '-') + ":Screen";
        return new Recipe(
                key, vertexFile, fragmentFile, macros.isEmpty() ? List.of() : List.of(macros.split(",", -1)), "");
    }
}
