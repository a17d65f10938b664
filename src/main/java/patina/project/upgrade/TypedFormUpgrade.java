package patina.project.upgrade;

import static patina.project.upgrade.TypedText.edited;
import static patina.project.upgrade.TypedText.field;
import static patina.project.upgrade.TypedText.identified;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.Digest;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Manifest;
import patina.project.Sidecars;
import patina.ron.TextEdit;
import patina.scene.file.LevelFile;

/**
 * The step from the typed form to version 1. Every id that it stores is the one that was derived before, so nothing that
 * knows an asset or an actor loses it, and two people who upgrade one project get the same bytes.
 */
final class TypedFormUpgrade {
    private final Staging staging;
    private final Catalog catalog;

    /** The files that have a stored id afterwards, which are the only ones that a reference may name by id. */
    private final Set<AssetEntry> identified = new HashSet<>();

    private final TypedReferences references;
    private final SharedMaterials materials;

    /** The rest of the work on a file that has been read, once it is known which references can be stored. */
    private interface Rewrite {
        void stage() throws FindingException;
    }

    private TypedFormUpgrade(Staging staging) {
        this.staging = staging;
        this.catalog = staging.catalog();
        this.references = new TypedReferences(staging, entry -> entry.idStored() || identified.contains(entry));
        this.materials = new SharedMaterials(staging, references);
    }

    static void stage(Staging staging) {
        new TypedFormUpgrade(staging).stageAll();
    }

    private void stageAll() {
        staging.findings().addAll(catalog.scan().findings());
        Set<Path> linked = linkedFiles();
        List<AssetEntry> levels = new ArrayList<>();
        List<Rewrite> rewrites = new ArrayList<>();
        for (AssetEntry entry : catalog.registry().entries()) {
            attempt(() -> {
                refuseIfLinked(entry, linked);
                refuseErrors(catalog.file(entry).findings());
                refuseErrors(catalog.file(entry)
                        .contentAs(LevelFile.class)
                        .map(LevelFile::findings)
                        .orElse(List.of()));
                if (entry.kind().hasSidecar()) {
                    stageSidecar(entry);
                } else if (entry.kind() == AssetKind.LEVEL) {
                    levels.add(entry);
                    return;
                } else {
                    rewrites.add(entry.kind() == AssetKind.PREFAB ? () -> stageLevel(entry) : () -> stageAsset(entry));
                }
                identified.add(entry);
            });
        }
        // One at a time, since each may be huge. Only the manifest refers to a level, so it comes after them.
        levels.forEach(level -> attempt(() -> {
            stageLevel(level);
            identified.add(level);
        }));
        rewrites.forEach(this::attempt);
        attempt(this::stageManifest);
    }

    private void attempt(Rewrite work) {
        try {
            work.stage();
        } catch (FindingException broken) {
            Finding cause = broken.finding();
            staging.findings()
                    .add(new Finding(
                            cause.severity(),
                            cause.code(),
                            cause.place(),
                            "This file is not upgraded. " + cause.message()));
        }
    }

    /** A brush that encloses nothing is still understood in full. */
    private static void refuseErrors(List<Finding> findings) throws FindingException {
        for (Finding finding : findings) {
            if (finding.isError() && finding.code() != Code.INVALID_BRUSH) {
                throw new FindingException(finding);
            }
        }
    }

    /** The real paths of the files that are in the project more than once, through a link. */
    private Set<Path> linkedFiles() {
        Set<Path> seen = new HashSet<>();
        return catalog.registry().entries().stream()
                .map(this::realPathOf)
                .filter(file -> !seen.add(file))
                .collect(Collectors.toSet());
    }

    private Path realPathOf(AssetEntry entry) {
        Path file = catalog.root().resolve(entry.path());
        try {
            return file.toRealPath();
        } catch (IOException reportedWhenItIsRead) {
            return file;
        }
    }

    private void refuseIfLinked(AssetEntry entry, Set<Path> linked) throws FindingException {
        if (linked.contains(realPathOf(entry))) {
            throw new FindingException(Finding.warning(
                    Code.DUPLICATE_ID,
                    Place.inFile(entry.path()),
                    "A link gives it two paths, which would share one id. Replace the link with a copy."));
        }
    }

    private void stageSidecar(AssetEntry entry) throws FindingException {
        if (Sidecars.isComplete(catalog, entry)) {
            return;
        }
        SourceText text = Sidecars.completed(catalog, entry);
        Sidecars.read(catalog, entry.path())
                .ifPresentOrElse(old -> staging.replace(old.source(), text), () -> staging.create(text));
    }

    private void stageAsset(AssetEntry entry) throws FindingException {
        AssetFile file = AssetFile.parse(staging.read(entry.path()));
        List<TextEdit> edits =
                entry.kind().isMaterial() ? references.inMaterial(file.source(), file.root()) : List.of();
        staging.replace(file.source(), identified(edited(file.source(), edits), entry.id()));
    }

    private void stageLevel(AssetEntry entry) throws FindingException {
        LevelFile level = staging.readLevel(entry.path());
        refuseErrors(level.findings());
        staging.replace(level.source(), new TypedLevel(level, references, materials).upgraded(entry.id()));
    }

    private void stageManifest() throws FindingException {
        AssetFile file = AssetFile.parse(staging.read(Manifest.fileIn(catalog.root())));
        Reading in = new Reading(file.source());
        Manifest manifest = Manifest.decode(in, file.root(), "");
        refuseErrors(in.findings());
        List<TextEdit> edits = references.at(file.source(), field(file.root(), "start_level"), AssetKind.LEVEL);
        // Every project has this path, so the id comes from what tells them apart.
        AssetId id = AssetId.derived(
                Manifest.FILE + "/" + manifest.name() + "/"
                        + Digest.of(file.source().text()),
                0);
        staging.replace(file.source(), identified(edited(file.source(), edits), id));
    }
}
