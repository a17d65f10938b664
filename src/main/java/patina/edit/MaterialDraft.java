package patina.edit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import patina.asset.AssetRef;
import patina.material.MaterialAssets;
import patina.material.MaterialDefinition;
import patina.project.MaterialChange;

/**
 * Unsaved changes to one or several materials, with a history of their own. A material is known by the reference under
 * which it joined, so the draft outlives a rename. Confined to one thread.
 */
public final class MaterialDraft {
    private List<AssetRef> subjects;
    /** What each material was when it joined. Steps hold only those that they or earlier steps changed. */
    private final Map<AssetRef, MaterialDefinition> initial = new LinkedHashMap<>();
    /** What each file is known to hold. */
    private final Map<AssetRef, MaterialDefinition> saved = new HashMap<>();

    private final Set<AssetRef> conflicts = new LinkedHashSet<>();
    private History<PMap<AssetRef, MaterialDefinition>> history = History.startingAt(HashTreePMap.empty());
    private Map<AssetRef, MaterialDefinition> scrubbed = Map.of();

    /** {@code materials} are the ones that are edited together, as they are on disk. */
    public MaterialDraft(Map<AssetRef, MaterialDefinition> materials) {
        subjects = List.copyOf(materials.keySet());
        materials.forEach(this::include);
    }

    /** Lets steps change one more material, such as the base that values are pushed to. */
    void include(AssetRef material, MaterialDefinition onDisk) {
        initial.putIfAbsent(material, onDisk);
        saved.putIfAbsent(material, onDisk);
    }

    public List<AssetRef> subjects() {
        return subjects;
    }

    /** The subjects, and whatever else has been included. */
    public Set<AssetRef> materials() {
        return initial.keySet();
    }

    public History<PMap<AssetRef, MaterialDefinition>> history() {
        return history;
    }

    /** As of the last step; a scrub in progress does not count. */
    public MaterialDefinition valueOf(AssetRef material) {
        return Objects.requireNonNull(history.current().getOrDefault(material, initial.get(material)));
    }

    /** What differs from the files. */
    public List<MaterialChange> changes() {
        return materials().stream()
                .map(material ->
                        new MaterialChange(material, Objects.requireNonNull(saved.get(material)), valueOf(material)))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }

    public boolean isDirty() {
        return !changes().isEmpty();
    }

    /** The position in the history of what the files hold. */
    public OptionalInt savedStep() {
        return history.nearest(values -> materials().stream()
                .allMatch(material ->
                        Objects.equals(values.getOrDefault(material, initial.get(material)), saved.get(material))));
    }

    /** The values under a slider that is still held. They are shown, and never recorded or saved. */
    public Map<AssetRef, MaterialDefinition> scrubbed() {
        return scrubbed;
    }

    public void scrub(Map<AssetRef, MaterialDefinition> values) {
        scrubbed = values;
    }

    /** Records one step, unless it changes nothing, and ends any scrub. */
    public void apply(String name, Map<AssetRef, MaterialDefinition> values) {
        scrubbed = Map.of();
        if (values.entrySet().stream().anyMatch(value -> !value.getValue().equals(valueOf(value.getKey())))) {
            history = history.then(new History.Step<>(name, history.current().plusAll(values)));
        }
    }

    public void goTo(int position) {
        scrubbed = Map.of();
        history = history.at(position);
    }

    /** Back to the files, as a step that can be undone. */
    public void revert() {
        apply("Revert", Map.copyOf(saved));
    }

    /** Follows new paths and ids, of the materials and of what they name, through the whole history. */
    public void relink(UnaryOperator<AssetRef> change) {
        rewrite(change, new Relinking(change)::relinked);
    }

    private void rewrite(UnaryOperator<AssetRef> change, UnaryOperator<MaterialDefinition> changeValue) {
        UnaryOperator<Map<AssetRef, MaterialDefinition>> relinked = values -> {
            Map<AssetRef, MaterialDefinition> result = new LinkedHashMap<>();
            values.forEach((material, value) -> result.put(change.apply(material), changeValue.apply(value)));
            return result;
        };
        subjects = subjects.stream().map(change).toList();
        history = history.map(values -> HashTreePMap.from(relinked.apply(values)));
        scrubbed = relinked.apply(scrubbed);
        for (Map<AssetRef, MaterialDefinition> values : List.of(initial, saved)) {
            Map<AssetRef, MaterialDefinition> moved = relinked.apply(values);
            values.clear();
            values.putAll(moved);
        }
    }

    public void markSaved(List<MaterialChange> written) {
        written.forEach(change -> saved.put(change.material(), change.after()));
    }

    /** The materials that were changed both here and on disk. Nothing is saved while there are any. */
    public Set<AssetRef> conflicts() {
        return conflicts;
    }

    /** Follows the files: one that has not been edited here is reloaded, and one that has becomes a conflict. */
    public void follow(MaterialAssets disk) {
        // A schema that renames a parameter has changed no material, so it is no conflict.
        if (materials().stream()
                .flatMap(material -> Stream.of(valueOf(material), saved.get(material)))
                .anyMatch(value -> !disk.withPresentNames(value).equals(value))) {
            rewrite(UnaryOperator.identity(), disk::withPresentNames);
        }
        conflicts.clear();
        Map<AssetRef, MaterialDefinition> reloaded = new HashMap<>();
        for (AssetRef material : materials()) {
            disk.material(material)
                    .filter(theirs -> !theirs.equals(saved.get(material)))
                    .ifPresent(theirs -> {
                        if (valueOf(material).equals(saved.get(material))
                                || valueOf(material).equals(theirs)) {
                            reloaded.put(material, theirs);
                        } else {
                            conflicts.add(material);
                        }
                    });
        }
        if (!reloaded.isEmpty()) {
            // The old steps hold the old values, so undoing into them would revert the outside edit unnoticed.
            materials().forEach(material -> initial.put(material, reloaded.getOrDefault(material, valueOf(material))));
            saved.putAll(reloaded);
            history = History.startingAt(HashTreePMap.empty());
            scrubbed = Map.of();
        }
    }

    /** Ends the conflicts: either the next save replaces their values with the draft's, or the draft takes theirs. */
    public void resolveConflicts(MaterialAssets disk, boolean keepDraft) {
        Map<AssetRef, MaterialDefinition> theirs = new HashMap<>();
        conflicts.forEach(material -> disk.material(material).ifPresent(value -> theirs.put(material, value)));
        conflicts.clear();
        saved.putAll(theirs);
        if (!keepDraft) {
            apply("Reload from disk", theirs);
        }
    }
}
