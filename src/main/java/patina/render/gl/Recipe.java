package patina.render.gl;

import java.util.List;

/**
 * All that a program is compiled from.
 *
 * @param key its name for people: a shader, a colon, and words for what it is specialised for
 * @param evaluator the GLSL that {@code #include "evaluator"} stands for
 */
public record Recipe(String key, String vertexFile, String fragmentFile, List<String> macros, String evaluator) {
    public Recipe {
        macros = List.copyOf(macros);
    }
}
