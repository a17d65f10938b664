package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.material.CompiledShader;
import patina.material.ResolvedMaterial;
import patina.render.texture.TextureBinding;
import patina.surface.Evaluator;

/**
 * A custom evaluator, and the macros that tell {@code material.glsl} how to fill its samples.
 *
 * @param file what a finding about it names
 */
public record Composition(String file, Evaluator evaluator, List<String> macros) {
    /** Null for a material that a built-in shader draws. */
    static @Nullable Composition of(ResolvedMaterial material) {
        CompiledShader shader = material.shader();
        if (shader == null) {
            return null;
        }
        List<FilledSlot> slots = FilledSlot.allOf(material);
        List<String> macros = new ArrayList<>(List.of("EVALUATOR"));
        slots.forEach(slot -> macros.add("SAMPLE_" + slot.sample()));
        for (TextureBinding.Use use : List.of(TextureBinding.Use.BASE_COLOR, TextureBinding.Use.NORMAL)) {
            slots.stream()
                    .filter(slot -> slot.use() == use)
                    .findFirst()
                    .ifPresent(slot -> macros.add(use + "_SAMPLE " + slot.sample()));
        }
        return new Composition(shader.evaluatorFile(), shader.evaluator(), List.copyOf(macros));
    }

    /** What stands for the samples in a variant's key, such as {@code Tex0} and, for the base colour's, {@code Base0}. */
    public List<String> words() {
        return macros.stream()
                .skip(1)
                .map(macro -> macro.replace("BASE_COLOR_SAMPLE ", "Base")
                        .replace("NORMAL_SAMPLE ", "Nor")
                        .replace("SAMPLE_", "Tex"))
                .toList();
    }
}
