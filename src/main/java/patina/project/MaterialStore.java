package patina.project;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.Renames;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.ron.RonValue;
import patina.ron.TextEdit;

/** Writes material files and the settings of textures. Every method waits on the disk. */
public record MaterialStore(Project project) {
    public static final String FOLDER = "assets/materials";

    /** Writes a new material under the name, numbered if that is taken. */
    public AssetEntry create(String folder, String name, MaterialDefinition definition) throws FindingException {
        AssetRegistry registry = project.refresh().registry();
        String path = AssetPaths.numbered(
                folder + "/" + AssetPaths.safeName(name),
                ".ron",
                each -> registry.atPath(each).isEmpty()
                        && !Files.exists(project.root().resolve(each)));
        List<SourceText> texts = new ArrayList<>(targetsWithIds(definition, List.of(), path));
        texts.add(AssetFile.create(
                path, AssetId.random(), MaterialCodec.encode(project.catalog().withPresentNames(definition))));
        FileTransaction.save(project.root(), texts);
        return project.refresh().registry().atPath(path).orElseThrow();
    }

    /** A variant beside the material: of a Material an empty instance, and of an instance a sibling with its overrides. */
    public AssetEntry createInstance(AssetEntry of, String name) throws FindingException {
        Catalog catalog = project.refresh();
        MaterialDefinition source = catalog.material(of.ref()).orElseThrow(() -> unusable(of.path()));
        AssetEntry base = catalog.registry()
                .find(source instanceof MaterialInstance sibling ? sibling.base() : of.ref())
                .orElseThrow(() -> unusable(of.path()));
        MaterialInstance instance = new MaterialInstance(base.ref(), Map.of(), Map.of());
        return create(
                AssetPaths.folder(of.path()),
                name,
                source instanceof MaterialInstance ? instance.overlaidWith(source) : instance);
    }

    private static FindingException unusable(String path) {
        return new FindingException(
                Code.UNRESOLVED_REFERENCE,
                Place.inFile(path),
                "The material, or its base, is gone or cannot be read. Restore or correct it first.");
    }

    /**
     * Saves every change or none. Only the values that differ are touched, in the text as it is on disk now; a file whose
     * values are not the expected ones is never overwritten.
     */
    public void save(List<MaterialChange> changes) throws FindingException {
        AssetRegistry registry = project.refresh().registry();
        List<SourceText> rewrites = new ArrayList<>();
        for (MaterialChange change : changes) {
            rewrites.addAll(targetsWithIds(
                    change.after(),
                    Dependency.of(change.before()),
                    change.material().path()));
        }
        for (MaterialChange change : changes) {
            AssetEntry entry = registry.find(change.material())
                    .orElseThrow(() -> unusable(change.material().path()));
            AssetFile file = withPresentNames(entry);
            MaterialDefinition before = project.catalog().withPresentNames(change.before());
            if (!MaterialCodec.holdsMaterial(file.root())
                    || !MaterialCodec.decode(new Reading(file.source()), file.root())
                            .equals(before)) {
                throw new FindingException(
                        Code.CHANGED_ON_DISK,
                        Place.inFile(entry.path()),
                        "The material has changed on disk, so it was not overwritten. Choose which version to keep.");
            }
            rewrites.add(rewritten(
                    file,
                    entry.id(),
                    new MaterialChange(
                            change.material(), before, project.catalog().withPresentNames(change.after()))));
        }
        try {
            FileTransaction.save(project.root(), rewrites);
        } finally {
            project.refresh();
        }
    }

    /** What a save would write; where the file cannot be read, the values alone. */
    public SourceText textOf(MaterialChange change) {
        Optional<AssetEntry> entry = project.catalog().registry().find(change.material());
        try {
            AssetFile file = withPresentNames(
                    entry.orElseThrow(() -> unusable(change.material().path())));
            MaterialDefinition written = MaterialCodec.decode(new Reading(file.source()), file.root());
            return rewritten(
                    file, entry.orElseThrow().id(), new MaterialChange(change.material(), written, change.after()));
        } catch (FindingException unreadable) {
            return AssetFile.create(
                    change.material().path(),
                    Objects.requireNonNullElseGet(change.material().id(), AssetId::random),
                    MaterialCodec.encode(change.after()));
        }
    }

    /** The file as it is on disk, but for the names that its schema has changed. */
    private AssetFile withPresentNames(AssetEntry entry) throws FindingException {
        AssetFile file = AssetFile.parse(Disk.readText(project.root().resolve(entry.path()), entry.path()));
        if (!MaterialCodec.holdsMaterial(file.root())) {
            return file;
        }
        MaterialDefinition written = MaterialCodec.decode(new Reading(file.source()), file.root());
        ShaderSchema schema = project.catalog()
                .baseOf(written)
                .flatMap(project.catalog()::schemaOf)
                .orElse(Standard.SCHEMA);
        return AssetFile.parse(new Renames(schema).appliedTo(file, written));
    }

    /** Writes the present names of renamed parameters and textures into every material that has a former one. */
    public Catalog saveRenames() throws FindingException {
        Catalog catalog = project.refresh();
        save(catalog.registry().entries().stream()
                .filter(entry -> entry.kind().isMaterial()
                        && catalog.check().of(entry).stream()
                                .anyMatch(finding -> finding.code() == Code.RENAMED_PARAMETER))
                .flatMap(entry ->
                        catalog
                                .material(entry.ref())
                                .map(value -> new MaterialChange(entry.ref(), value, value))
                                .stream())
                .toList());
        return project.catalog();
    }

    private static SourceText rewritten(AssetFile file, AssetId id, MaterialChange change) throws FindingException {
        RonValue.Struct before = MaterialCodec.encode(change.before());
        RonValue.Struct after = MaterialCodec.encode(change.after());
        if (before.name().equals(after.name())) {
            return file.edited(id, before, after);
        }
        // The kind changes. With just its word replaced first, the rest is patched and keeps its comments.
        int start = file.root().span().start();
        TextEdit kind = new TextEdit(new Span(start, start + before.name().length()), after.name());
        return AssetFile.parse(
                        file.source().withText(TextEdit.apply(file.source().text(), List.of(kind))))
                .edited(id, new RonValue.Struct(after.name(), before.fields(), Span.NONE), after);
    }

    /** Refuses an instance as a new base, and gives the texts that store the id of each file that it newly refers to. */
    private List<SourceText> targetsWithIds(MaterialDefinition definition, List<Dependency> had, String path)
            throws FindingException {
        List<SourceText> texts = new ArrayList<>();
        for (Dependency dependency : Dependency.of(definition)) {
            AssetEntry target =
                    project.catalog().registry().find(dependency.ref()).orElse(null);
            if (target == null || had.contains(dependency)) {
                continue;
            }
            if (target.kind() == AssetKind.INSTANCE) {
                throw new FindingException(
                        Code.INVALID_BASE,
                        Place.inFile(path),
                        "`" + target.name()
                                + "` is an instance, and a base must be a Material. Choose its base instead.");
            }
            if (dependency.ref().id() != null) {
                project.withIdStored(target).ifPresent(texts::add);
            }
        }
        return texts;
    }

    /** Changes the settings in an image's sidecar, and keeps the rest of its text. */
    public void saveSettings(AssetEntry texture, TextureMeta settings) throws FindingException {
        Optional<AssetFile> existing = Sidecars.read(project.catalog(), texture.path());
        SourceText text = existing.isEmpty()
                ? AssetFile.create(texture.path() + AssetPaths.SIDECAR_SUFFIX, texture.id(), settings.encode())
                : existing.get()
                        .edited(
                                texture.id(),
                                TextureMeta.decode(
                                                new Reading(existing.get().source()),
                                                existing.get().root())
                                        .encode(),
                                settings.encode());
        FileTransaction.save(project.root(), List.of(text));
        project.refresh();
    }
}
