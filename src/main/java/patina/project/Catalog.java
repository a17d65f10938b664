package patina.project;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.interchange.glb.ExportAssets;
import patina.interchange.gltf.GltfModel;
import patina.interchange.gltf.ModelTexture;
import patina.material.Generation;
import patina.material.ImageSource;
import patina.material.Material;
import patina.material.MaterialAssets;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.MaterialResolver;
import patina.material.MaterialSource;
import patina.material.ParamValue;
import patina.material.Renames;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.model.Draw;
import patina.model.Model;
import patina.model.terrain.Heightmap;
import patina.scene.Look;
import patina.scene.SceneAssets;
import patina.scene.file.LevelFile;
import patina.surface.Compilation;

/** A project's assets at one moment. Immutable and safe to share between threads; nothing here waits on the disk. */
public final class Catalog implements ExportAssets, MaterialAssets {
    private final Path root;
    private final ProjectScan scan;
    private final AssetRegistry registry;
    private final PMap<String, LoadedModel> models;
    private final Heightmaps heightmaps;
    private final Shaders shaders;
    private final Map<Look, ResolvedMaterial> resolved = new ConcurrentHashMap<>();
    private final AssetCheck check;
    /** The catalog that this one shows with some materials or evaluators replaced; null when this one is as the files are. */
    private final @Nullable Catalog under;

    private final Map<AssetRef, MaterialDefinition> drafts;
    private final Map<String, Compilation> evaluatorDrafts;

    Catalog(
            Path root,
            ProjectScan scan,
            AssetRegistry registry,
            PMap<String, LoadedModel> models,
            Heightmaps heightmaps,
            Shaders shaders) {
        this.root = root;
        this.scan = scan;
        this.registry = registry;
        this.models = models;
        this.heightmaps = heightmaps;
        this.shaders = shaders;
        this.check = new AssetCheck(this);
        this.under = null;
        this.drafts = Map.of();
        this.evaluatorDrafts = Map.of();
    }

    private Catalog(
            Catalog under,
            Map<AssetRef, MaterialDefinition> drafts,
            Map<String, Compilation> evaluatorDrafts,
            Shaders shaders) {
        this.root = under.root;
        this.scan = under.scan;
        this.registry = under.registry;
        this.models = under.models;
        this.heightmaps = under.heightmaps;
        this.check = under.check;
        this.under = under;
        this.drafts = Map.copyOf(drafts);
        this.evaluatorDrafts = Map.copyOf(evaluatorDrafts);
        this.shaders = shaders;
    }

    /** {@code base} with unsaved materials in place of their files; this same object if that is what it is already. */
    public Catalog over(Catalog base, Map<AssetRef, MaterialDefinition> unsaved) {
        return over(base, unsaved, Map.of());
    }

    /**
     * The same with unsaved evaluators too, by the project paths of their files. Call it on the catalog that was shown
     * before: while a draft has errors, the last good one that this catalog had stays. A draft's findings are in {@link
     * #shaderStatus}, and not in {@link #check}.
     */
    public Catalog over(Catalog base, Map<AssetRef, MaterialDefinition> unsaved, Map<String, Compilation> evaluators) {
        if (unsaved.isEmpty() && evaluators.isEmpty()) {
            return base;
        }
        if (base.equals(under) && unsaved.equals(drafts) && evaluators.equals(evaluatorDrafts)) {
            return this;
        }
        return new Catalog(
                base,
                unsaved,
                evaluators,
                base.shaders.withDrafts(
                        evaluators, base.scan, path -> evaluatorDrafts.containsKey(path) ? shaders : base.shaders));
    }

    /** Without any draft. */
    public Catalog onDisk() {
        return under == null ? this : under.onDisk();
    }

    static Catalog empty(Path root) {
        return new Catalog(
                root,
                ProjectScan.EMPTY,
                new AssetRegistry(List.of()),
                HashTreePMap.empty(),
                Heightmaps.NONE,
                Shaders.NONE);
    }

    /**
     * As validation sees the files: with these models where this catalog has not loaded them, and with no last good
     * content in place of a broken file.
     */
    Catalog forValidation(Map<String, LoadedModel> others) {
        Map<String, ScannedFile> files = new HashMap<>(scan.files());
        files.replaceAll((path, file) -> new ScannedFile(
                file.identity(),
                file.ownStamp(),
                file.stamp(),
                file.content(),
                file.content(),
                file.findings(),
                file.mentions()));
        return new Catalog(
                root,
                new ProjectScan(files, scan.others(), scan.oddSidecars(), scan.folders(), scan.findings()),
                registry,
                HashTreePMap.from(others).plusAll(models),
                Heightmaps.NONE,
                shaders);
    }

    Catalog with(PMap<String, LoadedModel> loaded, Heightmaps read) {
        return loaded.equals(models) && read.equals(heightmaps)
                ? this
                : new Catalog(root, scan, registry, loaded, read, shaders);
    }

    /** By path. */
    PMap<String, LoadedModel> models() {
        return models;
    }

    Heightmaps heightmaps() {
        return heightmaps;
    }

    @Override
    public Optional<Heightmap> heightmap(AssetRef ref) {
        return heightmaps.find(ref, this).map(Heightmaps.Read::heights);
    }

    @Override
    public String identityOf(AssetRef ref) {
        return registry.find(ref)
                .map(entry -> entry.id() + (entry.kind() == AssetKind.MODEL ? ref.subasset() : ""))
                .orElse(ref.path());
    }

    /** Whether the reference leads to an image that nobody has yet tried to read as heights. */
    public boolean awaitsHeightmap(AssetRef ref) {
        return heightmaps.find(ref, this).isEmpty()
                && texture(ref, TextureRole.DATA).isPresent();
    }

    public AssetRegistry registry() {
        return registry;
    }

    /** Every folder under {@code assets}, itself included, sorted. */
    public List<String> folders() {
        return scan.folders();
    }

    public AssetCheck check() {
        return check;
    }

    /** A text that differs whenever the file has changed, or for a loaded model whenever its look has. */
    public String stampOf(AssetEntry entry) {
        return loadedModel(entry).map(LoadedModel::version).orElse(file(entry).ownStamp());
    }

    /** What the editor calls a material: the present name of its file, whatever the reference's hint says. */
    @Override
    public String nameOf(MaterialSource material) {
        return material instanceof MaterialRef shared ? nameOf(shared.asset()) : "Inline material";
    }

    @Override
    public Optional<String> fileOf(AssetRef asset) {
        return registry.find(asset).map(AssetEntry::path);
    }

    @Override
    public String nameOf(AssetRef ref) {
        return textureInModel(ref)
                .map(ModelTexture::name)
                .or(() -> registry.find(ref).map(AssetEntry::name))
                .orElseGet(() -> AssetPaths.stem(ref.path()) + " (missing)");
    }

    @Override
    public ResolvedMaterial resolve(Look look) {
        if (look.material() instanceof ResolvedMaterial) {
            // Property blocks make a new one for every value, which the cache would keep for good.
            return MaterialResolver.resolve(look.material(), this);
        }
        if (under != null && evaluatorDrafts.isEmpty() && look.material() instanceof MaterialRef named) {
            // Each step of a slider makes a new catalog, and must not cost a resolve for every other material.
            MaterialDefinition definition = asWritten(named.asset()).orElse(null);
            if (definition instanceof Material
                    && definition.equals(under.asWritten(named.asset()).orElse(null))) {
                return under.resolve(look);
            }
        }
        return resolved.computeIfAbsent(look, unseen -> {
            MaterialSource source = look.material();
            AssetRef dropped = look.texture();
            ResolvedMaterial material =
                    source != null ? MaterialResolver.resolve(source, this) : ResolvedMaterial.DEFAULT;
            // The default material is grey, which would darken a texture that has no material to tint it.
            ResolvedMaterial underTexture = source != null
                    ? material
                    : ResolvedMaterial.DEFAULT.with(Standard.BASE_COLOR, ParamValue.of(1, 1, 1, 1));
            return dropped == null
                    ? material
                    : texture(dropped, TextureRole.COLOR)
                            .map(underTexture::withBaseColorTexture)
                            .orElse(material);
        });
    }

    @Override
    public Optional<Set<String>> materialsChangedSince(SceneAssets earlier) {
        if (!(earlier instanceof Catalog other)
                || !registry.equals(other.registry)
                || !models.equals(other.models)
                || !heightmaps.equals(other.heightmaps)
                || isTwiceOverlaid()
                || other.isTwiceOverlaid()) {
            return Optional.empty();
        }
        Set<String> files = scan.assetsChangedSince(other.scan);
        if (!files.stream()
                .allMatch(path -> registry.atPath(path)
                        .filter(entry -> entry.kind().isMaterial())
                        .isPresent())) {
            return Optional.empty();
        }
        for (Catalog each : List.of(this, other)) {
            each.drafts.keySet().forEach(ref -> fileOf(ref).ifPresent(files::add));
        }
        return Optional.of(files);
    }

    private boolean isTwiceOverlaid() {
        return under != null && under.under != null;
    }

    @Override
    public Optional<String> soleMaterialFileOf(Look look) {
        return look.material() instanceof MaterialRef named
                        && asWritten(named.asset()).orElse(null) instanceof Material own
                        && own.shader() == null
                ? fileOf(named.asset())
                : Optional.empty();
    }

    @Override
    public Optional<Model> model(AssetRef ref) {
        return registry.find(ref)
                .flatMap(this::loadedModel)
                .map(LoadedModel::gltf)
                .map(GltfModel::model);
    }

    /** With its values under the names that its schema has now, whatever the file says. */
    @Override
    public Optional<MaterialDefinition> material(AssetRef ref) {
        return asWritten(ref).map(this::withPresentNames);
    }

    /** Without {@link #material}, which would go round for ever in instances that name each other as their base. */
    @Override
    public MaterialDefinition withPresentNames(MaterialDefinition definition) {
        return (definition instanceof MaterialInstance instance ? asWritten(instance.base()) : Optional.of(definition))
                .filter(Material.class::isInstance)
                .map(Material.class::cast)
                .map(Material::shader)
                .flatMap(this::schema)
                .map(schema -> new Renames(schema).appliedTo(definition))
                .orElse(definition);
    }

    private Optional<MaterialDefinition> asWritten(AssetRef ref) {
        Optional<AssetEntry> entry = registry.find(ref);
        if (under == null) {
            return entry.flatMap(found -> file(found).contentAs(MaterialDefinition.class));
        }
        return drafts.entrySet().stream()
                .filter(draft ->
                        entry.isPresent() && registry.find(draft.getKey()).equals(entry))
                .findFirst()
                .map(Map.Entry::getValue)
                .or(() -> under.asWritten(ref));
    }

    @Override
    public Optional<LevelFile> prefab(AssetRef ref) {
        return file(ref, AssetKind.PREFAB).flatMap(file -> file.contentAs(LevelFile.class));
    }

    /** The images inside a model. None while it is not loaded, and none for any other asset. */
    public List<ModelTexture> texturesIn(AssetEntry model) {
        return loadedModel(model)
                .map(LoadedModel::gltf)
                .map(GltfModel::textures)
                .orElse(List.of());
    }

    private Optional<ModelTexture> textureInModel(AssetRef ref) {
        return registry.find(ref).stream()
                .flatMap(entry -> texturesIn(entry).stream())
                .filter(inside -> inside.subasset().equals(ref.subasset()))
                .findFirst();
    }

    /** The file of the loaded model that has this draw. */
    public Optional<AssetEntry> entryOf(Draw draw) {
        return registry.entries().stream()
                .filter(entry -> model(entry.ref())
                        .filter(model -> model.draws().contains(draw))
                        .isPresent())
                .findFirst();
    }

    public TextureMeta settingsOf(AssetEntry texture) {
        return registry.find(texture.ref())
                .flatMap(entry -> file(entry).contentAs(TextureMeta.class))
                .orElse(TextureMeta.DEFAULT);
    }

    @Override
    public Optional<ShaderSchema> schema(AssetRef ref) {
        return registry.find(ref).flatMap(entry -> file(entry).contentAs(ShaderSchema.class));
    }

    @Override
    public Optional<Generation> generation(AssetRef schema) {
        return registry.find(schema).flatMap(shaders::generationOf);
    }

    /** Whether a schema's materials show its present text or its last good generation, and why. Empty for any other asset. */
    public Optional<ShaderStatus> shaderStatus(AssetRef schema) {
        return registry.find(schema).flatMap(shaders::statusOf);
    }

    /** Of every schema, in the order of their paths. */
    public List<ShaderStatus> shaderStatuses() {
        return shaders.statuses();
    }

    @Override
    public Optional<ResolvedTexture> texture(AssetRef ref, TextureRole role) {
        return file(ref, AssetKind.TEXTURE)
                .map(file -> file.contentAs(TextureMeta.class)
                        .orElse(TextureMeta.DEFAULT)
                        .apply(new ImageSource.OnDisk(file.path(), root.resolve(file.path()), file.ownStamp()), role))
                .or(() -> textureInModel(ref).map(inside -> asTheModelReads(ref, inside.image(), role)));
    }

    /** With the wrap and filter of the model's first use of the image, and none of its UV transform. */
    private ResolvedTexture asTheModelReads(AssetRef ref, ImageSource image, TextureRole role) {
        Sampling own = model(ref).stream()
                .flatMap(model -> model.draws().stream())
                .flatMap(draw -> new TreeMap<>(draw.source().textures()).values().stream())
                .filter(use -> use.image().equals(image))
                .map(ResolvedTexture::sampling)
                .findFirst()
                .orElse(Sampling.DEFAULT);
        return new ResolvedTexture(
                image,
                role == TextureRole.COLOR,
                new Sampling(own.wrapU(), own.wrapV(), own.smooth(), 0, Sampling.UvTransform.IDENTITY));
    }

    Shaders shaders() {
        return shaders;
    }

    public ProjectScan scan() {
        return scan;
    }

    public ScannedFile file(AssetEntry entry) {
        return scan.file(entry);
    }

    public Path root() {
        return root;
    }

    Optional<LoadedModel> loadedModel(AssetEntry entry) {
        return Optional.ofNullable(models.get(entry.path()));
    }

    private Optional<ScannedFile> file(AssetRef ref, AssetKind kind) {
        return registry.find(ref).filter(entry -> entry.kind() == kind).map(this::file);
    }
}
