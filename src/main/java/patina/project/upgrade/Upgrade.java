package patina.project.upgrade;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.PrivateFolder;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;
import patina.scene.file.LevelFile;

/** Brings a project's files to the present format. Planning writes nothing. Waits on the disk. */
public record Upgrade(Project project, Headway headway) {
    /** Oldest first. Each is given the files as those before it leave them, and passes over any that it is not for. */
    private static final List<Step> STEPS = List.of(new Step("material-component-v1", TypedFormUpgrade::stage));

    /**
     * The move to one format version.
     *
     * @param name starts the name of the backup, when this is the first step that changes anything
     */
    record Step(String name, Consumer<Staging> stage) {}

    public Upgrade(Project project) {
        this(project, Headway.unwatched());
    }

    /** Whether a file is plainly in an older form. An image that lacks a sidecar is not. Does not wait. */
    public static boolean isDue(Catalog catalog) {
        return catalog.registry().entries().stream()
                .anyMatch(entry -> !entry.idStored()
                        && !entry.kind().hasSidecar()
                        && catalog.file(entry).findings().stream().noneMatch(Finding::isError));
    }

    /** {@code open} are the files of open documents, whose actors keep the ids that those documents know them by. */
    public UpgradePlan plan(List<LevelFile> open) {
        return plan(open, STEPS);
    }

    UpgradePlan plan(List<LevelFile> open, List<Step> steps) {
        Staging staging = new Staging(project.refresh(headway.part(0, 0.1)), open, headway.part(0.1, 1));
        String name = "";
        for (Step step : steps) {
            headway.awaitValue(() -> {
                step.stage().accept(staging);
                return staging;
            });
            name = name.isEmpty() && !staging.changes().isEmpty() ? step.name() : name;
        }
        return new UpgradePlan(name, staging);
    }

    /**
     * Writes exactly what was planned, or nothing after a cancel or if a file has changed since. Gives the folder that has the originals,
     * unless there was nothing to do.
     */
    public Optional<String> apply(UpgradePlan plan) throws FindingException {
        if (plan.changes().isEmpty()) {
            return Optional.empty();
        }
        String backup = PrivateFolder.backupOf(plan.name());
        synchronized (project) {
            project.change(files -> write(files, plan.changes(), backup));
        }
        return Optional.of(backup);
    }

    private void write(FileTransaction files, List<FileChange> changes, String backup) throws FindingException {
        files.requireFree(backup);
        files.makeFolder(backup);
        int written = 0;
        for (FileChange change : changes) {
            headway.reach(written++, 2L * changes.size());
            SourceText original = change.before();
            if (original != null) {
                files.write(original.renamedTo(backup + "/" + change.path()));
            }
        }
        // New files go first, so that no file ever refers to one that is not there yet.
        for (FileChange change : changes.stream()
                .sorted(Comparator.comparing(each -> !each.isNew()))
                .toList()) {
            headway.reach(written++, 2L * changes.size());
            requireAsPlanned(change);
            files.write(change.after());
        }
    }

    private void requireAsPlanned(FileChange change) throws FindingException {
        Path file = project.root().resolve(change.path());
        SourceText original = change.before();
        byte[] present = Files.exists(file) ? Disk.read(file, change.path()) : null;
        if (!Arrays.equals(present, original == null ? null : original.encode())) {
            throw new FindingException(
                    Code.CHANGED_ON_DISK,
                    Place.inFile(change.path()),
                    "The file has changed since the upgrade was previewed, so nothing was upgraded. Start it again.");
        }
    }
}
