package patina.asset;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which file each id and path stands for. Immutable, and derived from the files alone: there is no stored index. */
public final class AssetRegistry {
    private final List<AssetEntry> entries;
    private final Map<AssetId, List<AssetEntry>> byId;
    private final Map<String, List<AssetEntry>> byFoldedPath;

    /** A file as a scan finds it. */
    public record Found(
            String path, AssetKind kind, @Nullable AssetId storedId) {}

    public AssetRegistry(Collection<Found> files) {
        Set<AssetId> taken = files.stream()
                .map(Found::storedId)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        entries = files.stream()
                .sorted(Comparator.comparing(Found::path))
                .map(file -> entryOf(file, taken))
                .toList();
        // File managers name a copy by adding to the name of its original.
        byId = entries.stream()
                .sorted(Comparator.comparingInt(entry -> entry.name().length()))
                .collect(Collectors.groupingBy(AssetEntry::id));
        byFoldedPath = entries.stream().collect(Collectors.groupingBy(entry -> AssetPaths.folded(entry.path())));
    }

    private static AssetEntry entryOf(Found file, Set<AssetId> taken) {
        AssetId id = file.storedId();
        for (int salt = 0; id == null; salt++) {
            AssetId derived = AssetId.derived(file.path(), salt);
            id = taken.add(derived) ? derived : null;
        }
        return new AssetEntry(id, file.storedId() != null, file.kind(), file.path());
    }

    /** Sorted by path. */
    public List<AssetEntry> entries() {
        return entries;
    }

    /** Every file with this id, the likely original first. More than one means a copy made outside the editor. */
    public List<AssetEntry> withId(AssetId id) {
        return byId.getOrDefault(id, List.of());
    }

    /** Finds a path as people type it: the exact spelling first, else the only one that differs in letter case. */
    public Optional<AssetEntry> atPath(String typed) {
        List<AssetEntry> alike = byFoldedPath.getOrDefault(AssetPaths.folded(typed), List.of());
        return alike.size() == 1 ? Optional.of(alike.get(0)) : spelt(typed, alike);
    }

    /** Every path that differs from a typed one in letter case at most. Sorted. */
    public List<String> pathsLike(String typed) {
        return byFoldedPath.getOrDefault(AssetPaths.folded(typed), List.of()).stream()
                .map(AssetEntry::path)
                .toList();
    }

    /**
     * Resolves by id where there is one. The hint counts only between files that share the id, so that an original
     * keeps its users when it is copied.
     */
    public Optional<AssetEntry> find(AssetRef ref) {
        AssetId id = ref.id();
        if (id == null) {
            return atPath(ref.path());
        }
        List<AssetEntry> holders = withId(id);
        Optional<AssetEntry> first = holders.stream().findFirst();
        Optional<AssetEntry> target =
                holders.size() < 2 ? first : spelt(ref.path(), holders).or(() -> first);
        return target.filter(entry -> holds(entry.kind(), ref.subasset()));
    }

    /** The reference as a save would write it now. One that leads nowhere stays as it is. */
    public AssetRef canonical(AssetRef ref) {
        return find(ref).map(AssetEntry::ref).orElse(ref);
    }

    private static Optional<AssetEntry> spelt(String typed, List<AssetEntry> candidates) {
        String path = AssetPaths.tidy(typed);
        return candidates.stream()
                .filter(entry -> AssetPaths.tidy(entry.path()).equals(path))
                .min(Comparator.comparing(entry -> !entry.path().equals(typed)));
    }

    /** A material file answers to both material ids, so that turning one kind into the other keeps its users. */
    private static boolean holds(AssetKind kind, String subasset) {
        boolean namesMaterial =
                subasset.equals(AssetKind.MATERIAL.subasset()) || subasset.equals(AssetKind.INSTANCE.subasset());
        boolean namesTexture = subasset.startsWith("texture:") && kind == AssetKind.MODEL;
        return subasset.isEmpty()
                || namesTexture
                || (namesMaterial && (kind.isMaterial() || kind == AssetKind.UNKNOWN));
    }
}
