package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import patina.material.CompiledShader;
import patina.render.texture.TextureBinding;
import patina.surface.Evaluator;

/**
 * A custom evaluator, and the macros that tell {@code material.glsl} how to fill its samples.
 *
 * @param file what a finding about it names
 */
public record Composition(String file, Evaluator evaluator, List<String> macros) {
    /** Of a material that has an evaluator. */
    static Composition of(CompiledShader shader, List<TextureBinding> textures) {
        List<String> macros = new ArrayList<>(List.of("EVALUATOR"));
        textures.forEach(binding -> macros.add("SAMPLE_" + binding.sample()));
        for (TextureBinding.Use use : List.of(TextureBinding.Use.BASE_COLOR, TextureBinding.Use.NORMAL)) {
            textures.stream()
                    .filter(binding -> binding.use() == use)
                    .findFirst()
                    .ifPresent(binding -> macros.add(use + "_SAMPLE " + binding.sample()));
        }
        return new Composition(shader.evaluatorFile(), shader.evaluator(), List.copyOf(macros));
    }
}
