package patina.render.variant;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.render.gl.Counters;
import patina.render.gl.Program;
import patina.render.gl.ProgramCache;
import patina.render.gl.Recipe;
import patina.render.stage.Composition;

/** The programs of one context, and the choice of which draws a surface when its own cannot. The context's thread. */
public final class Programs {
    /**
     * A surface that is not drawn with its own program.
     *
     * @param drawn null when no program is left to draw it with
     * @param refusal the driver's reason; null while the wanted one is only not ready
     */
    public record Substitution(
            Variant wanted,
            @Nullable Variant drawn,
            @Nullable String refusal) {}

    /** The program that draws a variant, and whether it will still be the one in the next frame. */
    public record Choice(@Nullable Program program, boolean lasting) {}

    private final Map<Recipe, Program> programs = new HashMap<>();

    /** Those among the programs that draw surfaces. */
    private final Set<Variant> variants = new LinkedHashSet<>();

    private final Map<Recipe, String> refusals = new LinkedHashMap<>();
    private final Map<Variant, Substitution> substitutions = new LinkedHashMap<>();
    private final ProgramCache cache;
    private final Counters counters;
    private final Consumer<Finding> findings;
    private BiPredicate<Variant, Boolean> readiness = (variant, draft) -> true;
    private Consumer<Recipe> onUse = recipe -> {};
    private long epoch;

    public Programs(ProgramCache cache, Counters counters, Consumer<Finding> findings) {
        this.cache = cache;
        this.counters = counters;
        this.findings = findings;
    }

    public ProgramCache cache() {
        return cache;
    }

    /** From now on a variant that is not ready, for a draft or for a full frame, is not waited for. */
    public void standInUnless(BiPredicate<Variant, Boolean> isReady) {
        readiness = isReady;
    }

    /** Tells of each program that is drawn with from now on, at least once. */
    public void watch(Consumer<Recipe> listener) {
        onUse = listener;
        epoch++;
    }

    /** While it stays the same, so does every lasting choice. */
    public long epoch() {
        return epoch;
    }

    /** Compiles it now if need be. Throws {@link Program.Refused}. */
    public Program get(Recipe recipe) {
        Program program = programs.get(recipe);
        if (program == null) {
            program = cache.obtain(recipe);
            programs.put(recipe, program);
            counters.programs.increment();
            counters.liveObjects.add(recipe.evaluator().isEmpty() ? 0 : 1);
        }
        onUse.accept(recipe);
        return program;
    }

    /** One that the caller keeps and closes. Throws {@link Program.Refused}. */
    public Program forCaller(Recipe recipe) {
        onUse.accept(recipe);
        return cache.obtain(recipe);
    }

    public Choice choose(Variant wanted, boolean draft) {
        boolean ready = readiness.test(wanted, draft);
        Program own = ready ? attempt(wanted) : null;
        if (own != null) {
            substitutions.remove(wanted);
            return new Choice(own, true);
        }
        String refusal = refusals.get(wanted.recipe());
        Variant drawn = null;
        for (Variant candidate : standInsFor(wanted, draft)) {
            if (attempt(candidate) != null) {
                drawn = candidate;
                break;
            }
        }
        substitutions.put(wanted, new Substitution(wanted, drawn, refusal));
        if (refusal != null) {
            report(wanted, drawn, refusal);
        }
        return new Choice(drawn == null ? null : attempt(drawn), false);
    }

    /** The nearest of those at hand, then the ones that are quick to compile. */
    private List<Variant> standInsFor(Variant wanted, boolean draft) {
        List<Variant> candidates = new ArrayList<>();
        variants.stream()
                .filter(other -> other.canStandInFor(wanted) && readiness.test(other, draft))
                .max(Comparator.comparingInt(Variant::size))
                .ifPresent(candidates::add);
        candidates.addAll(wanted.lastResorts());
        return candidates;
    }

    /** Null when the driver refuses it. */
    private @Nullable Program attempt(Variant variant) {
        Recipe recipe = variant.recipe();
        if (refusals.containsKey(recipe)) {
            return null;
        }
        try {
            Program program = get(recipe);
            variants.add(variant);
            return program;
        } catch (Program.Refused refused) {
            refuse(recipe, refused.reason());
            return null;
        }
    }

    private void report(Variant wanted, @Nullable Variant drawn, String refusal) {
        Composition composition = wanted.shading().composition();
        findings.accept(Finding.error(
                Code.DRIVER_REFUSED,
                composition == null ? Place.NOWHERE : Place.inFile(composition.file()),
                "The graphics driver refused the variant " + wanted.key() + " (" + refusal + "), so its surfaces are "
                        + (drawn == null ? "left out" : "drawn with a simpler one")
                        + ". Simplify the material, or update the driver."));
    }

    /** Notes what the driver has said, in this context or another. */
    public void refuse(Recipe recipe, String reason) {
        refusals.put(recipe, reason);
    }

    /** The driver's reasons. */
    public Map<Recipe, String> refusals() {
        return Collections.unmodifiableMap(refusals);
    }

    /** Those that were made since the last call. */
    public List<Substitution> takeSubstitutions() {
        List<Substitution> made = List.copyOf(substitutions.values());
        substitutions.clear();
        return made;
    }

    /** Deletes the programs of those recipes, and forgets their refusals. */
    public void forget(Predicate<Recipe> gone) {
        variants.removeIf(variant -> gone.test(variant.recipe()));
        refusals.keySet().removeIf(gone);
        for (Recipe recipe : programs.keySet().stream().filter(gone).toList()) {
            Objects.requireNonNull(programs.remove(recipe)).close();
            counters.liveObjects.add(recipe.evaluator().isEmpty() ? 0 : -1);
        }
        epoch++;
    }
}
