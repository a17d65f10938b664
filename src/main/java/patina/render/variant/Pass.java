package patina.render.variant;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What {@code surface.frag} is asked to write, and with which effects.
 *
 * @param output {@code LIT} stands for the macro {@code OUTPUT_LIT}
 */
public record Pass(String output, Set<Effect> effects) {
    /** White wherever a surface is, holes excepted: for depth, shadows and masks. */
    public static final Pass COVERAGE = new Pass("COVERAGE", Set.of());

    /** The fields of a {@code Surface} as numbers, for export. */
    public static final Pass BAKED = new Pass("BAKED", Set.of());

    public Pass {
        Set<Effect> ordered = EnumSet.noneOf(Effect.class);
        ordered.addAll(effects);
        effects = Collections.unmodifiableSet(ordered);
    }

    boolean isLit() {
        return output.equals("LIT");
    }

    public boolean has(Effect effect) {
        return effects.contains(effect);
    }

    List<String> macros() {
        List<String> macros = new ArrayList<>(List.of("OUTPUT_" + output));
        effects.forEach(effect -> macros.add(effect.name()));
        return macros;
    }

    /** What stands for it in a variant's key. */
    List<String> words() {
        StringBuilder name = new StringBuilder();
        for (String part : output.split("_", -1)) {
            name.append(part.charAt(0)).append(part.substring(1).toLowerCase(Locale.ROOT));
        }
        List<String> words = new ArrayList<>(List.of(name.toString()));
        effects.forEach(effect -> words.add(effect.word()));
        return words;
    }
}
