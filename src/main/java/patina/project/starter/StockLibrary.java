package patina.project.starter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.FileTransaction;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.SchemaCodec;
import patina.material.ShaderSchema;
import patina.project.Catalog;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.project.ShaderStatus;
import patina.project.ShaderStore;
import patina.project.TextureMeta;

/** Writes the stock schemas, with their materials and images, as part of one transaction. It never replaces a file. */
public final class StockLibrary {
    public static final String MATERIALS = MaterialStore.FOLDER + "/stock";
    private static final String TEXTURES = "assets/textures/stock";

    private final FileTransaction files;
    private final @Nullable Catalog existing;
    private final Function<String, AssetId> idForPath;
    private final Map<StockImage, AssetRef> images = new EnumMap<>(StockImage.class);

    /** {@code existing} is null for a project that is being made. */
    public StockLibrary(FileTransaction files, @Nullable Catalog existing, Function<String, AssetId> idForPath) {
        this.files = files;
        this.existing = existing;
        this.idForPath = idForPath;
    }

    /** Gives the project those that it lacks, and returns them. Waits on the disk. */
    public static List<StockPreset> addTo(Project project) throws FindingException {
        Catalog catalog = project.refresh();
        List<StockPreset> added = new ArrayList<>();
        project.change(
                files -> added.addAll(new StockLibrary(files, catalog, path -> AssetId.random()).writeMissing()));
        return added;
    }

    /** Returns those that it wrote. */
    public List<StockPreset> writeMissing() throws FindingException {
        List<StockPreset> missing = Arrays.stream(StockPreset.values())
                .filter(preset -> find(preset).isEmpty())
                .toList();
        for (StockPreset preset : missing) {
            AssetRef shader = schemaOf(preset);
            for (StockPreset.Example example : preset.examples()) {
                write(example, shader);
            }
        }
        return missing;
    }

    /** A schema counts as a preset's while it has its name and shader, or is the same under another name. */
    private Optional<AssetEntry> find(StockPreset preset) {
        return schemas((entry, schema) -> schema.equals(preset.schema())
                || (entry.name().equals(preset.word())
                        && schema.stock() == preset.schema().stock()));
    }

    private Optional<AssetEntry> schemas(BiPredicate<AssetEntry, ShaderSchema> wanted) {
        return Stream.ofNullable(existing)
                .flatMap(catalog -> catalog.shaderStatuses().stream()
                        .map(ShaderStatus::schema)
                        .filter(entry -> catalog.schema(entry.ref())
                                .filter(schema -> wanted.test(entry, schema))
                                .isPresent()))
                .findFirst();
    }

    /** The preset's schema as it comes, written now unless the project has it so. */
    AssetRef schemaOf(StockPreset preset) throws FindingException {
        Optional<AssetEntry> known = schemas((entry, schema) -> schema.equals(preset.schema()));
        if (known.isPresent()) {
            return known.get().ref();
        }
        AssetEntry entry = freeEntry(AssetKind.SCHEMA, ShaderStore.FOLDER + "/" + preset.word(), ".ron");
        SourceText text = AssetFile.create(entry.path(), entry.id(), SchemaCodec.encode(preset.schema()));
        files.write(text.withText("// " + preset.summary() + "\n" + text.text()));
        return entry.ref();
    }

    private void write(StockPreset.Example example, AssetRef shader) throws FindingException {
        Map<String, AssetRef> textures = new TreeMap<>();
        for (Map.Entry<String, StockImage> slot : example.images().entrySet()) {
            textures.put(slot.getKey(), imageOf(slot.getValue()));
        }
        AssetRef base = write(
                AssetKind.MATERIAL,
                example.name(),
                new Material(shader, example.state(), new TreeMap<>(example.params()), textures));
        write(
                AssetKind.INSTANCE,
                example.name() + "_" + example.variant(),
                new MaterialInstance(base, new TreeMap<>(example.overrides()), Map.of()));
    }

    private AssetRef write(AssetKind kind, String name, MaterialDefinition material) throws FindingException {
        AssetEntry entry = freeEntry(kind, MATERIALS + "/" + name, ".ron");
        files.write(AssetFile.create(entry.path(), entry.id(), MaterialCodec.encode(material)));
        return entry.ref();
    }

    private AssetRef imageOf(StockImage image) throws FindingException {
        AssetRef ref = images.get(image);
        if (ref == null) {
            ref = writeImage(TEXTURES + "/" + image.name().toLowerCase(Locale.ROOT), image.toPng(), TextureMeta.DEFAULT)
                    .ref();
            images.put(image, ref);
        }
        return ref;
    }

    /** {@code stem} is a path with no extension. */
    AssetEntry writeImage(String stem, byte[] png, TextureMeta settings) throws FindingException {
        AssetEntry entry = freeEntry(AssetKind.TEXTURE, stem, ".png");
        files.write(entry.path(), png);
        files.write(AssetFile.create(entry.path() + AssetPaths.SIDECAR_SUFFIX, entry.id(), settings.encode()));
        return entry;
    }

    private AssetEntry freeEntry(AssetKind kind, String stem, String extension) {
        String path = AssetPaths.numbered(
                stem, extension, each -> files.isFree(each) && files.isFree(each + AssetPaths.SIDECAR_SUFFIX));
        return new AssetEntry(idForPath.apply(path), true, kind, path);
    }
}
