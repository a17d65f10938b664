package patina.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.ProjectBounds;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Spelling;
import patina.material.MaterialCodec;
import patina.material.SchemaCodec;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.file.LevelFile;

/** Reads what the catalog needs of one file. A file that cannot be read gives a finding and no content. */
final class AssetReader {
    private static final List<String> ROOT_NAMES =
            List.of(MaterialCodec.MATERIAL, MaterialCodec.INSTANCE, SchemaCodec.SCHEMA, "Scene", LevelFile.PREFAB);
    /** Bytes. Enough for a licence comment in front of the id. */
    private static final int LEVEL_HEAD = 4096;

    private final Path root;
    private final String path;
    private Reading in;
    private AssetKind kind;
    private @Nullable AssetId storedId;
    private @Nullable Object content;

    private AssetReader(Path root, String path) {
        this.root = root;
        this.path = path;
        this.in = new Reading(SourceText.of(path, ""));
        this.kind = AssetKind.ofImported(path).orElse(AssetPaths.isLevel(path) ? AssetKind.LEVEL : AssetKind.UNKNOWN);
    }

    static ScannedFile read(Path root, String path, String sidecar, String ownStamp, String stamp) {
        AssetReader reader = new AssetReader(root, path);
        try {
            reader.read(sidecar);
        } catch (FindingException unreadable) {
            reader.in.report(unreadable.finding());
        } catch (RuntimeException fault) {
            // Even a fault of the reader costs no more than this one file.
            reader.in.report(Finding.error(
                    Code.INTERNAL_ERROR,
                    Place.inFile(path),
                    "Patina failed to read the file (" + fault + "). Please report this."));
        }
        return new ScannedFile(
                new AssetRegistry.Found(path, reader.kind, reader.storedId),
                ownStamp,
                stamp,
                reader.content,
                reader.content,
                reader.in.findings(),
                reader.in.mentions());
    }

    private void read(String sidecar) throws FindingException {
        if (kind.hasSidecar()) {
            readSidecar(sidecar);
        } else if (kind == AssetKind.LEVEL) {
            // Opening a pipe would wait for ever.
            storedId = Files.isRegularFile(root.resolve(path))
                    ? AssetFile.peekId(head()).orElse(null)
                    : null;
            if (storedId == null) {
                parse(path);
            }
        } else {
            decode(parse(path));
        }
    }

    private String head() throws FindingException {
        try (InputStream stream = Files.newInputStream(root.resolve(path))) {
            return new String(stream.readNBytes(LEVEL_HEAD), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw Disk.unreadable(path, failure);
        }
    }

    private RonValue parse(String file) throws FindingException {
        // The scan has followed no folder out of the project, and real paths would take half of its time.
        Path plain = root.resolve(file);
        SourceText source =
                Disk.readText(Files.isSymbolicLink(plain) ? ProjectBounds.resolve(root, file) : plain, file);
        in = new Reading(source);
        // Even a file that fails to parse keeps its identity, so that its users are told what is really wrong.
        storedId = AssetFile.peekId(source.text()).orElse(null);
        AssetFile parsed = AssetFile.of(source, Ron.parseStreaming(source, "actors", actor -> {}));
        storedId = parsed.storedId();
        return parsed.root();
    }

    private void readSidecar(String sidecar) throws FindingException {
        RonValue value = Files.exists(root.resolve(sidecar))
                ? parse(sidecar)
                : Ron.struct("").build();
        content = kind == AssetKind.TEXTURE ? TextureMeta.decode(in, value) : ModelMeta.decode(in, value);
    }

    private void decode(RonValue value) throws FindingException {
        String name = Reading.nameOf(value);
        if (MaterialCodec.holdsMaterial(value)) {
            kind = name.equalsIgnoreCase(MaterialCodec.INSTANCE) ? AssetKind.INSTANCE : AssetKind.MATERIAL;
            content = MaterialCodec.decode(in, value);
        } else if (name.equalsIgnoreCase(SchemaCodec.SCHEMA)) {
            kind = AssetKind.SCHEMA;
            content = SchemaCodec.decode(in, value);
        } else if (name.equalsIgnoreCase(LevelFile.PREFAB)) {
            kind = AssetKind.PREFAB;
            content = LevelFile.read(in.source());
        } else if (name.equalsIgnoreCase("Scene")) {
            kind = AssetKind.LEVEL;
        } else {
            String cause = name.isEmpty()
                    ? "The file does not start with the kind of asset that it holds. "
                    : "`" + name + "` is no kind of asset. ";
            throw new FindingException(
                    Code.UNSUPPORTED_CONTENT, in.placeOf(value), cause + Spelling.hint(name, ROOT_NAMES));
        }
    }
}
