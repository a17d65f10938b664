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
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Mentions;
import patina.asset.ProjectBounds;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.finding.Spelling;
import patina.material.Material;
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
    private final Map<AssetKind, List<String>> pathsByKind = new ConcurrentHashMap<>();
    private final Map<Dependency, Optional<String>> nearestPaths = new ConcurrentHashMap<>();

    AssetCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Of every asset. The content of a level, or of a model that is not loaded, is not looked at. */
    public List<Finding> all() {
        return Stream.concat(ofFolders(), catalog.registry().entries().stream().flatMap(entry -> of(entry).stream()))
                .distinct()
                .toList();
    }

    /** Of what lies among the assets and is none. */
    Stream<Finding> ofFolders() {
        return Stream.concat(catalog.scan().findings().stream(), StrandedSidecars.findings(catalog.scan()));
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
        return Stream.concat(
                        apartFromActors(entry).stream().map(Problem::finding),
                        catalog.prefab(entry.ref()).stream()
                                .flatMap(prefab ->
                                        LevelCheck.of(prefab, SceneUsage.of(prefab.scene()), catalog).stream()))
                .toList();
    }

    /** Leaves out the content of a prefab, which an open document may have changed. */
    List<Problem> apartFromActors(AssetEntry entry) {
        ScannedFile file = catalog.file(entry);
        List<Finding> findings = new ArrayList<>(file.findings());
        if (!entry.idStored() && findings.stream().noneMatch(Finding::isError)) {
            findings.add(Finding.warning(
                    Code.TYPED_FORM,
                    Place.inFile(entry.path()),
                    "The file has no stored id, so moving it would break references to it. Saving or importing"
                            + " it stores one, and `patina upgrade-project --apply` does so for every file."));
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

        findings.addAll(catalog.shaders().findingsOf(entry, file));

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
        return Stream.concat(
                        findings.stream().map(Problem::of),
                        file.contentAs(MaterialDefinition.class).stream()
                                .flatMap(definition -> of(definition, file.mentions()).stream()))
                .toList();
    }

    /** Of a material in a file of its own or inline. */
    List<Problem> of(MaterialDefinition definition, Mentions mentions) {
        List<Problem> problems = new ArrayList<>();
        for (Dependency dependency : Dependency.of(definition)) {
            of(dependency, mentions)
                    .ifPresent(finding -> problems.add(new Problem(finding, null, dependency, definition, null)));
        }
        if (definition instanceof MaterialInstance instance
                && catalog.material(instance.base()).orElse(null) instanceof MaterialInstance parent) {
            Finding finding = Finding.error(
                    Code.INVALID_BASE,
                    mentions.of(instance.base()),
                    "The base `" + catalog.nameOf(instance.base())
                            + "` is an instance, and a base must be a Material. "
                            + (catalog.material(parent.base()).orElse(null) instanceof Material
                                    ? "Use its base, `" + catalog.nameOf(parent.base()) + "`, and copy the overrides."
                                    : "Name a Material, and copy the overrides."));
            problems.add(new Problem(finding, null, null, definition, null));
        }
        catalog.baseOf(definition)
                .flatMap(catalog::schemaOf)
                .ifPresent(schema -> problems.addAll(ofValues(definition, schema, mentions)));
        return problems;
    }

    private List<Problem> ofValues(MaterialDefinition definition, ShaderSchema schema, Mentions mentions) {
        List<Problem> problems = new ArrayList<>();
        BiConsumer<String, MaterialDefinition> checkAlone =
                (name, alone) -> MaterialResolver.misfits(alone, schema, mentions)
                        .forEach(finding -> problems.add(new Problem(finding, null, null, definition, name)));
        definition
                .params()
                .forEach(
                        (name, value) -> checkAlone.accept(name, definition.withValues(Map.of(name, value), Map.of())));
        definition.textures().forEach((name, ref) -> {
            checkAlone.accept(name, definition.withValues(Map.of(), Map.of(name, ref)));
            schema.textureKnownAs(name)
                    .flatMap(slot -> colorSpaceMismatch(
                            "The slot `" + name + "`", slot.role(), ref, () -> mentions.ofName(name)))
                    .ifPresent(finding -> problems.add(new Problem(
                            finding,
                            null,
                            new Dependency(name + " texture", ref, AssetKind.TEXTURE),
                            definition,
                            name)));
        });
        Stream.of(
                        MaterialResolver.refusedBlend(definition, schema, mentions).stream(),
                        MaterialResolver.outOfRange(definition, schema, mentions),
                        MaterialResolver.unlikelyColors(definition, schema, mentions),
                        new Renames(schema).findings(definition, mentions).stream())
                .flatMap(Function.identity())
                .forEach(finding -> problems.add(new Problem(finding, null, null, definition, null)));
        return problems;
    }

    Optional<Finding> colorSpaceMismatch(String user, TextureRole role, AssetRef image, Supplier<Place> place) {
        return catalog.texture(image, role)
                .filter(texture -> texture.srgb() != (role == TextureRole.COLOR))
                .map(texture -> Finding.warning(
                        Code.COLOR_SPACE_MISMATCH,
                        place.get(),
                        user + " expects " + (texture.srgb() ? "linear" : "sRGB") + " texels, but the sidecar of "
                                + texture.image().file() + " says " + (texture.srgb() ? "Srgb" : "Linear")
                                + ", and the sidecar wins. Unless that is meant, set its `color_space` to Auto."));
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
        String tidy = AssetPaths.tidy(ref.path());
        if (ProjectBounds.leadsOutside(tidy)) {
            return "is not in the project but outside it, so it is not read. Import it, and write its path from"
                    + " `assets/` on.";
        }
        if (catalog.scan().other(ref.path()).isPresent()) {
            return "is in a format that Patina does not read. Convert an image to PNG, JPEG, TGA or HDR, and a model"
                    + " to glTF.";
        }
        List<String> alike = catalog.registry().pathsLike(tidy);
        if (alike.size() > 1) {
            return AssetPaths.ambiguity(alike);
        }
        return "is not in the project's assets folder. "
                + nearestPaths
                        .computeIfAbsent(dependency, unseen -> nearestPath(tidy, dependency))
                        .map(Spelling::suggest)
                        .orElse("Correct the path, or add the file.");
    }

    /** A shared folder and extension make any two short names look alike, so the names must be near by themselves too. */
    private Optional<String> nearestPath(String typed, Dependency dependency) {
        return Spelling.nearest(typed, pathsFor(dependency))
                .filter(path -> Spelling.nearest(AssetPaths.stem(typed), List.of(AssetPaths.stem(path)))
                        .isPresent());
    }

    /** Of the files that could serve. */
    private List<String> pathsFor(Dependency dependency) {
        return pathsByKind.computeIfAbsent(
                dependency.kind(),
                kind -> catalog.registry().entries().stream()
                        .filter(dependency::fits)
                        .map(AssetEntry::path)
                        .toList());
    }
}
