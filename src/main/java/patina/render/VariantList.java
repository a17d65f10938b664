package patina.render;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.render.gl.Recipe;
import patina.render.stage.Composition;
import patina.render.stage.DrawnSurface;
import patina.render.trace.PathRecipe;
import patina.render.variant.Pass;
import patina.render.variant.ScreenProgram;
import patina.render.variant.Variant;
import patina.scene.Actor;
import patina.surface.Evaluator;

/**
 * The programs that some scenes and assets can be drawn with, worked out with no GPU by the functions that the renderer
 * asks. Filled on one thread, and then only read.
 */
public final class VariantList {
    /** How many ways of sampling and blending are rehearsed for one variant. */
    private static final int MAX_REHEARSALS = 4;

    private final Map<Recipe, Entry> entries = new LinkedHashMap<>();

    /** One program, and what needs it. */
    public static final class Entry {
        final Recipe recipe;
        final Map<List<Object>, Rehearsal> rehearsals = new LinkedHashMap<>();
        private final Set<VariantUse> uses = EnumSet.noneOf(VariantUse.class);
        private final Set<String> files = new LinkedHashSet<>();

        private @Nullable String evaluatorFile;

        private Entry(Recipe recipe) {
            this.recipe = recipe;
        }

        private void addRehearsal(List<Object> manner, Rehearsal rehearsal) {
            if (rehearsals.size() < MAX_REHEARSALS) {
                rehearsals.putIfAbsent(manner, rehearsal);
            }
        }

        public String key() {
            return recipe.key();
        }

        /** Never empty, and the most pressing first. */
        public List<VariantUse> uses() {
            return List.copyOf(uses);
        }

        /** The project files that need it. None for what every project needs. */
        public List<String> files() {
            return List.copyOf(files);
        }

        /** The evaluator's file, for a variant that has one. */
        public Optional<String> evaluatorFile() {
            return Optional.ofNullable(evaluatorFile);
        }
    }

    /** In the order of their keys. */
    public List<Entry> entries() {
        return entries.values().stream()
                .sorted(Comparator.comparing(Entry::key))
                .toList();
    }

    /** In the order in which they were first needed. */
    Collection<Entry> inOrderAdded() {
        return entries.values();
    }

    Optional<Entry> find(Recipe recipe) {
        return Optional.ofNullable(entries.get(recipe));
    }

    /** An expanded scene as the viewport draws it, in every view mode and quality. */
    void addLevel(String file, Survey survey) {
        add(file, survey, ViewMode.LIT, true, VariantUse.DRAFT);
        add(file, survey, ViewMode.LIT, false, VariantUse.LEVEL);
        addTraced(file, survey);
        for (ViewMode mode : ViewMode.values()) {
            if (mode != ViewMode.LIT) {
                add(file, survey, mode, true, VariantUse.VIEW_MODE);
                add(file, survey, mode, false, VariantUse.VIEW_MODE);
            }
        }
    }

    /** One program traces a whole scene. A driver takes the compute form or the fragment form. */
    void addTraced(String file, Survey survey) {
        List<Evaluator> evaluators = PathRecipe.evaluatorsOf(
                survey.surfaces().stream().filter(surface -> !surface.deforms()).map(DrawnSurface::material));
        add(file, PathRecipe.of(evaluators, false), VariantUse.TRACED);
        add(file, PathRecipe.of(evaluators, true), VariantUse.TRACED);
    }

    /** {@code file} is empty for what no file is the cause of. */
    void add(String file, Survey survey, ViewMode mode, boolean draft, VariantUse use) {
        List<Actor> lights = Rehearsal.lightsLike(survey.lights());
        for (Pass pass : Passes.all(survey.environment(), survey.lights(), mode, draft)) {
            for (DrawnSurface surface : survey.surfaces()) {
                Variant variant = Variant.of(pass, surface.shading());
                boolean covers = pass.equals(Pass.COVERAGE);
                Entry entry = add(file, variant, covers ? VariantUse.SHADOW : use);
                if (variant.isSlowToCompile()) {
                    entry.addRehearsal(
                            Rehearsal.mannerOf(surface.material()),
                            new Rehearsal(surface, survey.environment(), lights, survey.assets(), false));
                } else if (covers && use == VariantUse.LEVEL) {
                    // Outlines draw the same programs into a mask, for which llvmpipe compiles them four times more.
                    add("", ScreenProgram.OUTLINE.recipe(), VariantUse.SCREEN)
                            .addRehearsal(
                                    List.of(variant),
                                    new Rehearsal(surface, survey.environment(), lights, survey.assets(), true));
                }
                variant.lastResorts().forEach(standIn -> add(file, standIn, VariantUse.STAND_IN));
            }
        }
    }

    /** Takes over the entries of another list, as what those files need. */
    void addAll(VariantList other, Set<String> files) {
        for (Entry theirs : other.entries.values()) {
            Entry ours = entries.computeIfAbsent(theirs.recipe, Entry::new);
            ours.uses.addAll(theirs.uses);
            ours.files.addAll(files);
            ours.files.remove("");
            ours.evaluatorFile = theirs.evaluatorFile;
            theirs.rehearsals.forEach(ours::addRehearsal);
        }
    }

    Entry add(String file, Variant variant, VariantUse use) {
        Entry entry = add(file, variant.recipe(), use);
        Composition composition = variant.shading().composition();
        entry.evaluatorFile = composition == null ? null : composition.file();
        return entry;
    }

    Entry add(String file, Recipe recipe, VariantUse use) {
        Entry entry = entries.computeIfAbsent(recipe, Entry::new);
        entry.uses.add(use);
        if (!file.isEmpty()) {
            entry.files.add(file);
        }
        return entry;
    }
}
