package patina.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** Keeps the paths of a project from leading out of its folder. */
public final class ProjectBounds {
    /** In a tidy path: a step above the folder, the root of a disk or of the network, a drive letter or a scheme. */
    private static final Pattern OUTWARD = Pattern.compile("\\.\\.(/|$)|/|[A-Za-z][A-Za-z0-9+.-]*:");

    private ProjectBounds() {}

    /** By its text alone. */
    public static boolean leadsOutside(String typed) {
        return OUTWARD.matcher(AssetPaths.tidy(typed)).lookingAt();
    }

    /** The file at that path, which need not exist, unless its text or a link on the way leads outside. Waits on the disk. */
    public static Path resolve(Path root, String path) throws FindingException {
        Path file = root.resolve(path);
        Path existing = file.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            if (!leadsOutside(path)
                    && (!Files.exists(root) || existing.toRealPath().startsWith(root.toRealPath()))) {
                return file;
            }
        } catch (IOException failure) {
            throw Disk.unreadable(path, failure);
        }
        throw new FindingException(
                Code.UNSAFE_PATH,
                Place.inFile(path),
                "This path, or a link on it, leads out of the project, so it is not followed. Copy its target into the"
                        + " project.");
    }
}
