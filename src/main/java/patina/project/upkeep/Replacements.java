package patina.project.upkeep;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.PrivateFolder;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.project.MaterialUses;
import patina.project.Project;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;
import patina.scene.file.LevelFile;

/**
 * Replaces a material in every level and prefab of a project, in all of the files or in none, and takes that back. The
 * texts before and after are kept under {@code .patina/backups}. Waits on the disk.
 */
public record Replacements(Project project, Headway headway) {
    /** An index has the replacement's name, and then one path a line. */
    private static final DatedFolders FOLDERS =
            new DatedFolders(PrivateFolder.PATH + "/backups/replace-", "replaced.txt");

    /**
     * What the files use.
     *
     * @param counts by path, as {@link MaterialUses#counts} gives them
     * @param unreadable the paths of those that a replacement has to leave alone
     */
    public record Survey(Map<String, Map<Look, Integer>> counts, List<String> unreadable) {
        public static final Survey NONE = new Survey(Map.of(), List.of());
    }

    /** One replacement that can be reverted, with the paths that its files had. */
    public record Replacement(Instant when, String name, List<String> paths) {
        private String folder() {
            return FOLDERS.folder(when);
        }

        private String copy(String state, int index) {
            return folder() + "/" + index + "." + state + ".ron";
        }
    }

    /** One file that was written. */
    public record Rewrite(LevelFile before, LevelFile after) {}

    /** What a replacement, or its revert, has written. */
    public record Result(Replacement replacement, List<Rewrite> rewrites) {}

    public Replacements(Project project) {
        this(project, Headway.unwatched());
    }

    public Survey survey() {
        AssetRegistry registry = project.refresh().registry();
        Map<String, Map<Look, Integer>> counts = new TreeMap<>();
        List<String> unreadable = new ArrayList<>();
        List<String> paths = levelsAndPrefabs(registry);
        for (int i = 0; i < paths.size(); i++) {
            String path = paths.get(i);
            Headway step = headway.item(i, paths.size());
            try {
                counts.put(
                        path,
                        step.await(() -> MaterialUses.storedIn(
                                        read(path, List.of(), step).scene(), registry)
                                .counts()));
            } catch (FindingException broken) {
                unreadable.add(path);
            }
        }
        return new Survey(counts, unreadable);
    }

    /** {@code open} are the files of open documents, which know their actors by the ids that those documents use. */
    public Result replace(String name, Look from, AssetEntry to, List<LevelFile> open) throws FindingException {
        synchronized (project) {
            AssetRegistry registry = project.refresh().registry();
            AssetEntry target = registry.find(to.ref())
                    .orElseThrow(() -> new FindingException(
                            Code.UNREADABLE_FILE,
                            Place.inFile(to.path()),
                            "This material is gone, so nothing was replaced. Choose another."));
            List<Rewrite> rewrites = new ArrayList<>();
            List<String> paths = levelsAndPrefabs(registry);
            for (int i = 0; i < paths.size(); i++) {
                Headway step = headway.item(i, paths.size() + 1);
                LevelFile file;
                try {
                    file = read(paths.get(i), open, step);
                } catch (FindingException listedInTheSurvey) {
                    continue;
                }
                step.await(() -> rewrite(
                                file,
                                MaterialUses.storedIn(file.scene(), registry).replaced(file.scene(), from, target),
                                registry))
                        .ifPresent(rewrites::add);
            }
            Replacement replacement = new Replacement(
                    FOLDERS.next(project.root()),
                    name,
                    rewrites.stream().map(rewrite -> rewrite.before().path()).toList());
            project.change(files -> write(files, replacement, rewrites, target));
            return new Result(replacement, rewrites);
        }
    }

    private void write(FileTransaction files, Replacement replacement, List<Rewrite> rewrites, AssetEntry target)
            throws FindingException {
        if (!target.idStored()) {
            files.write(AssetFile.withId(text(target.path()), target.id()));
        }
        files.write(SourceText.of(
                FOLDERS.index(replacement.when()), replacement.name() + "\n" + String.join("\n", replacement.paths())));
        for (int i = 0; i < rewrites.size(); i++) {
            headway.part(0.9, 1).reach(i, rewrites.size());
            Rewrite rewrite = rewrites.get(i);
            files.write(rewrite.before().source().renamedTo(replacement.copy("before", i)));
            files.write(rewrite.after().source().renamedTo(replacement.copy("after", i)));
            files.write(rewrite.after().source());
        }
    }

    /** The latest first. */
    public List<Replacement> revertible() throws FindingException {
        return FOLDERS.read(
                project.root(),
                (when, lines) -> new Replacement(
                        when,
                        lines.stream().findFirst().orElse(""),
                        lines.stream().skip(1).toList()));
    }

    /** A file that is unchanged since gets its old text back. One that was edited or moved keeps that, and a deleted one stays away. */
    public Result revert(Replacement replacement, List<LevelFile> open) throws FindingException {
        synchronized (project) {
            AssetRegistry registry = project.refresh().registry();
            List<Rewrite> rewrites = new ArrayList<>();
            for (int i = 0; i < replacement.paths().size(); i++) {
                String oldPath = replacement.paths().get(i);
                SourceText before = text(replacement.copy("before", i));
                Headway step = headway.item(i, replacement.paths().size());
                LevelFile after =
                        LevelFile.read(text(replacement.copy("after", i)).renamedTo(oldPath), step.item(0, 3));
                Optional<AssetEntry> entry = registry.atPath(oldPath)
                        .filter(there -> after.storedId().equals(Optional.of(there.id())))
                        .or(() -> after.storedId()
                                .flatMap(id -> registry.withId(id).stream().findFirst()));
                if (entry.isEmpty()) {
                    continue;
                }
                LevelFile current = read(entry.get().path(), open, step.item(1, 3));
                LevelFile old = LevelFile.read(before.renamedTo(oldPath), step.item(2, 3));
                Scene reverted = reverted(current.scene(), old.scene(), after.scene(), registry);
                if (current.path().equals(oldPath)
                        && current.source().text().equals(after.source().text())) {
                    rewrites.add(new Rewrite(current, old.knownAs(reverted)));
                } else {
                    step.await(() -> rewrite(current, reverted, registry)).ifPresent(rewrites::add);
                }
            }
            project.change(files -> {
                for (Rewrite rewrite : rewrites) {
                    files.write(rewrite.after().source());
                }
                files.move(FOLDERS.index(replacement.when()), replacement.folder() + "/reverted.txt");
            });
            return new Result(replacement, rewrites);
        }
    }

    /** Gives the old material back to each unlocked surface of {@code current} that still has the one that it got in {@code after}. */
    public static Scene reverted(Scene current, Scene before, Scene after, AssetRegistry registry) {
        Map<SurfaceId, Look> restored = new HashMap<>();
        for (ActorChange change : after.changesSince(before)) {
            Actor was = change.before();
            Actor became = change.after();
            if (was == null || became == null || current.hierarchy().isLocked(was.id())) {
                continue;
            }
            Map<SurfaceId, Look> old = SurfaceLooks.storedBy(List.of(was));
            Map<SurfaceId, Look> given = SurfaceLooks.storedBy(List.of(became));
            SurfaceLooks.storedBy(current.actor(was.id()).stream().toList()).forEach((surface, now) -> {
                Look from = old.get(surface);
                Look to = given.get(surface);
                if (from != null
                        && to != null
                        && !from.equals(to)
                        && MaterialUses.materialOf(now, registry).equals(MaterialUses.materialOf(to, registry))) {
                    restored.put(surface, from.withTexture(now.texture()));
                }
            });
        }
        return SurfaceLooks.with(current, restored);
    }

    private static Optional<Rewrite> rewrite(LevelFile file, Scene scene, AssetRegistry registry) {
        if (scene.equals(file.scene())) {
            return Optional.empty();
        }
        AssetId id = registry.atPath(file.path()).orElseThrow().id();
        return Optional.of(new Rewrite(file, file.holding(scene, file.storedId().orElse(id), registry::canonical)));
    }

    private static List<String> levelsAndPrefabs(AssetRegistry registry) {
        return registry.entries().stream()
                .filter(entry -> entry.kind() == AssetKind.LEVEL || entry.kind() == AssetKind.PREFAB)
                .map(AssetEntry::path)
                .toList();
    }

    private LevelFile read(String path, List<LevelFile> open, Headway step) throws FindingException {
        SourceText source = text(path);
        for (LevelFile file : open) {
            if (file.path().equals(path) && file.source().text().equals(source.text())) {
                return file;
            }
        }
        return LevelFile.read(source, step);
    }

    private SourceText text(String path) throws FindingException {
        return Disk.readText(project.root().resolve(path), path);
    }
}
