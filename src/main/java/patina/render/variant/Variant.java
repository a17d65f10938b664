package patina.render.variant;

import java.util.List;
import patina.render.gl.Recipe;
import patina.render.stage.Composition;
import patina.render.stage.Feature;
import patina.render.stage.Shading;

/** One program for surfaces: a shading in a pass. */
public record Variant(Pass pass, Shading shading) {
    private static final String SHADERS = "assets/shaders/";

    /** The one that draws such a surface in that pass, which may ignore most of what the surface has. */
    public static Variant of(Pass pass, Shading surface) {
        return new Variant(pass, pass.equals(Pass.COVERAGE) ? surface.coverage() : surface);
    }

    /** Such as {@code standard:Lit,Sun,Ski,Tan,Nor}: the shader, then the pass with its effects, then the features. */
    public String key() {
        String shader = "standard";
        List<String> words = pass.words();
        for (Feature feature : shading.features()) {
            if (feature.need() == Feature.Need.SHADER) {
                shader = feature.word();
            } else {
                words.add(feature.word());
            }
        }
        Composition composition = shading.composition();
        if (composition != null) {
            String file = composition.file();
            shader = file.startsWith(SHADERS) ? file.substring(SHADERS.length()) : file;
            words.addAll(composition.words());
        }
        return shader + ":" + String.join(",", words);
    }

    public Recipe recipe() {
        List<String> macros = pass.macros();
        shading.features().forEach(feature -> macros.add(feature.name()));
        Composition composition = shading.composition();
        if (composition != null) {
            macros.addAll(composition.macros());
        }
        String evaluator = composition == null ? "" : composition.evaluator().glsl();
        return new Recipe(key(), "surface.vert", "surface.frag", macros, evaluator);
    }
}
