package patina.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;

/** Changes several files of a project, all or none. Paths are relative to the project. Waits on the disk. */
public final class FileTransaction {
    /** Where the editor keeps what is no part of the project. */
    public static final String PRIVATE_FOLDER = ".patina";

    private final Path root;
    private final Deque<Step> undo = new ArrayDeque<>();

    /** The changes to make. */
    public interface Work {
        void run(FileTransaction files) throws FindingException;
    }

    private interface Step {
        void run() throws IOException, FindingException;
    }

    private FileTransaction(Path root) {
        this.root = root;
    }

    /** If the work fails, whatever it has changed is put back. */
    public static void run(Path root, Work work) throws FindingException {
        FileTransaction files = new FileTransaction(root);
        try {
            work.run(files);
        } catch (FindingException | RuntimeException failed) {
            files.rollBack();
            throw failed;
        }
    }

    private void rollBack() throws FindingException {
        List<String> failures = new ArrayList<>();
        for (Step step : undo) {
            try {
                step.run();
            } catch (IOException | FindingException failure) {
                failures.add(String.valueOf(failure.getMessage()));
            }
        }
        if (!failures.isEmpty()) {
            throw new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.NOWHERE,
                    "The change failed half way and could not be wholly taken back. Check these files: "
                            + String.join("; ", failures));
        }
    }

    public void write(SourceText text) throws FindingException {
        write(text.file(), text.encode());
    }

    public void write(String path, byte[] bytes) throws FindingException {
        Path file = root.resolve(path);
        byte[] old = Files.exists(file) ? Disk.read(file, path) : null;
        makeFolder(AssetPaths.folder(path));
        Disk.write(file, path, bytes);
        undo.push(old == null ? () -> Files.delete(file) : () -> Disk.write(file, path, old));
    }

    /** With any folders above it. */
    public void makeFolder(String path) throws FindingException {
        Path folder = root.resolve(path);
        if (!path.isEmpty() && !Files.isDirectory(folder)) {
            makeFolder(AssetPaths.folder(path));
            attempt(path, "made", () -> Files.createDirectory(folder), () -> Files.delete(folder));
        }
        String ignore = PRIVATE_FOLDER + "/.gitignore";
        if (path.startsWith(PRIVATE_FOLDER + "/") && !Files.exists(root.resolve(ignore))) {
            write(SourceText.of(ignore, "*\n"));
        }
    }

    /** Moves a file or a folder. Never onto another, even one that differs only in letter case, which is the same on Windows and macOS. */
    public void move(String from, String to) throws FindingException {
        if (AssetPaths.folded(from).equals(AssetPaths.folded(to))) {
            // Where case is ignored, a move onto the file's own name does nothing.
            String aside = AssetPaths.folder(from) + "/." + UUID.randomUUID() + ".tmp";
            move(from, aside);
            move(aside, to);
            return;
        }
        requireFree(to);
        makeFolder(AssetPaths.folder(to));
        attempt(
                from,
                "moved",
                () -> Files.move(root.resolve(from), root.resolve(to)),
                () -> Files.move(root.resolve(to), root.resolve(from)));
    }

    public void requireFree(String path) throws FindingException {
        if (!isFree(path)) {
            throw new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(path),
                    "A file or folder of this name exists already, so nothing was changed. Rename one of the two.");
        }
    }

    /** Whether nothing has that name, in any letter case. */
    public boolean isFree(String path) {
        String name = AssetPaths.folded(AssetPaths.fileName(path));
        String[] siblings = root.resolve(AssetPaths.folder(path)).toFile().list();
        return siblings == null || Stream.of(siblings).map(AssetPaths::folded).noneMatch(name::equals);
    }

    private void attempt(String path, String verb, Step step, Step reverse) throws FindingException {
        try {
            step.run();
            undo.push(reverse);
        } catch (IOException failure) {
            throw new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(path),
                    "This cannot be " + verb + ": " + Disk.reason(failure)
                            + ". Nothing was changed. Check its permissions, and that no other program has it open.");
        }
    }
}
