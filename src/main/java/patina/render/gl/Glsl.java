package patina.render.gl;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import patina.finding.Resources;

/**
 * Reads shader text from the resources, putting each {@code #include "file"} in place. {@code #include "evaluator"}
 * stands for the GLSL of a custom evaluator.
 */
final class Glsl {
    private static final Pattern INCLUDE = Pattern.compile("^#include \"(.+)\"", Pattern.MULTILINE);

    /** The files that were asked for, with all but the evaluator in place. Naming a cached program needs its whole text. */
    private static final Map<String, String> EXPANDED = new ConcurrentHashMap<>();

    private static final String EVALUATOR = "#include \"evaluator\"";

    private Glsl() {}

    static String source(String file, Collection<String> defines, String evaluator) {
        StringBuilder source = new StringBuilder(isCompute(file) ? "#version 430 core\n" : "#version 330 core\n");
        defines.forEach(define -> source.append("#define ").append(define).append('\n'));
        return source.append(EXPANDED.computeIfAbsent(file, Glsl::expand).replace(EVALUATOR, evaluator))
                .toString();
    }

    /** Such a file takes the place of a fragment shader, and its program has no other stage. */
    static boolean isCompute(String file) {
        return file.endsWith(".comp");
    }

    private static String expand(String file) {
        if (file.equals("evaluator")) {
            return EVALUATOR;
        }
        String text = Resources.text(Glsl.class, "/patina/render/" + file);
        return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(expand(include.group(1))));
    }
}
