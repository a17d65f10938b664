package patina.asset;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;

/** Undoes the changes in a journal, the latest first. It never touches a file that is not as the change left it. */
final class Rollback {
    private final Path root;
    private final Journal journal;
    private final String backups = PrivateFolder.backupOf("interrupted");
    private final List<Finding> kept = new ArrayList<>();

    /** Of the RON files that were edited since. What they refer to has to stay with them. */
    private final List<String> editedTexts = new ArrayList<>();

    Rollback(Path root, Journal journal) {
        this.root = root;
        this.journal = journal;
    }

    /** A warning for each file that was left as it is. */
    List<Finding> kept() {
        return List.copyOf(kept);
    }

    /** Leaves the first {@code size} changes in place. */
    void backTo(int size) throws IOException, FindingException {
        journal.trim();
        while (journal.size() > size) {
            Journal.Change change = journal.last();
            switch (change.kind()) {
                case CREATE, REPLACE -> undoWrite(change);
                case MOVE -> undoMove(change);
                case FOLDER -> undoFolder(change);
            }
            Storage.syncFolder(root.resolve(AssetPaths.folder(change.path())));
            journal.dropLast();
        }
    }

    private void undoWrite(Journal.Change change) throws IOException, FindingException {
        String path = change.path();
        Path file = root.resolve(path);
        byte[] present = Files.isRegularFile(file) ? Disk.read(file, path) : null;
        String digest = present == null ? "" : Digest.of(present);
        if (digest.equals(change.before())) {
            return;
        }
        if (!digest.equals(change.after())) {
            keepEdited(change, present == null ? new byte[0] : present);
        } else if (change.kind() == Journal.Kind.REPLACE) {
            Disk.write(file, path, journal.lastReplaced());
        } else if (editedTexts.stream().anyMatch(text -> text.contains('"' + path + '"'))) {
            keep(path, "The unfinished change made this file. It stays, because a file that was edited since uses it.");
        } else {
            Storage.delete(file);
        }
    }

    private void keepEdited(Journal.Change change, byte[] present) throws IOException, FindingException {
        String path = change.path();
        if (AssetPaths.extension(path).equals("ron")) {
            editedTexts.add(textOf(path, present));
        }
        String cause = "This file was edited or deleted after the unfinished change, so it is left as it is. ";
        if (change.kind() == Journal.Kind.CREATE) {
            keep(path, cause + "It did not exist before: delete it if you do not need it.");
        } else {
            String copy = backups + "/" + path;
            Disk.write(root.resolve(copy), copy, journal.lastReplaced());
            keep(path, cause + "Compare it with " + copy + ", which has what it held before.");
        }
    }

    private static String textOf(String path, byte[] bytes) {
        try {
            return SourceText.decode(path, bytes).text();
        } catch (FindingException refersToNothing) {
            return "";
        }
    }

    private void undoMove(Journal.Change change) throws IOException {
        Path from = root.resolve(change.before());
        Path to = root.resolve(change.path());
        if (!Files.exists(to, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (Files.exists(from, LinkOption.NOFOLLOW_LINKS)) {
            keep(
                    change.path(),
                    "This cannot move back to " + change.before()
                            + ", where something else is now. Keep the one that you need.");
        } else {
            Storage.makeFolder(root.resolve(AssetPaths.folder(change.before())));
            Storage.move(to, from);
        }
    }

    private void undoFolder(Journal.Change change) throws IOException {
        Path folder = root.resolve(change.path());
        try {
            if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                Storage.delete(folder);
            }
        } catch (DirectoryNotEmptyException inUse) {
            Storage.syncFolder(folder);
        }
    }

    private void keep(String path, String message) {
        kept.add(Finding.warning(Code.INTERRUPTED_CHANGE, Place.inFile(path), message));
    }
}
