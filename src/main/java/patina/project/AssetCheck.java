package patina.project;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Mentions;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.finding.Spelling;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.MaterialResolver;
import patina.material.Renames;
import patina.material.ShaderSchema;
import patina.material.TextureRole;

/** The findings of the assets in one catalog. Safe to share between threads. */
public final class AssetCheck {
    private final Catalog catalog;
    private final Map<AssetEntry, List<Finding>> ownFindings = new ConcurrentHashMap<>();

    AssetCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Of every asset. The content of a level, or of a model that is not loaded, is not looked at. */
    public List<Finding> all() {
        return Stream.concat(
                        Stream.concat(catalog.scan().findings().stream(), StrandedSidecars.findings(catalog.scan())),
                        catalog.registry().entries().stream().flatMap(entry -> of(entry).stream()))
                .distinct()
                .toList();
    }

    /** What is wrong in this file, a reference that leads nowhere included. */
    public List<Finding> of(AssetEntry entry) {
        return ownFindings.computeIfAbsent(entry, this::inspect);
    }

    /** Of these assets and of everything that they need. */
    public List<Finding> withDependencies(Collection<AssetRef> refs) {
        return reachedFrom(refs).stream().flatMap(entry -> of(entry).stream()).toList();
    }

    /** These assets, and everything that they need. */
    Set<AssetEntry> reachedFrom(Collection<AssetRef> refs) {
        Set<AssetEntry> reached = new LinkedHashSet<>();
        Deque<AssetRef> pending = new ArrayDeque<>(refs);
        while (!pending.isEmpty()) {
            catalog.registry()
                    .find(pending.remove())
                    .filter(reached::add)
                    .ifPresent(entry -> dependenciesOf(entry).forEach(dependency -> pending.add(dependency.ref())));
        }
        return reached;
    }

    public List<Dependency> dependenciesOf(AssetEntry entry) {
        return catalog.file(entry)
                .contentAs(MaterialDefinition.class)
                .map(Dependency::of)
                .or(() -> catalog.prefab(entry.ref())
                        .map(prefab -> List.copyOf(LevelCheck.directDependencies(SceneUsage.of(prefab.scene())))))
                .orElse(List.of());
    }

    private List<Finding> inspect(AssetEntry entry) {
        ScannedFile file = catalog.file(entry);
        List<Finding> findings = new ArrayList<>(file.findings());
        if (!entry.idStored() && findings.stream().noneMatch(Finding::isError)) {
            findings.add(Finding.warning(
                    Code.TYPED_FORM,
                    Place.inFile(entry.path()),
                    "The file has no stored id, so moving it would break references to it. Saving or importing"
                            + " it, or saving a new use of it, stores one."));
        }
        AssetEntry first = catalog.registry().withId(entry.id()).get(0);
        if (!first.equals(entry)) {
            findings.add(Finding.error(
                    Code.DUPLICATE_ID,
                    Place.inFile(entry.path()),
                    "The file has the same id as " + first.path()
                            + ". Give the copy a new id with the button in Problems, or remove its `id` field"
                            + (entry.kind().hasSidecar() ? ", in its .meta file." : ".")));
        }
        file.contentAs(MaterialDefinition.class)
                .ifPresent(definition -> findings.addAll(of(definition, file.mentions())));
        findings.addAll(catalog.shaders().findingsOf(entry, file));
        catalog.prefab(entry.ref())
                .ifPresent(prefab -> findings.addAll(LevelCheck.of(prefab, SceneUsage.of(prefab.scene()), catalog)));
        catalog.heightmaps()
                .failuresIn(entry)
                .filter(failure -> !findings.contains(failure))
                .forEach(findings::add);
        catalog.loadedModel(entry).ifPresent(model -> findings.addAll(model.findings()));
        if (catalog.loadedModel(entry).filter(LoadedModel::unstored).isPresent()) {
            findings.add(Finding.warning(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(entry.path() + AssetPaths.SIDECAR_SUFFIX),
                    "The model was reimported, but its slot ids are not stored, so assignments may be orphaned"
                            + " at the next start. Make the sidecar valid and writable."));
        }
        return List.copyOf(findings);
    }

    /** Of a material in a file of its own or inline. */
    List<Finding> of(MaterialDefinition definition, Mentions mentions) {
        List<Finding> findings = new ArrayList<>();
        catalog.baseOf(definition)
                .flatMap(catalog::schemaOf)
                .ifPresent(schema -> findings.addAll(colorSpaceMismatches(definition, schema, mentions)));
        Dependency.of(definition).forEach(dependency -> of(dependency, mentions).ifPresent(findings::add));
        if (definition instanceof MaterialInstance instance
                && catalog.material(instance.base()).orElse(null) instanceof MaterialInstance parent) {
            findings.add(Finding.error(
                    Code.INVALID_BASE,
                    mentions.of(instance.base()),
                    "The base `" + catalog.nameOf(instance.base())
                            + "` is an instance, and a base must be a Material. Use its base, `"
                            + catalog.nameOf(parent.base()) + "`, and copy the overrides."));
        }
        catalog.baseOf(definition).flatMap(catalog::schemaOf).ifPresent(schema -> {
            findings.addAll(MaterialResolver.misfits(definition, schema, mentions));
            findings.addAll(new Renames(schema).findings(definition, mentions));
        });
        return findings;
    }

    private List<Finding> colorSpaceMismatches(MaterialDefinition definition, ShaderSchema schema, Mentions mentions) {
        List<Finding> findings = new ArrayList<>();
        definition
                .textures()
                .forEach((name, ref) -> schema.textureKnownAs(name)
                        .ifPresent(slot -> catalog.texture(ref, slot.role())
                                .filter(texture -> texture.srgb() != (slot.role() == TextureRole.COLOR))
                                .ifPresent(texture -> findings.add(Finding.warning(
                                        Code.COLOR_SPACE_MISMATCH,
                                        mentions.ofName(name),
                                        "The slot `" + name + "` expects "
                                                + (texture.srgb() ? "linear" : "sRGB")
                                                + " texels, but the sidecar of "
                                                + texture.image().file() + " says "
                                                + (texture.srgb() ? "Srgb" : "Linear")
                                                + ", and the sidecar wins. Unless that"
                                                + " is meant, set its `color_space` to"
                                                + " Auto.")))));
        return findings;
    }

    /** What is wrong with one reference, if anything. */
    Optional<Finding> of(Dependency dependency, Mentions mentions) {
        AssetRef ref = dependency.ref();
        AssetEntry target = catalog.registry().find(ref).orElse(null);
        String subject = "The " + dependency.role() + " `" + (ref.path().isEmpty() ? ref.id() : ref.path()) + "` ";
        String fault = target == null ? whyMissing(dependency) : whyUnfit(dependency, target);
        if (fault != null) {
            return Optional.of(Finding.error(Code.UNRESOLVED_REFERENCE, mentions.of(ref), subject + fault));
        }
        if (target != null
                && !ref.path().isEmpty()
                && !catalog.registry().atPath(ref.path()).equals(Optional.of(target))) {
            return Optional.of(Finding.warning(
                    Code.STALE_PATH_HINT,
                    mentions.of(ref),
                    subject + "is now at " + target.path()
                            + ". It is found by its id; write the new path here to keep the file readable."));
        }
        return Optional.empty();
    }

    private @Nullable String whyUnfit(Dependency dependency, AssetEntry target) {
        if (dependency.kind() == AssetKind.TEXTURE
                && target.kind() == AssetKind.MODEL
                && !dependency.ref().subasset().isEmpty()) {
            return catalog.texture(dependency.ref(), TextureRole.COLOR).isPresent()
                    ? null
                    : "is not in that model any more, or the model cannot be read. Pick the texture again.";
        }
        if (target.kind() != AssetKind.UNKNOWN && !dependency.fits(target)) {
            return "is a " + target.kind().label() + ", not a "
                    + dependency.kind().label() + ". Refer to a "
                    + dependency.kind().label() + " instead.";
        }
        boolean usable = target.kind().hasSidecar()
                || target.kind() == AssetKind.LEVEL
                || catalog.file(target).lastGood() != null;
        return usable ? null : "cannot be used because of the errors in " + target.path() + ". Correct those.";
    }

    private String whyMissing(Dependency dependency) {
        AssetRef ref = dependency.ref();
        AssetId id = ref.id();
        if (id != null && !catalog.registry().withId(id).isEmpty()) {
            return "has no subasset `" + ref.subasset() + "`. Assign it again, or remove the `sub` field.";
        }
        if (id != null) {
            return catalog.registry().atPath(ref.path()).isPresent()
                    ? "is not the file that is at that path now, which lacks the id " + id
                            + ". Restore that id, or assign the file again."
                    : "is missing: no file has the id " + id + ". Restore the file, or assign another.";
        }
        List<String> candidates = catalog.registry().entries().stream()
                .filter(dependency::fits)
                .map(AssetEntry::path)
                .toList();
        return "is not in the project's assets folder. "
                + Spelling.nearest(AssetPaths.tidy(ref.path()), candidates)
                        .map(path -> "Did you mean `" + path + "`?")
                        .orElse("Correct the path, or add the file.");
    }
}
