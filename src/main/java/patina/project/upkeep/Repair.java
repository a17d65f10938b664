package patina.project.upkeep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.project.Project;
import patina.project.StrandedSidecars;
import patina.project.TextChange;

/** A change to a project's files that mends a problem, made in all of them or in none. */
public interface Repair {
    /** Waits on the disk. Refuses where the files are no longer as the repair expects them. */
    Done apply(Project project) throws FindingException;

    /** The files whose actors it may change, so that an open document has to read them anew. */
    default Set<String> reloads() {
        return Set.of();
    }

    /**
     * What a repair has done.
     *
     * @param texts the files that it has rewritten
     * @param hints by file, the references that have another path now; nothing else has changed in such a file
     * @param reverse takes it back
     */
    record Done(List<TextChange> texts, Map<String, Map<AssetRef, AssetRef>> hints, Repair reverse) {}

    /** Replaces whole texts, provided that they are still those on disk. */
    record Rewrite(List<TextChange> texts, Map<String, Map<AssetRef, AssetRef>> hints) implements Repair {
        @Override
        public Done apply(Project project) throws FindingException {
            synchronized (project) {
                for (TextChange text : texts) {
                    String path = text.before().file();
                    if (!Disk.readText(project.root().resolve(path), path)
                            .text()
                            .equals(text.before().text())) {
                        throw outdated(path);
                    }
                }
                FileTransaction.save(
                        project.root(), texts.stream().map(TextChange::after).toList());
                project.refresh();
            }
            return done();
        }

        Done done() {
            Map<String, Map<AssetRef, AssetRef>> back = new HashMap<>();
            hints.forEach((file, changed) -> changed.forEach((from, to) ->
                    back.computeIfAbsent(file, first -> new HashMap<>()).put(to, from)));
            return new Done(
                    texts,
                    hints,
                    new Rewrite(
                            texts.stream()
                                    .map(text -> new TextChange(/* before= */ text.after(), /* after= */ text.before()))
                                    .toList(),
                            back));
        }

        @Override
        public Set<String> reloads() {
            return texts.stream()
                    .map(text -> text.before().file())
                    .filter(path -> !hints.containsKey(path))
                    .collect(Collectors.toSet());
        }
    }

    /** Gives a file that id, or with null a copy one of its own. Every user keeps what it shows. */
    record GiveId(String path, @Nullable AssetId id) implements Repair {
        public Relocation relocate(Project project, Headway headway) throws FindingException {
            if (project.refresh().registry().atPath(path).isEmpty()) {
                throw outdated(path);
            }
            AssetMover mover = new AssetMover(project, headway);
            return id == null ? mover.renewDuplicateId(path) : mover.giveId(path, id);
        }

        public Repair reverseOf(Relocation done) {
            return done.formerIds().entrySet().stream()
                    .<Repair>map(former -> new GiveId(former.getKey(), former.getValue()))
                    .findFirst()
                    .orElse(new Rewrite(List.of(), Map.of()));
        }

        @Override
        public Done apply(Project project) throws FindingException {
            return new Done(List.of(), Map.of(), reverseOf(relocate(project, Headway.unwatched())));
        }
    }

    /** Moves a sidecar to lie beside {@code owner}. */
    record MoveSidecar(String sidecar, String owner) implements Repair {
        @Override
        public Done apply(Project project) throws FindingException {
            new AssetMover(project).attach(sidecar, owner);
            return new Done(
                    List.of(),
                    Map.of(),
                    new MoveSidecar(owner + AssetPaths.SIDECAR_SUFFIX, StrandedSidecars.ownerOf(sidecar)));
        }
    }

    static FindingException outdated(String path) {
        return new FindingException(
                Code.CHANGED_ON_DISK,
                Place.inFile(path),
                "The file has changed in the meantime, so nothing was written. Make the change by hand.");
    }
}
