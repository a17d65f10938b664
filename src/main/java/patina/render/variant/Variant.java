package patina.render.variant;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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

    /** Lighting takes nearly all of a compiler's time. Any other variant is compiled by the frame that needs it. */
    public boolean isSlowToCompile() {
        return pass.isLit() && !pass.has(Effect.SKETCH);
    }

    /** Whether this is that one without some of its optional features and effects. */
    boolean canStandInFor(Variant wanted) {
        return !equals(wanted)
                && wanted.shading.features().containsAll(shading.features())
                && wanted.pass.effects().containsAll(pass.effects())
                && bare().equals(wanted.bare());
    }

    /** Of two that can stand in for a third, the larger is the nearer. */
    int size() {
        return shading.features().size() + pass.effects().size();
    }

    private Variant bare() {
        return new Variant(
                new Pass(pass.output(), Set.of()),
                new Shading(featuresThat(feature -> feature.need() != Feature.Need.OPTIONAL), shading.composition()));
    }

    private Set<Feature> featuresThat(Predicate<Feature> kept) {
        return shading.features().stream().filter(kept).collect(Collectors.toCollection(HashSet::new));
    }

    /** What draws a lit surface when nothing nearer is at hand: its sketch, or if the driver refuses that a checker's. */
    public List<Variant> lastResorts() {
        if (!isSlowToCompile()) {
            return List.of();
        }
        Pass sketch = new Pass(pass.output(), Set.of(Effect.SKETCH));
        Set<Feature> checker = featuresThat(feature -> feature.scope() == Feature.Scope.PLACE);
        checker.add(Feature.CHECKER);
        return List.of(new Variant(sketch, bare().shading), new Variant(sketch, new Shading(checker, null)));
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
