package patina.project.upkeep;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.WrittenRefs;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.scene.file.LevelFile;

/** New paths, or new ids, for some files: what that does to a reference and to a text. Does not wait on the disk. */
public final class Relocation {
    private final Referrers before;
    private final Map<String, String> moves;
    private final Map<String, AssetId> newIds;
    private final Map<AssetRef, AssetRef> followed = new ConcurrentHashMap<>();

    /** The keys are paths before the change; those of {@code moves} may be folders. */
    Relocation(Referrers before, Map<String, String> moves, Map<String, AssetId> newIds) {
        this.before = before;
        this.moves = Map.copyOf(moves);
        this.newIds = Map.copyOf(newIds);
    }

    public String follow(String path) {
        for (String place = path; !place.isEmpty(); place = AssetPaths.folder(place)) {
            String moved = moves.get(place);
            if (moved != null) {
                return moved + path.substring(place.length());
            }
        }
        return path;
    }

    /** The reference that leads to the same file afterwards, in the same form. */
    public AssetRef follow(AssetRef ref) {
        return followed.computeIfAbsent(
                ref,
                unseen -> before.targetOf(ref)
                        .filter(this::concerns)
                        .map(target -> new AssetRef(
                                ref.id() == null ? null : newIds.getOrDefault(target, ref.id()),
                                ref.subasset(),
                                ref.path().isEmpty() ? "" : follow(target)))
                        .orElse(ref));
    }

    /** An open level's file as it has been rewritten on disk. */
    public LevelFile follow(LevelFile level) throws FindingException {
        SourceText text = rewritten(level.source());
        return text.text().equals(level.source().text())
                ? level.movedTo(follow(level.path()))
                : LevelFile.read(text.renamedTo(follow(level.path())));
    }

    /** Of the files that get new ones, by path. */
    Map<String, AssetId> formerIds() {
        return newIds.keySet().stream()
                .collect(Collectors.toMap(
                        path -> path,
                        path -> before.catalog()
                                .registry()
                                .atPath(path)
                                .orElseThrow()
                                .id()));
    }

    boolean concerns(String path) {
        return newIds.containsKey(path) || !follow(path).equals(path);
    }

    /** The id that has to be written into a file: a new one, or the one that its old path gave it. */
    Optional<AssetId> idToStore(String path) {
        return Optional.ofNullable(newIds.get(path))
                .or(() -> before.catalog()
                        .registry()
                        .atPath(path)
                        .filter(entry -> concerns(path) && !entry.idStored())
                        .map(AssetEntry::id));
    }

    SourceText rewritten(SourceText source) throws FindingException {
        SourceText text = WrittenRefs.in(source).replaced(this::follow);
        Optional<AssetId> id = idToStore(source.file());
        return id.isEmpty() ? text : AssetFile.withId(text, id.get());
    }
}
