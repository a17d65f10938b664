package patina.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.FileTransaction;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;

/** Sidecars that were left behind when their image or model was moved or deleted outside the editor. */
public final class StrandedSidecars {
    private StrandedSidecars() {}

    /** The paths of the files that they were for. */
    private static Stream<String> formerPaths(ProjectScan scan) {
        return scan.others().keySet().stream()
                .filter(path -> path.endsWith(AssetPaths.SIDECAR_SUFFIX)
                        && !scan.oddSidecars().containsValue(path))
                .map(StrandedSidecars::ownerOf)
                .filter(path ->
                        AssetKind.ofImported(path).isPresent() && !scan.files().containsKey(path))
                .sorted();
    }

    public static String ownerOf(String sidecar) {
        return sidecar.substring(0, sidecar.length() - AssetPaths.SIDECAR_SUFFIX.length());
    }

    private static List<ScannedFile> withoutSidecar(ProjectScan scan) {
        return scan.files().values().stream()
                .filter(file ->
                        file.identity().kind().hasSidecar() && !scan.others().containsKey(scan.sidecarOf(file.path())))
                .toList();
    }

    /** Sends each sidecar after the very file that it lay beside in the earlier scan. Says whether any was moved. */
    static boolean reunite(Path root, ProjectScan earlier, ProjectScan now) {
        boolean moved = false;
        for (String former :
                formerPaths(now).filter(earlier.files()::containsKey).toList()) {
            String stamp = Objects.requireNonNull(earlier.files().get(former)).ownStamp();
            List<ScannedFile> heirs = withoutSidecar(now).stream()
                    .filter(file ->
                            file.ownStamp().equals(stamp) && !earlier.files().containsKey(file.path()))
                    .toList();
            moved |= heirs.size() == 1 && tryToAttach(root, former, heirs.get(0).path());
        }
        return moved;
    }

    private static boolean tryToAttach(Path root, String former, String path) {
        try {
            attach(root, former, path);
            return true;
        } catch (FindingException reportedAsStranded) {
            return false;
        }
    }

    public static void attach(Path root, String former, String path) throws FindingException {
        FileTransaction.run(
                root, files -> files.move(former + AssetPaths.SIDECAR_SUFFIX, path + AssetPaths.SIDECAR_SUFFIX));
    }

    /** The only file with no sidecar that has the same name, or else the same folder and format. */
    public static Optional<String> likelyHeir(String former, ProjectScan scan) {
        List<String> paths =
                withoutSidecar(scan).stream().map(ScannedFile::path).toList();
        return Stream.<UnaryOperator<String>>of(
                        AssetPaths::fileName, path -> AssetPaths.folder(path) + AssetPaths.extension(path))
                .map(trait -> paths.stream()
                        .filter(path -> trait.apply(path).equals(trait.apply(former)))
                        .toList())
                .filter(alike -> alike.size() == 1)
                .map(alike -> alike.get(0))
                .findFirst();
    }

    static Stream<Finding> findings(ProjectScan scan) {
        return formerPaths(scan)
                .map(former -> Finding.warning(
                        Code.STRANDED_SIDECAR,
                        Place.inFile(former + AssetPaths.SIDECAR_SUFFIX),
                        "This sidecar holds the id of " + AssetPaths.fileName(former)
                                + ", which is no longer beside it. "
                                + likelyHeir(former, scan)
                                        .map(heir -> "If that is now " + heir + ", move the sidecar there.")
                                        .orElse("Move it to wherever that file went, or delete it if the file"
                                                + " is gone.")));
    }
}
