package patina.probe;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.edit.Surfaces;
import patina.material.Channel;
import patina.material.Compare;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.project.Catalog;
import patina.scene.Look;
import patina.scene.ModelRenderer;

/** Tells which layer each value of a surface's resolved material came from. The values themselves are the renderer's. */
final class Provenance {
    private final Catalog catalog;
    private final ResolvedMaterial material;
    private final Look look;
    private final Map<String, ParamValue> block;
    private final boolean ofModel;
    private final @Nullable String modelFile;
    private final @Nullable MaterialDefinition own;
    private final @Nullable Material base;

    /** The file that holds {@link #own}: the level, for an inline one. */
    private final String ownFile;

    Provenance(Subject subject, ProbeScene in) {
        catalog = in.catalog();
        material = subject.material();
        look = Surfaces.lookOf(subject.id(), in.scene(), catalog);
        block = material.schema().accepted(in.blocks().reaching(subject.id()));
        ofModel = subject.item().draw() != null && look.material() == null;
        modelFile = subject.component() instanceof ModelRenderer renderer ? pathOf(renderer.model()) : null;
        if (look.material() instanceof MaterialRef ref) {
            own = catalog.material(ref.asset()).orElse(null);
            ownFile = pathOf(ref.asset());
        } else {
            own = look.material() instanceof MaterialDefinition inline ? inline : null;
            ownFile = in.level();
        }
        base = own == null ? null : catalog.baseOf(own).orElse(null);
    }

    private String pathOf(AssetRef ref) {
        return catalog.fileOf(ref).orElse(ref.path());
    }

    @Nullable
    String materialFile() {
        return look.material() instanceof MaterialRef ? ownFile : null;
    }

    @Nullable
    String baseFile() {
        return own instanceof MaterialInstance instance ? pathOf(instance.base()) : materialFile();
    }

    String kind() {
        if (own == null) {
            return material.unresolved() ? "missing" : ofModel ? "source" : "default";
        }
        return materialFile() == null ? "inline" : own instanceof MaterialInstance ? "instance" : "material";
    }

    Optional<AssetRef> schema() {
        return Optional.ofNullable(base).map(Material::shader);
    }

    @Nullable
    String shader() {
        return schema().map(this::pathOf).orElse(base == null && material.unresolved() ? null : Standard.NAME);
    }

    /** What stands between the surface and its material, if the checker shows. */
    String whyUnresolved() {
        if (own == null) {
            return "Its material " + ownFile + " is missing or cannot be read.";
        }
        return base == null
                ? "The base of its instance, " + baseFile() + ", is missing, broken or an instance itself."
                : "Its shader " + shader() + " is missing, or has never compiled.";
    }

    /** None for the checker, which has no values. */
    List<ProbeReport.Value> values() {
        return material.unresolved()
                ? List.of()
                : material.schema().settableParams().stream()
                        .map(param -> valueOf(param.name(), param.kind()))
                        .toList();
    }

    private ProbeReport.Value valueOf(String name, ParamKind kind) {
        Origin origin = block.containsKey(name)
                ? Origin.PROPERTY_BLOCK
                : originOf(
                        material.params().containsKey(name),
                        layer -> material.schema().accepted(layer.params()).containsKey(name));
        ParamValue value = material.param(name);
        return new ProbeReport.Value(name, value.numbers(), wordFor(value, kind), origin.id(), fileOf(origin));
    }

    private static @Nullable String wordFor(ParamValue value, ParamKind kind) {
        return switch (kind) {
            case SWITCH -> String.valueOf(value.get(0) >= 0.5);
            case COMPARE -> Compare.of(value).map(Encode::word).orElse(null);
            case CHANNEL -> Channel.of(value).map(Encode::word).orElse(null);
            case FLOAT, VEC2, VEC3, VEC4, COLOR -> null;
        };
    }

    Origin originOf(ShaderSchema.TextureSlot slot) {
        AssetRef dropped = droppedOn(slot);
        return dropped != null && catalog.texture(dropped, slot.role()).isPresent()
                ? Origin.DROPPED_TEXTURE
                : originOf(
                        material.textures().containsKey(slot.name()),
                        layer -> slot.valueIn(layer.textures())
                                .flatMap(ref -> catalog.texture(ref, slot.role()))
                                .isPresent());
    }

    private @Nullable AssetRef droppedOn(ShaderSchema.TextureSlot slot) {
        return material.schema().baseColorSlot().equals(Optional.of(slot)) ? look.texture() : null;
    }

    private Origin originOf(boolean isSet, Predicate<MaterialDefinition> sets) {
        if (!isSet) {
            return Origin.SCHEMA_DEFAULT;
        }
        if (own == null) {
            return ofModel ? Origin.MODEL : Origin.DEFAULT_MATERIAL;
        }
        return own instanceof MaterialInstance && sets.test(own) ? Origin.INSTANCE : Origin.MATERIAL;
    }

    private @Nullable String fileOf(Origin origin) {
        return switch (origin) {
            case INSTANCE -> ownFile;
            case MATERIAL -> own instanceof MaterialInstance ? baseFile() : ownFile;
            case MODEL -> modelFile;
            case SCHEMA_DEFAULT -> schema().map(this::pathOf).orElse(null);
            case PROPERTY_BLOCK, DROPPED_TEXTURE, DEFAULT_MATERIAL -> null;
        };
    }

    /** The paths that some layer names for the slot, and that lead to no image. */
    List<String> missingIn(ShaderSchema.TextureSlot slot) {
        return Stream.concat(
                        Stream.ofNullable(droppedOn(slot)),
                        Stream.concat(Stream.ofNullable(own), Stream.<MaterialDefinition>ofNullable(base))
                                .flatMap(layer -> slot.valueIn(layer.textures()).stream()))
                .filter(ref -> catalog.texture(ref, slot.role()).isEmpty())
                .map(AssetRef::path)
                .distinct()
                .toList();
    }
}
