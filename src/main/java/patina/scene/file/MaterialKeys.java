package patina.scene.file;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.finding.Span;
import patina.ron.TextEdit;

/** The keys of a level's material table during one save: those that it has, and new ones as they are needed. */
public final class MaterialKeys {
    private final Map<String, AssetRef> stored;
    private final UnaryOperator<AssetRef> target;
    private final Map<AssetRef, String> keyByTarget = new HashMap<>();
    private final Map<AssetRef, String> asked = new HashMap<>();
    private final Map<String, AssetRef> handedOut = new TreeMap<>();

    /** {@code target} gives one form to all the references that lead to the same file, whatever their hints. */
    public MaterialKeys(Map<String, AssetRef> stored, UnaryOperator<AssetRef> target) {
        this.stored = stored;
        this.target = target;
        stored.forEach((key, ref) -> keyByTarget.putIfAbsent(target.apply(ref), key));
    }

    public String keyOf(AssetRef ref) {
        return asked.computeIfAbsent(ref, this::handOut);
    }

    private String handOut(AssetRef ref) {
        String key = keyByTarget.computeIfAbsent(target.apply(ref), this::freeKey);
        handedOut.putIfAbsent(key, stored.getOrDefault(key, ref));
        return key;
    }

    /** The file's name; on a clash with part of the id, which two branches in git cannot both pick by counting. */
    private String freeKey(AssetRef ref) {
        String stem = AssetPaths.stem(ref.path()).replaceAll("[^\\p{L}\\p{M}\\p{N} _-]", "_");
        String key = stem;
        for (int attempt = 0; key.isEmpty() || stored.containsKey(key) || handedOut.containsKey(key); attempt++) {
            key = stem + "-" + Digest.of(ref.id() + "#" + attempt).substring(0, 4);
        }
        return key;
    }

    /**
     * The table after the save. Whether a key is still needed is asked of the text and not of the scene, since a
     * component that could not be read may use it too. Entries that the save never touched stay.
     *
     * @param actors the list of actors in {@code text}, where all the edits lie
     */
    Map<String, AssetRef> tableFor(String text, Span actors, List<TextEdit> edits) {
        Set<String> unused = QuotedSearch.absent(handedOut.keySet(), text, actors, edits);
        Map<String, AssetRef> table = new TreeMap<>(stored);
        table.putAll(handedOut);
        table.keySet().removeAll(unused);
        return table;
    }
}
