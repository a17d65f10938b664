package patina.edit.recovery;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.asset.PrivateFolder;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.project.Project;

/**
 * One editor's snapshots, in the folder under {@code .patina/recovery} that goes with its {@link EditorLock}. Waits on
 * the disk, but never for the project's other work. Confined to one thread.
 */
public final class SnapshotStore {
    public static final String FOLDER = PrivateFolder.PATH + "/recovery";

    private static final String LOCK = PrivateFolder.PATH + "/editors.lock";
    private static final String SUFFIX = ".ron";

    private record Kept(String file, Unsaved work) {}

    private final Project project;
    private final Map<Object, Kept> kept = new HashMap<>();
    private @Nullable EditorLock lock;

    public SnapshotStore(Project project) {
        this.project = project;
    }

    private Path at(String path) {
        return project.root().resolve(path);
    }

    /** Taken at first use, and again if the folder was cleaned away or could not be written before. */
    private EditorLock lock() throws IOException {
        if (lock != null && !Files.exists(at(LOCK))) {
            release();
        }
        if (lock == null) {
            madeFolder(PrivateFolder.PATH);
            PrivateFolder.hideFromGit(project.root());
            lock = EditorLock.take(at(LOCK));
        }
        return lock;
    }

    private Path madeFolder(String path) throws IOException {
        if (path.contains("/")) {
            madeFolder(AssetPaths.folder(path));
        }
        if (Files.isSymbolicLink(at(path))) {
            throw new FileSystemException(path, null, path + " is a link");
        }
        return Files.createDirectories(at(path));
    }

    private static String folderOf(int seat) {
        return FOLDER + "/" + (seat + 1);
    }

    /** Whether another editor has the project open. False where that cannot be told, as in a read-only project. */
    public boolean hasCompany() {
        try {
            EditorLock mine = lock();
            for (int seat = 0; seat < EditorLock.SEATS; seat++) {
                if (seat != mine.seat() && !mine.ifVacant(seat, () -> {})) {
                    return true;
                }
            }
            return false;
        } catch (IOException readOnly) {
            return false;
        }
    }

    /**
     * What editors that no longer run have left, levels first and then the newest first. The files move to this editor's
     * folder, so that no other offers them meanwhile.
     */
    public List<Leftover> leftovers() throws FindingException {
        try {
            EditorLock mine = lock();
            String own = folderOf(mine.seat());
            for (int seat = 0; seat < EditorLock.SEATS; seat++) {
                String other = folderOf(seat);
                if (seat != mine.seat() && Files.isDirectory(at(other), LinkOption.NOFOLLOW_LINKS)) {
                    mine.ifVacant(seat, () -> {
                        for (String name : sweep(other)) {
                            Files.move(at(other).resolve(name), madeFolder(own).resolve(name));
                        }
                    });
                }
            }
            return sweep(own).stream()
                    .map(name -> own + "/" + name)
                    .filter(file -> kept.values().stream().map(Kept::file).noneMatch(file::equals))
                    .map(file -> Leftover.read(project, file))
                    .sorted(SnapshotStore::inOrderOfOffer)
                    .toList();
        } catch (IOException failure) {
            throw unavailable(Disk.reason(failure));
        }
    }

    private static int inOrderOfOffer(Leftover one, Leftover other) {
        if (one instanceof Leftover.Sound first && other instanceof Leftover.Sound second) {
            return Comparator.comparing(Snapshot::kind)
                    .thenComparing(Snapshot::taken, Comparator.reverseOrder())
                    .compare(first.snapshot(), second.snapshot());
        }
        return Boolean.compare(one instanceof Leftover.Damaged, other instanceof Leftover.Damaged);
    }

    /** Deletes what a write that was cut off had staged, and gives the names of the snapshots. */
    private List<String> sweep(String folder) throws IOException {
        if (!Files.isDirectory(at(folder))) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        for (String name :
                Objects.requireNonNullElse(madeFolder(folder).toFile().list(), new String[0])) {
            if (name.startsWith(".") && name.endsWith(".tmp")) {
                Files.deleteIfExists(at(folder).resolve(name));
            } else if (name.endsWith(SUFFIX)) {
                names.add(name);
            }
        }
        return names;
    }

    /**
     * Makes the snapshots those of this work: writes what has changed, and removes those of documents that are no longer
     * among the keys. One that cannot be written keeps its last version, and does not hold the others up.
     */
    public void keep(Map<Object, Unsaved> work) throws FindingException {
        FindingException first = null;
        for (Object document : Set.copyOf(kept.keySet())) {
            if (!work.containsKey(document)) {
                try {
                    delete(Objects.requireNonNull(kept.get(document)).file());
                    kept.remove(document);
                } catch (FindingException failure) {
                    first = failure;
                }
            }
        }
        for (Map.Entry<Object, Unsaved> each : work.entrySet()) {
            try {
                write(each.getKey(), each.getValue());
            } catch (FindingException failure) {
                first = Objects.requireNonNullElse(first, failure);
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private void write(Object document, Unsaved work) throws FindingException {
        Kept last = kept.get(document);
        if (last != null && last.work().equals(work) && Files.exists(at(last.file()))) {
            return;
        }
        try {
            String folder = folderOf(lock().seat());
            madeFolder(folder);
            String file = folder + "/" + (last == null ? UUID.randomUUID() + SUFFIX : AssetPaths.fileName(last.file()));
            Disk.write(
                    at(file),
                    file,
                    work.snapshot(project.catalog(), Instant.now()).encode());
            kept.put(document, new Kept(file, work));
        } catch (IOException failure) {
            throw unavailable(Disk.reason(failure));
        } catch (FindingException failure) {
            throw unavailable("the disk is full, or the folder is read-only");
        }
    }

    /** For one that has been restored, or that the user has given up. */
    public void discard(Leftover leftover) throws FindingException {
        delete(leftover.file());
    }

    private void delete(String file) throws FindingException {
        try {
            Files.deleteIfExists(at(file));
        } catch (IOException failure) {
            throw new FindingException(Finding.warning(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(file),
                    "The snapshot cannot be removed: " + Disk.reason(failure) + ". Check its permissions."));
        }
    }

    private static FindingException unavailable(String reason) {
        return new FindingException(Finding.warning(
                Code.UNWRITABLE_FILE,
                Place.inFile(FOLDER),
                "No recovery snapshot can be kept: " + reason
                        + ". A crash would lose unsaved work, so save often. Free some space or check the"
                        + " permissions."));
    }

    /** Gives up the seat, and leaves the snapshots as they are. */
    public void release() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException failure) {
            // The system frees the seat at the latest when the process ends.
        } finally {
            lock = null;
        }
    }
}
