package patina.interchange.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;

/** One glTF file while it is read: its JSON, its buffers, and the findings so far. Confined to one thread. */
final class GltfFile {
    static final List<String> LISTS_WITH_URIS = List.of("buffers", "images");
    private static final int MAX_FINDINGS = 200;

    private final String name;
    private final GltfLimits limits;
    private final GltfContainer container;
    private final GltfValue root;
    private final SideFiles sideFiles;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Set<Finding> findings = new LinkedHashSet<>();

    /** Side files must lie inside {@code project}, if there is one. */
    GltfFile(Path path, String name, @Nullable Path project) throws FindingException {
        this.name = name;
        limits = new GltfLimits(Place.inFile(name));
        container = GltfContainer.open(path, name, limits);
        root = GltfJson.parse(container.json(), name);
        sideFiles = new SideFiles(path, name, project, limits);
        GltfValue asset = root.get("asset");
        String version = asset.get("minVersion").text(asset.get("version").text());
        if (!version.equals("2.0") && (asset.get("minVersion").isPresent() || !version.matches("2(\\..*)?"))) {
            throw GltfContainer.otherVersion(place(), GltfValue.label(version));
        }
        limits.check(sideUris().size(), GltfLimits.SIDE_FILES, "side files");
    }

    String name() {
        return name;
    }

    Place place() {
        return Place.inFile(name);
    }

    GltfLimits limits() {
        return limits;
    }

    GltfContainer container() {
        return container;
    }

    GltfValue root() {
        return root;
    }

    SideFiles sideFiles() {
        return sideFiles;
    }

    /** Every URI that names another file, whether or not the default scene uses it. */
    Set<String> sideUris() throws FindingException {
        Set<String> uris = new LinkedHashSet<>();
        for (String list : LISTS_WITH_URIS) {
            for (GltfValue item : root.get(list).items()) {
                GltfValue uri = item.get("uri");
                if (uri.isPresent() && !GltfUris.isData(uri.text())) {
                    uris.add(uri.text());
                }
            }
        }
        return uris;
    }

    /** The bytes of a buffer view, little-endian. */
    ByteBuffer bytesOf(GltfValue view) throws FindingException {
        ByteBuffer buffer = buffer(view.get("buffer").follow("buffers"));
        int offset = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) offset + length > buffer.limit()) {
            throw view.invalid("ends at byte " + ((long) offset + length) + " of a buffer that has " + buffer.limit()
                    + ", so the data is cut short");
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(GltfValue buffer) throws FindingException {
        ByteBuffer bytes = buffers.get(buffer.index());
        if (bytes == null) {
            GltfValue uri = buffer.get("uri");
            if (uri.isPresent()) {
                bytes = ByteBuffer.wrap(
                        GltfUris.isData(uri.text()) ? GltfUris.data(uri) : sideFiles.read(sideFiles.find(uri.text())));
            } else if (buffer.index() == 0) {
                bytes = container.binary();
            }
            if (bytes == null) {
                throw buffer.invalid("has neither a `uri` nor a binary chunk");
            }
            buffers.put(buffer.index(), bytes);
        }
        return bytes;
    }

    void warn(Code code, String message) {
        report(Finding.warning(code, place(), message));
    }

    /** A flood of warnings is cut off. Errors are not, and the limits on files and JSON bound their number. */
    void report(Finding finding) {
        if (finding.isError() || findings.size() < MAX_FINDINGS) {
            findings.add(finding);
        }
    }

    List<Finding> findings() {
        return List.copyOf(findings);
    }
}
