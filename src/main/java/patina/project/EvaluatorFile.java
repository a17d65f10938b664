package patina.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.asset.ProjectBounds;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Spelling;
import patina.surface.Compilation;
import patina.surface.SurfaceCompiler;

/** Reads and compiles WGSL files. Waits on the disk. */
public final class EvaluatorFile {
    /** Bytes. */
    static final int MAX_SIZE = 1 << 20;

    private EvaluatorFile() {}

    /** A file that cannot be read gives a finding too. {@code name} is what findings call it. */
    public static Compilation compile(Path file, String name) {
        try {
            return SurfaceCompiler.compile(read(file, name));
        } catch (FindingException unreadable) {
            return refused(unreadable.finding());
        }
    }

    private static SourceText read(Path file, String name) throws FindingException {
        try {
            long size = Files.size(file);
            if (size > MAX_SIZE) {
                throw new FindingException(
                        Code.LIMIT_EXCEEDED,
                        Place.inFile(name),
                        "The evaluator has " + size + " bytes, and the limit is 1 MiB. Keep large tables in textures.");
            }
            return Disk.readText(file, name);
        } catch (IOException failure) {
            throw Disk.unreadable(name, failure);
        }
    }

    static Compilation compileIn(Path root, String path) {
        try {
            return SurfaceCompiler.compile(readIn(root, path));
        } catch (FindingException unreadable) {
            return refused(unreadable.finding());
        }
    }

    /** A project's file, which may not be a link that leads out of it. */
    static SourceText readIn(Path root, String path) throws FindingException {
        return read(ProjectBounds.resolve(root, path), path);
    }

    /** For a schema that names a file which the scan has not found. */
    static Compilation missing(String typed, Place place, ProjectScan scan) {
        String tidy = AssetPaths.tidy(typed);
        if (scan.othersLike(typed).size() > 1) {
            return refused(Finding.error(
                    Code.UNRESOLVED_REFERENCE,
                    place,
                    "The evaluator `" + typed + "` " + AssetPaths.ambiguity(scan.othersLike(typed))));
        }
        if (ProjectBounds.leadsOutside(typed)) {
            return refused(Finding.error(
                    Code.UNSAFE_PATH,
                    place,
                    "The evaluator `" + typed
                            + "` lies outside the project, so it is not read. Copy it into assets/shaders, and"
                            + " write its path from `assets/` on."));
        }
        List<String> candidates = scan.others().keySet().stream()
                .filter(path -> AssetPaths.extension(path).equals("wgsl"))
                .toList();
        return refused(Finding.error(
                Code.UNRESOLVED_REFERENCE,
                place,
                "The evaluator `" + typed + "` is not in the project's assets folder. "
                        + Spelling.nearest(tidy, candidates)
                                .map(Spelling::suggest)
                                .orElse("Correct the path, or add the file.")));
    }

    private static Compilation refused(Finding finding) {
        return new Compilation(null, List.of(finding));
    }
}
