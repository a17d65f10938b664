package patina.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;

/**
 * Changes several files of a project, all or none, even if the process is killed: see {@link InterruptedChange}. Those
 * of one project take turns from their first change on. Paths are relative to the project. Waits on the disk.
 */
public final class FileTransaction {

    /** How long one waits for another to end. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final byte[] NOTHING = {};
    private static final ThreadLocal<@Nullable FileTransaction> RUNNING = new ThreadLocal<>();

    private final Path root;
    private @Nullable JournalLock lock;
    private @Nullable Journal journal;

    /** A part of the work has failed and could not be taken back, so the rest may not be committed. */
    private @Nullable FindingException stuck;

    /** The changes to make. */
    public interface Work {
        void run(FileTransaction files) throws FindingException;
    }

    private interface Step {
        void run() throws IOException;
    }

    private FileTransaction(Path root) {
        this.root = root;
    }

    /**
     * If the work fails, whatever it has changed is put back. Work that is run from within another's becomes part of
     * that: it can fail alone, but lasts only if the whole does.
     */
    public static void run(Path root, Work work) throws FindingException {
        FileTransaction outer = RUNNING.get();
        if (outer != null && outer.root.equals(root)) {
            outer.runPart(work);
            return;
        }
        FileTransaction files = new FileTransaction(root);
        RUNNING.set(files);
        try {
            files.runPart(whole -> {
                work.run(whole);
                whole.commit();
            });
        } finally {
            RUNNING.set(outer);
            files.release();
        }
    }

    /** Writes all or none, and of texts for one file the last. A file by itself is one atomic replace, with no journal. */
    public static void save(Path root, List<SourceText> texts) throws FindingException {
        Map<String, SourceText> byPath = new LinkedHashMap<>();
        texts.forEach(text -> byPath.put(text.file(), text));
        if (byPath.size() == 1 && RUNNING.get() == null) {
            SourceText only = texts.get(texts.size() - 1);
            Disk.write(ProjectBounds.resolve(root, only.file()), only.file(), only.pieces());
            return;
        }
        run(root, files -> {
            for (SourceText text : byPath.values()) {
                files.write(text);
            }
        });
    }

    /** Whether the files may be half way through a change that is not this thread's, be it under way or interrupted. */
    public static boolean isUnfinishedElsewhere(Path root) {
        return RUNNING.get() == null && Journal.exists(root);
    }

    private void runPart(Work work) throws FindingException {
        int before = journal == null ? 0 : journal.size();
        try {
            work.run(this);
        } catch (FindingException | RuntimeException | Error failed) {
            rollBackTo(before, failed);
            throw failed;
        }
    }

    private void rollBackTo(int size, Throwable cause) throws FindingException {
        try {
            if (journal != null) {
                new Rollback(root, journal).backTo(size);
            }
        } catch (IOException | FindingException failure) {
            stuck = new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(Journal.FILE),
                    "The change failed half way, and what it had done cannot be taken back now. Patina does that at"
                            + " its next start, or with `patina upgrade-project --roll-back`. The cause: "
                            + (cause instanceof FindingException known ? known.finding() : cause));
            throw stuck;
        }
    }

    private void commit() throws FindingException {
        if (stuck != null) {
            throw stuck;
        }
        Journal ending = journal;
        if (ending != null) {
            ending.changes().stream()
                    .flatMap(change -> change.kind() == Journal.Kind.MOVE
                            ? Stream.of(change.path(), change.before())
                            : Stream.of(change.path()))
                    .map(AssetPaths::folder)
                    .distinct()
                    .forEach(folder -> Storage.syncFolder(root.resolve(folder)));
            attempt(Journal.FILE, "deleted", ending::delete);
        }
    }

    private void release() {
        try (JournalLock held = lock;
                Journal ended = journal) {
            if (held != null && ended != null && ended.size() == 0) {
                ended.delete();
            }
        } catch (IOException failure) {
            System.getLogger("patina").log(System.Logger.Level.DEBUG, "An empty journal stays", failure);
        }
    }

    /** Starts the journal at the first change, so that work which changes nothing leaves no trace. */
    private Journal journal() throws FindingException {
        if (journal != null) {
            return journal;
        }
        if (!Files.exists(root.resolve(PrivateFolder.IGNORE_FILE))) {
            Disk.write(root, SourceText.of(PrivateFolder.IGNORE_FILE, PrivateFolder.IGNORE_ALL));
        }
        try {
            if (lock == null) {
                lock = JournalLock.take(root, PATIENCE).orElseThrow(FileTransaction::busy);
            }
            // The work was planned from files that the rollback has now changed.
            List<Finding> interrupted = InterruptedChange.rollBackLocked(root);
            if (!interrupted.isEmpty()) {
                throw new FindingException(
                        Code.UNWRITABLE_FILE,
                        Place.inFile(Journal.FILE),
                        "This was not done, because an earlier change had to be dealt with first. Try again. "
                                + interrupted.stream().map(Finding::toString).collect(Collectors.joining(" ")));
            }
            journal = Journal.open(root);
            return journal;
        } catch (IOException failure) {
            throw refusal(Journal.FILE, "written", failure);
        }
    }

    private static FindingException busy() {
        return new FindingException(
                Code.UNWRITABLE_FILE,
                Place.inFile(Journal.FILE),
                "Another Patina is changing several files of this project, so nothing was changed. Try again when it"
                        + " has finished.");
    }

    private void record(Journal.Change change, byte[] old) throws FindingException {
        Journal open = journal();
        attempt(Journal.FILE, "written", () -> open.add(change, old));
    }

    public void write(SourceText text) throws FindingException {
        write(text.file(), text.encode());
    }

    public void write(String path, byte[] bytes) throws FindingException {
        // Before the file is read, since another process may change it until the lock is taken.
        journal();
        Path file = ProjectBounds.resolve(root, path);
        makeFolder(AssetPaths.folder(path));
        if (Files.exists(file)) {
            byte[] old = Disk.read(file, path);
            record(new Journal.Change(Journal.Kind.REPLACE, path, Digest.of(old), Digest.of(bytes)), old);
        } else {
            record(new Journal.Change(Journal.Kind.CREATE, path, "", Digest.of(bytes)), NOTHING);
        }
        Disk.write(file, path, bytes);
    }

    /** With any folders above it. */
    public void makeFolder(String path) throws FindingException {
        Path folder = ProjectBounds.resolve(root, path);
        if (!path.isEmpty() && !Files.isDirectory(folder)) {
            makeFolder(AssetPaths.folder(path));
            journal();
            if (!path.equals(PrivateFolder.PATH)) {
                record(new Journal.Change(Journal.Kind.FOLDER, path, "", ""), NOTHING);
                attempt(path, "made", () -> Storage.makeFolder(folder));
            }
        }
    }

    /** Moves a file or a folder. Never onto another, even one that differs only in letter case, which is the same on Windows and macOS. */
    public void move(String from, String to) throws FindingException {
        if (AssetPaths.folded(from).equals(AssetPaths.folded(to))) {
            // Where case is ignored, a move onto the file's own name does nothing.
            String aside = from.substring(0, from.lastIndexOf('/') + 1) + "." + UUID.randomUUID() + ".tmp";
            move(from, aside);
            move(aside, to);
            return;
        }
        requireFree(to);
        if (journal == null) {
            // Whoever had the lock may have taken the name, and undoing this move would then carry their file off.
            journal();
            requireFree(to);
        }
        makeFolder(AssetPaths.folder(to));
        record(new Journal.Change(Journal.Kind.MOVE, to, from, ""), NOTHING);
        attempt(from, "moved", () -> Storage.move(root.resolve(from), root.resolve(to)));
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

    private static void attempt(String path, String verb, Step step) throws FindingException {
        try {
            step.run();
        } catch (IOException failure) {
            throw refusal(path, verb, failure);
        }
    }

    private static FindingException refusal(String path, String verb, IOException failure) {
        return new FindingException(
                Code.UNWRITABLE_FILE,
                Place.inFile(path),
                "This cannot be " + verb + ": " + Disk.reason(failure)
                        + ". Nothing was changed. Check its permissions, the free space, and that no other program"
                        + " has it open.");
    }
}
