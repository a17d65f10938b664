package patina.render.stage;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.material.ResolvedMaterial;

/** A material on a geometry, as far as it decides the program. An immutable value that is quick to look up. */
public final class Shading {
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final @Nullable Composition composition;
    private final int hash;

    public Shading(Set<Feature> features, @Nullable Composition composition) {
        this.features.addAll(features);
        this.composition = composition;
        hash = Objects.hash(this.features, composition);
    }

    /** Of a {@link Features#drawable} material. */
    public static Shading of(ResolvedMaterial material, Set<Feature> geometry) {
        return new Shading(Features.combined(Features.ofMaterial(material), geometry), Composition.of(material));
    }

    /** In the order of their declaration. */
    public Set<Feature> features() {
        return Collections.unmodifiableSet(features);
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    /** Null for a built-in shader. */
    public @Nullable Composition composition() {
        return composition;
    }

    /** What is left of it for a pass that only asks where the surface is. */
    public Shading coverage() {
        boolean holes = has(Feature.CUTOUT);
        Set<Feature> kept = new HashSet<>(features);
        kept.removeIf(
                feature -> feature.scope() == Feature.Scope.LOOK || (feature.scope() == Feature.Scope.HOLES && !holes));
        return new Shading(kept, holes ? composition : null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shading that
                && hash == that.hash
                && features.equals(that.features)
                && Objects.equals(composition, that.composition);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
