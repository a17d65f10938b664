package patina.project.upkeep;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.interchange.gltf.GltfLinks;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.Sidecars;
import patina.project.StrandedSidecars;

/** Renames and moves assets and folders, and mends ids, so that everything that used a file still finds it. Each call changes all of its files or none, and waits on the disk. */
public record AssetMover(Project project, Headway headway) {
    public AssetMover(Project project) {
        this(project, Headway.unwatched());
    }
    /** The path that a file or folder has under another name. A file keeps its extension. */
    public static String renamed(String path, String name, Catalog catalog) {
        String extension =
                AssetPaths.fileName(path).substring(nameOf(path, catalog).length());
        return AssetPaths.folder(path) + "/" + name + extension;
    }

    public static String nameOf(String path, Catalog catalog) {
        return catalog.folders().contains(path) ? AssetPaths.fileName(path) : AssetPaths.stem(path);
    }

    /** Why these cannot go into the folder, as far as the catalog tells. Does not wait. */
    public static Optional<String> moveProblem(List<String> paths, String folder, Catalog catalog) {
        if (AssetPaths.isWithinAny(folder, paths)) {
            return Optional.of("A folder cannot move into itself.");
        }
        Map<String, String> moves = movesInto(paths, folder);
        return moves.isEmpty()
                ? Optional.of("It is in this folder already.")
                : moves.values().stream()
                        .filter(path -> isTaken(path, catalog))
                        .findFirst()
                        .map(path -> "This folder has a " + AssetPaths.fileName(path) + " already.");
    }

    /** In any letter case. Does not wait. */
    public static boolean isTaken(String path, Catalog catalog) {
        return catalog.registry().atPath(path).isPresent()
                || catalog.folders().stream().map(AssetPaths::folded).anyMatch(AssetPaths.folded(path)::equals);
    }

    private static Map<String, String> movesInto(List<String> paths, String folder) {
        Map<String, String> moves = new TreeMap<>();
        paths.stream()
                .filter(path -> !AssetPaths.folder(path).equals(folder)
                        && !AssetPaths.isWithinAny(AssetPaths.folder(path), paths))
                .forEach(path -> moves.put(path, folder + "/" + AssetPaths.fileName(path)));
        return moves;
    }

    public Relocation rename(String path, String name) throws FindingException {
        String target = renamed(path, name, project.refresh());
        Optional<String> problem = AssetPaths.nameProblem(name)
                .or(() -> AssetPaths.isLevel(target) && !AssetPaths.isLevel(path)
                        ? Optional.of("Only the name of a level may end in .scene. Choose another.")
                        : Optional.empty());
        if (problem.isPresent()) {
            throw new FindingException(Code.USAGE, Place.inFile(path), problem.get());
        }
        return relocate(target.equals(path) ? Map.of() : Map.of(path, target), Map.of());
    }

    public Relocation move(List<String> paths, String folder) throws FindingException {
        Optional<String> problem = moveProblem(paths, folder, project.refresh());
        if (problem.isPresent()) {
            throw new FindingException(Code.USAGE, Place.inFile(folder), problem.get());
        }
        return relocate(movesInto(paths, folder), Map.of());
    }

    /** Gives the copy an id of its own. The original is the file that others name, and every user keeps what it shows. */
    Relocation renewDuplicateId(String path) throws FindingException {
        Referrers referrers = new Referrers(project.root(), project.refresh());
        AssetRegistry registry = referrers.catalog().registry();
        List<AssetEntry> holders =
                registry.atPath(path).map(entry -> registry.withId(entry.id())).orElse(List.of());
        if (holders.size() < 2) {
            return relocate(Map.of(), Map.of());
        }
        String first = holders.get(0).path();
        boolean isOriginal = referrers.usersOf(List.of(first)).isEmpty()
                && !referrers.usersOf(List.of(path)).isEmpty();
        return relocate(Map.of(), Map.of(isOriginal ? first : path, AssetId.random()));
    }

    Relocation giveId(String path, AssetId id) throws FindingException {
        return relocate(Map.of(), Map.of(path, id));
    }

    /** The file that a stranded sidecar seems to belong to. Does not wait. */
    public static Optional<String> heirOf(String sidecar, Catalog catalog) {
        return StrandedSidecars.likelyHeir(StrandedSidecars.ownerOf(sidecar), catalog.scan());
    }

    public Catalog attach(String sidecar, String heir) throws FindingException {
        StrandedSidecars.attach(project.root(), StrandedSidecars.ownerOf(sidecar), heir);
        return project.refresh();
    }

    private Relocation relocate(Map<String, String> asked, Map<String, AssetId> newIds) throws FindingException {
        synchronized (project) {
            Referrers referrers = new Referrers(project.root(), project.catalog());
            Map<String, Map<String, String>> links = referrers.modelLinks(referrers.filesIn(asked.keySet()));
            Map<String, String> moves = new TreeMap<>(asked);
            asked.forEach((from, to) -> {
                referrers
                        .ownEvaluator(from)
                        .filter(evaluator ->
                                !evaluatorAfter(evaluator, from, to).equals(evaluator))
                        .ifPresent(evaluator -> moves.putIfAbsent(evaluator, evaluatorAfter(evaluator, from, to)));
                if (!AssetPaths.folder(from).equals(AssetPaths.folder(to))) {
                    referrers
                            .ownBuffers(from, links)
                            .forEach(buffer -> moves.put(
                                    buffer,
                                    AssetPaths.folder(to)
                                            + buffer.substring(
                                                    AssetPaths.folder(from).length())));
                }
            });
            Relocation relocation = new Relocation(referrers, moves, newIds);
            List<String> targets = referrers.filesIn(Stream.concat(moves.keySet().stream(), newIds.keySet().stream())
                    .toList());
            project.change(files -> {
                rewriteTexts(files, referrers, relocation, targets);
                storeSidecars(files, relocation, targets);
                relinkModels(files, relocation, links);
                for (Map.Entry<String, String> move : moves.entrySet()) {
                    moveWithSidecar(files, move.getKey(), move.getValue());
                }
            });
            return relocation;
        }
    }

    /** Where a schema's own evaluator belongs when the schema has another path. It takes the new name if it had the old. */
    private static String evaluatorAfter(String evaluator, String from, String to) {
        String name = AssetPaths.fileName(evaluator);
        String stem = AssetPaths.stem(evaluator);
        return AssetPaths.folder(to) + "/"
                + (stem.equals(AssetPaths.stem(from)) ? AssetPaths.stem(to) + name.substring(stem.length()) : name);
    }

    private void moveWithSidecar(FileTransaction files, String from, String to) throws FindingException {
        String sidecar = project.catalog().scan().sidecarOf(from);
        files.move(from, to);
        if (Files.exists(project.root().resolve(sidecar)) && !sidecar.equals(to + AssetPaths.SIDECAR_SUFFIX)) {
            files.move(sidecar, to + AssetPaths.SIDECAR_SUFFIX);
        }
    }

    private void rewriteTexts(FileTransaction files, Referrers referrers, Relocation relocation, List<String> targets)
            throws FindingException {
        Map<String, SourceText> texts = new TreeMap<>();
        headway.await(() -> referrers.mentioning(targets)).forEach(source -> texts.put(source.file(), source));
        for (String path : targets) {
            if (AssetPaths.extension(path).equals("ron")
                    && relocation.idToStore(path).isPresent()) {
                texts.put(path, Disk.readText(project.root().resolve(path), path));
            }
        }
        int done = 0;
        for (SourceText source : texts.values()) {
            SourceText rewritten;
            try {
                rewritten = headway.item(done++, texts.size()).await(() -> relocation.rewritten(source));
            } catch (FindingException broken) {
                throw new FindingException(
                        broken.finding().code(),
                        broken.finding().place(),
                        "Nothing was changed, because this file would have to be updated and cannot be read. "
                                + broken.finding().message());
            }
            if (!rewritten.text().equals(source.text())) {
                files.write(rewritten);
            }
        }
    }

    private void storeSidecars(FileTransaction files, Relocation relocation, List<String> targets)
            throws FindingException {
        List<AssetEntry> lacking = targets.stream()
                .flatMap(path -> project.catalog().registry().atPath(path).stream())
                .filter(entry -> entry.kind().hasSidecar()
                        && relocation.idToStore(entry.path()).isPresent())
                .toList();
        Catalog loaded =
                project.loadModels(lacking.stream().map(AssetEntry::ref).toList(), headway);
        for (AssetEntry entry : lacking) {
            files.write(Sidecars.holding(
                    project.root(),
                    loaded,
                    entry,
                    relocation.idToStore(entry.path()).orElseThrow()));
        }
    }

    private void relinkModels(FileTransaction files, Relocation relocation, Map<String, Map<String, String>> links)
            throws FindingException {
        for (Map.Entry<String, Map<String, String>> model : links.entrySet()) {
            Map<String, String> changed = new HashMap<>();
            model.getValue().forEach((uri, side) -> {
                String after = AssetPaths.seenFrom(relocation.follow(model.getKey()), relocation.follow(side));
                if (!after.equals(AssetPaths.seenFrom(model.getKey(), side))) {
                    changed.put(uri, after);
                }
            });
            if (!changed.isEmpty()) {
                files.write(model.getKey(), new GltfLinks(project.root(), model.getKey()).leadingTo(changed));
            }
        }
    }
}
