package patina.material;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import patina.asset.AssetRef;

/** One parameter or texture slot, as a place in a definition that may or may not hold a value. */
public sealed interface MaterialField<T> {
    String name();

    /** The value that the definition itself sets. */
    Optional<T> in(MaterialDefinition definition);

    /** The definition with this field set, or with an empty value unset. */
    MaterialDefinition with(MaterialDefinition definition, Optional<T> value);

    record Param(String name) implements MaterialField<ParamValue> {
        @Override
        public Optional<ParamValue> in(MaterialDefinition definition) {
            return Optional.ofNullable(definition.params().get(name));
        }

        @Override
        public MaterialDefinition with(MaterialDefinition definition, Optional<ParamValue> value) {
            return definition.withValues(changed(definition.params(), name, value), definition.textures());
        }
    }

    record Texture(String name) implements MaterialField<AssetRef> {
        @Override
        public Optional<AssetRef> in(MaterialDefinition definition) {
            return Optional.ofNullable(definition.textures().get(name));
        }

        @Override
        public MaterialDefinition with(MaterialDefinition definition, Optional<AssetRef> value) {
            return definition.withValues(definition.params(), changed(definition.textures(), name, value));
        }
    }

    private static <T> Map<String, T> changed(Map<String, T> values, String name, Optional<T> value) {
        Map<String, T> changed = new LinkedHashMap<>(values);
        changed.compute(name, (key, old) -> value.orElse(null));
        return changed;
    }
}
