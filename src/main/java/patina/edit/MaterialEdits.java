package patina.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialField;
import patina.material.MaterialInstance;
import patina.material.RenderState;
import patina.material.ShaderSchema;
import patina.material.TextureRole;
import patina.project.Catalog;
import patina.project.MaterialChange;
import patina.project.SceneUsage;

/**
 * What the material editor can ask and do about a draft's subjects, all of them at once.
 *
 * @param catalog with the draft's changes in it
 */
public record MaterialEdits(MaterialDraft draft, Catalog catalog) {
    public List<MaterialDefinition> definitions() {
        return draft.subjects().stream().map(draft::valueOf).toList();
    }

    public boolean allInstances() {
        return definitions().stream().allMatch(MaterialInstance.class::isInstance);
    }

    public boolean anyInstance() {
        return definitions().stream().anyMatch(MaterialInstance.class::isInstance);
    }

    /** The parameters and slots that every subject's shader has. None, if a base or a shader is unresolved. */
    public ShaderSchema commonSchema() {
        List<ShaderSchema> schemas = definitions().stream()
                .map(definition -> catalog.baseOf(definition)
                        .flatMap(catalog::schemaOf)
                        .orElse(new ShaderSchema(null, List.of(), List.of())))
                .toList();
        ShaderSchema first = schemas.get(0);
        return new ShaderSchema(
                first.evaluator(),
                first.stock(),
                first.params().stream()
                        .filter(param -> schemas.stream()
                                .allMatch(schema -> schema.params().contains(param)))
                        .toList(),
                first.textures().stream()
                        .filter(slot -> schemas.stream()
                                .allMatch(schema -> schema.textures().contains(slot)))
                        .toList());
    }

    /** The definition's own value, or else its base's. Empty means the schema's default. */
    public <T> Optional<T> effective(MaterialDefinition definition, MaterialField<T> field) {
        return field.in(definition).or(() -> catalog.baseOf(definition).flatMap(field::in));
    }

    /** The subjects, each after the change. */
    public Map<AssetRef, MaterialDefinition> each(UnaryOperator<MaterialDefinition> change) {
        return draft.subjects().stream()
                .collect(Collectors.toMap(Function.identity(), subject -> change.apply(draft.valueOf(subject))));
    }

    /** Sets a field from the value that each subject shows now, so that changing one component keeps the others. */
    public <T> Map<AssetRef, MaterialDefinition> set(MaterialField<T> field, UnaryOperator<Optional<T>> change) {
        return each(definition -> field.with(definition, change.apply(effective(definition, field))));
    }

    /** Checks or unchecks the override box of the instances. A Material that is edited with them has none. */
    public <T> Map<AssetRef, MaterialDefinition> override(MaterialField<T> field, UnaryOperator<Optional<T>> change) {
        return each(definition -> definition instanceof MaterialInstance
                ? field.with(definition, change.apply(effective(definition, field)))
                : definition);
    }

    public Map<AssetRef, MaterialDefinition> withRenderState(UnaryOperator<RenderState> change) {
        return each(definition -> definition instanceof Material base
                ? new Material(base.shader(), change.apply(base.renderState()), base.params(), base.textures())
                : definition);
    }

    /** Empty is the standard shader. Values that the new shader lacks are kept, and reported once saved. */
    public Map<AssetRef, MaterialDefinition> withShader(Optional<AssetEntry> schema) {
        return each(definition -> definition instanceof Material base
                ? new Material(
                        schema.map(AssetEntry::ref).orElse(null), base.renderState(), base.params(), base.textures())
                : definition);
    }

    public Map<AssetRef, MaterialDefinition> withoutOverrides() {
        return each(definition ->
                definition instanceof MaterialInstance ? definition.withValues(Map.of(), Map.of()) : definition);
    }

    /** Whether the asset can be a base. It must be a Material both in the draft and on disk, so never an instance. */
    public boolean canBeBase(AssetEntry asset) {
        return asset.kind() == AssetKind.MATERIAL
                && catalog.material(asset.ref())
                        .filter(Material.class::isInstance)
                        .isPresent();
    }

    /** Overrides that the new base's shader lacks are kept, and reported once saved. */
    public Map<AssetRef, MaterialDefinition> withBase(AssetEntry base) {
        if (!canBeBase(base)) {
            throw new IllegalArgumentException(base.path() + " is no Material, so it cannot be a base");
        }
        return each(definition -> definition instanceof MaterialInstance
                ? new MaterialInstance(base.ref(), definition.params(), definition.textures())
                : definition);
    }

    /** Each instance becomes a Material that looks the same and no longer follows its base. */
    public Map<AssetRef, MaterialDefinition> flattened() {
        return each(definition -> catalog.baseOf(definition)
                .map(base -> base.overlaidWith(definition))
                .orElse(definition));
    }

    /** Moves the overrides of the only subject into its base, which joins the draft. */
    public Map<AssetRef, MaterialDefinition> pushedToBase() {
        AssetRef subject = draft.subjects().get(0);
        if (!(draft.valueOf(subject) instanceof MaterialInstance instance)
                || catalog.baseOf(instance).isEmpty()) {
            return Map.of();
        }
        Optional<AssetEntry> entry = catalog.registry().find(instance.base());
        AssetRef base = draft.materials().stream()
                .filter(known -> catalog.registry().find(known).equals(entry))
                .findFirst()
                .orElse(entry.orElseThrow().ref());
        draft.include(base, catalog.baseOf(instance).orElseThrow());
        return Map.of(
                base, draft.valueOf(base).overlaidWith(instance), subject, instance.withValues(Map.of(), Map.of()));
    }

    /** Why the draft cannot be saved, if it cannot. Faults that the files had already do not stand in the way. */
    public Optional<String> obstacleToSaving() {
        if (!draft.conflicts().isEmpty()) {
            return Optional.of(catalog.nameOf(draft.conflicts().iterator().next())
                    + " has changed on disk since you began to edit it.");
        }
        return draft.changes().stream()
                .filter(change -> catalog.onDisk().material(change.material()).isEmpty())
                .map(change -> "The file " + change.material().path()
                        + " is gone or cannot be read. Restore it, or keep your work with Save a Copy in the ⋯ menu.")
                .findFirst()
                .or(() -> draft.changes().stream().flatMap(this::newFaults).findFirst());
    }

    private Stream<String> newFaults(MaterialChange change) {
        Set<String> old = faultsOf(change.before()).collect(Collectors.toSet());
        return faultsOf(change.after()).filter(fault -> !old.contains(fault));
    }

    private Stream<String> faultsOf(MaterialDefinition definition) {
        ShaderSchema schema =
                catalog.baseOf(definition).flatMap(catalog::schemaOf).orElse(null);
        if (schema == null) {
            return Stream.of("The base or the shader is unresolved, or the base is an instance.");
        }
        Stream<String> values = schema.settableParams().stream()
                .filter(param -> definition.params().get(param.name()) != null
                        && !param.allows(definition.params().get(param.name())))
                .map(param -> "`" + param.name() + "` has a value that the shader does not allow.");
        Stream<String> textures = definition.textures().values().stream()
                .filter(ref -> catalog.texture(ref, TextureRole.COLOR).isEmpty())
                .map(ref -> "The texture `" + ref.path() + "` is missing.");
        return Stream.concat(values, textures);
    }

    /** The instances that follow a material which the draft edits. */
    public List<AssetEntry> reachedInstances() {
        Set<AssetEntry> edited = editedEntries();
        return catalog.registry().entries().stream()
                .filter(entry -> entry.kind() == AssetKind.INSTANCE
                        && !edited.contains(entry)
                        && catalog.material(entry.ref()).orElse(null) instanceof MaterialInstance instance
                        && catalog.registry()
                                .find(instance.base())
                                .filter(edited::contains)
                                .isPresent())
                .toList();
    }

    /** The surfaces of the open level that show an edited material, or an instance of one. */
    public int reachedSurfaces(SceneUsage usage) {
        Map<AssetEntry, Integer> counts = usage.materialCounts(catalog.registry());
        return Stream.concat(editedEntries().stream(), reachedInstances().stream())
                .mapToInt(entry -> counts.getOrDefault(entry, 0))
                .sum();
    }

    private Set<AssetEntry> editedEntries() {
        return Stream.concat(draft.subjects().stream(), draft.changes().stream().map(MaterialChange::material))
                .flatMap(ref -> catalog.registry().find(ref).stream())
                .collect(Collectors.toSet());
    }
}
