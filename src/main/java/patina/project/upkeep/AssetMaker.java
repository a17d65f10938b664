package patina.project.upkeep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.WrittenRefs;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.Sidecars;

/** Makes folders, and copies of assets. Each call makes all of its files or none, and waits on the disk. */
public record AssetMaker(Project project, Headway headway) {
    public AssetMaker(Project project) {
        this(project, Headway.unwatched());
    }

    public Catalog newFolder(String path) throws FindingException {
        return project.change(files -> {
            files.requireFree(path);
            files.makeFolder(path);
        });
    }

    /** Gives the paths of the copies, whose ids are new. They lie beside their originals, so a model finds its side files. */
    public List<String> duplicate(List<String> paths) throws FindingException {
        Catalog catalog = project.refresh();
        List<String> copies = new ArrayList<>();
        project.change(files -> {
            for (String path : paths) {
                String name = AssetMover.nameOf(path, catalog) + " copy";
                String copy = AssetMover.renamed(path, name, catalog);
                for (int number = 2; !files.isFree(copy) || !files.isFree(copy + AssetPaths.SIDECAR_SUFFIX); number++) {
                    copy = AssetMover.renamed(path, name + " " + number, catalog);
                }
                copy(files, catalog, path, copy, headway.item(copies.size(), paths.size()));
                copies.add(copy);
            }
        });
        return copies;
    }

    private void copy(FileTransaction files, Catalog catalog, String from, String to, Headway step)
            throws FindingException {
        Path root = project.root();
        for (String folder : catalog.folders()) {
            if (AssetPaths.isWithin(folder, from)) {
                files.makeFolder(to + folder.substring(from.length()));
            }
        }
        List<String> originals = new Referrers(root, catalog).filesIn(List.of(from));
        for (int i = 0; i < originals.size(); i++) {
            step.reach(i, originals.size());
            String path = originals.get(i);
            String copy = to + path.substring(from.length());
            AssetEntry asset = catalog.registry().atPath(path).orElse(null);
            if (asset != null && !asset.kind().hasSidecar()) {
                SourceText text = AssetFile.withId(Disk.readText(root.resolve(path), path), AssetId.random());
                files.write(withCopiedEvaluator(files, new Referrers(root, catalog), text, from, to)
                        .renamedTo(copy));
            } else if (!AssetPaths.isSidecar(path)) {
                files.write(copy, Disk.read(root.resolve(path), path));
            }
            if (asset != null && asset.kind().hasSidecar()) {
                files.write(
                        Sidecars.holding(root, project.loadModels(List.of(asset.ref()), step), asset, AssetId.random())
                                .renamedTo(copy + AssetPaths.SIDECAR_SUFFIX));
            }
        }
    }

    /** The copy of a schema gets a copy of its own evaluator, so that editing one shader leaves the other alone. */
    private SourceText withCopiedEvaluator(
            FileTransaction files, Referrers referrers, SourceText schema, String from, String to)
            throws FindingException {
        String evaluator = referrers.ownEvaluator(schema.file()).orElse(null);
        if (evaluator == null) {
            return schema;
        }
        boolean inCopiedFolder = AssetPaths.isWithin(evaluator, from);
        String copy = inCopiedFolder
                ? to + evaluator.substring(from.length())
                : AssetPaths.folder(to) + "/" + AssetPaths.stem(to) + ".wgsl";
        if (!inCopiedFolder) {
            files.requireFree(copy);
            files.write(copy, Disk.read(project.root().resolve(evaluator), evaluator));
        }
        return WrittenRefs.in(schema)
                .replaced(ref -> referrers.targetOf(ref).equals(Optional.of(evaluator)) ? AssetRef.typed(copy) : ref);
    }
}
