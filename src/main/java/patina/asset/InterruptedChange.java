package patina.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Phrases;
import patina.finding.Place;

/** A {@link FileTransaction} whose process was killed, as the next start finds it. Waits on the disk. */
public final class InterruptedChange {
    /** Enough to outlast another process that is only looking. */
    private static final Duration PATIENCE = Duration.ofMillis(200);

    private static final int MOST_PATHS_NAMED = 3;

    private InterruptedChange() {}

    /** For those who may not write: an error if a change was interrupted, and a warning if one is under way. */
    public static Optional<Finding> find(Path root) {
        if (!Journal.exists(root)) {
            return Optional.empty();
        }
        if (!isAbandoned(root)) {
            return Journal.exists(root) ? Optional.of(underWay()) : Optional.empty();
        }
        return Optional.of(Finding.error(
                Code.INTERRUPTED_CHANGE,
                Place.inFile(Journal.FILE),
                "A change to several files was interrupted, so some may be old and some new. To take it back, open"
                        + " the project in the editor or run `patina upgrade-project --roll-back`."));
    }

    private static boolean isAbandoned(Path root) {
        try {
            return JournalLock.isAbandoned(root);
        } catch (IOException noSignOfLife) {
            return true;
        }
    }

    private static Finding underWay() {
        return Finding.warning(
                Code.CHANGE_UNDER_WAY,
                Place.inFile(Journal.FILE),
                "Another Patina is changing several files of this project, so some may be old and some new. Wait until"
                        + " it has finished.");
    }

    /** Takes it back, and says what was done; an error means that it could not be. A living process is left to its work. */
    public static List<Finding> rollBack(Path root) {
        StagedNames.sweep(root);
        if (!Journal.exists(root)) {
            return List.of();
        }
        try {
            Optional<JournalLock> lock = JournalLock.take(root, PATIENCE);
            if (lock.isEmpty()) {
                return List.of(underWay());
            }
            try {
                return rollBackLocked(root);
            } finally {
                lock.get().close();
            }
        } catch (IOException failure) {
            return List.of(stuck(Disk.reason(failure) + "."));
        }
    }

    /** The caller holds the lock. */
    static List<Finding> rollBackLocked(Path root) throws IOException {
        if (!Journal.exists(root)) {
            return List.of();
        }
        try (Journal journal = Journal.open(root)) {
            journal.load();
            for (Journal.Change change : journal.changes()) {
                requireInside(root, change.path());
                if (change.kind() == Journal.Kind.MOVE) {
                    requireInside(root, change.before());
                }
            }
            List<Finding> findings = new ArrayList<>(List.of(takenBack(journal.changes())));
            Rollback rollback = new Rollback(root, journal);
            rollback.backTo(0);
            journal.delete();
            findings.addAll(rollback.kept());
            return findings;
        } catch (FindingException unwritable) {
            return List.of(stuck(unwritable.finding().place().label() + ": "
                    + unwritable.finding().message()));
        } catch (Journal.Damaged damaged) {
            return List.of(setAside(root));
        }
    }

    /** A journal can come with a downloaded project, so its paths are not trusted. */
    private static void requireInside(Path root, String path) throws IOException {
        try {
            Path existing = root.resolve(path);
            while (existing != null && !Files.exists(existing)) {
                existing = existing.getParent();
            }
            if (path.isEmpty()
                    || List.of(path.split("[/\\\\]", -1)).contains("..")
                    || existing == null
                    || !existing.toRealPath().startsWith(root.toRealPath())) {
                throw new Journal.Damaged();
            }
        } catch (InvalidPathException illegal) {
            throw new Journal.Damaged();
        }
    }

    private static Finding takenBack(List<Journal.Change> changes) {
        List<String> paths = changes.stream()
                .filter(change -> change.kind() != Journal.Kind.FOLDER)
                .map(change -> change.kind() == Journal.Kind.MOVE ? change.before() : change.path())
                .filter(path -> !AssetPaths.isWithin(path, PrivateFolder.PATH))
                .distinct()
                .toList();

        String reach = paths.isEmpty()
                ? "It had not reached any asset"
                : "It had reached " + Phrases.some(paths, MOST_PATHS_NAMED);
        return Finding.warning(
                Code.INTERRUPTED_CHANGE,
                Place.NOWHERE,
                "A change to several files was interrupted, and has been rolled back. " + reach
                        + ". Make the change again if you still want it.");
    }

    private static Finding stuck(String cause) {
        return Finding.error(
                Code.UNWRITABLE_FILE,
                Place.inFile(Journal.FILE),
                "A change to several files was interrupted, and cannot be rolled back: " + cause
                        + " The next start tries again.");
    }

    private static Finding setAside(Path root) throws IOException {
        String folder = PrivateFolder.backupOf("interrupted");
        Storage.makeFolder(root.resolve(folder));
        Storage.move(root.resolve(Journal.FILE), root.resolve(folder + "/journal"));
        return Finding.error(
                Code.INTERRUPTED_CHANGE,
                Place.inFile(folder + "/journal"),
                "A change to several files was interrupted, and its journal is damaged or comes from a newer Patina,"
                        + " so it was set aside here. Check the project with `patina validate-levels`, and restore"
                        + " what is wrong from version control or .patina/backups.");
    }
}
