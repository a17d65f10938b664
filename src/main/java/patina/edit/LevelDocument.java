package patina.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.file.LevelFile;

/** One open level: its history, its selection, and a preview that is shown but never recorded. Confined to one thread. */
public final class LevelDocument {
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Consumer<String>> refusalListeners = new ArrayList<>();
    /** What was selected when the history was last at each position. */
    private final Map<Integer, Selection> selectedAt = new HashMap<>();

    private LevelFile file;
    private boolean onDisk;
    private History<Scene> history;
    private Selection selection = Selection.NONE;
    private PropertyBlocks blocks = PropertyBlocks.NONE;
    private Set<ActorId> leftOut = Set.of();
    private @Nullable Scene preview;
    private @Nullable OutsideChange outside;

    /** Texts other than the file's that steps stem from, by the first such step. A save ends them. */
    private final NavigableMap<Integer, LevelFile> origins = new TreeMap<>();

    private LevelDocument(LevelFile file, boolean onDisk) {
        this.file = file;
        this.onDisk = onDisk;
        this.history = History.startingAt(file.scene());
    }

    public static LevelDocument opened(LevelFile file) {
        return new LevelDocument(file, true);
    }

    /** A level that has no file until it is first saved. */
    public static LevelDocument untitled(Scene scene) {
        return new LevelDocument(LevelFile.create("Untitled", AssetId.random(), scene), false);
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Hears the reason whenever an edit or a preview is refused. */
    public void onRefusal(Consumer<String> listener) {
        refusalListeners.add(listener);
    }

    /** The level as it was last opened or saved. */
    public LevelFile file() {
        return file;
    }

    /** The text that a save splices the scene into: as a rule {@link #file}, but a version that was kept or recovered has its own. */
    public LevelFile origin() {
        return Optional.ofNullable(origins.floorEntry(history.done()))
                .map(Map.Entry::getValue)
                .orElse(file);
    }

    /** What has happened to the file that the user has yet to settle. */
    public Optional<OutsideChange> outsideChange() {
        return Optional.ofNullable(outside)
                .filter(change -> isEdited() || !change.equals(new OutsideChange.Rewritten(file)));
    }

    public boolean isOnDisk() {
        return onDisk;
    }

    public String name() {
        return AssetPaths.stem(file.path());
    }

    public History<Scene> history() {
        return history;
    }

    /** What a save stores and a pick sees. It never holds a preview. */
    public Scene scene() {
        return history.current();
    }

    /** The scene with any preview in it. */
    public Scene shown() {
        return preview != null ? preview : scene();
    }

    /** What the viewport draws: {@link #shown()} with the property blocks over it. */
    public Scene shown(SceneAssets assets) {
        return blocks.applyTo(shown(), assets);
    }

    public PropertyBlocks blocks() {
        return blocks;
    }

    /** No edit: the history, the dirty mark and a preview stay as they are. */
    public void setBlocks(PropertyBlocks newBlocks) {
        blocks = newBlocks;
        changed();
    }

    /** The actors that isolation keeps out of view. Empty while nothing is isolated. */
    public Set<ActorId> leftOut() {
        return leftOut;
    }

    /** No edit, and never saved. */
    public void leaveOut(Set<ActorId> actors) {
        leftOut = Collections.unmodifiableSet(new HashSet<>(actors));
        changed();
    }

    /** Whether the actor is neither hidden nor left out by isolation. */
    public boolean isShown(ActorId actor) {
        return !leftOut.contains(actor) && !scene().hierarchy().isHidden(actor);
    }

    /** Why the edit that has this result would be refused, which as a rule is a lock. */
    public Optional<String> refusalOf(Scene result) {
        return EditRules.refusalOf(scene(), result);
    }

    /** Whether closing would lose something: edits, or the last good version of a file that is gone or broken. */
    public boolean isDirty() {
        return outside instanceof OutsideChange.Deleted || outside instanceof OutsideChange.Broken || isEdited();
    }

    /** The position in the history of what the file holds. */
    @SuppressWarnings("ReferenceEquality") // Comparing content would cost a diff for every step.
    public OptionalInt savedStep() {
        if (!onDisk || outside instanceof OutsideChange.Deleted || outside instanceof OutsideChange.Broken) {
            return OptionalInt.empty();
        }
        return isEdited() ? history.nearest(scene -> scene == file.scene()) : OptionalInt.of(history.done());
    }

    private boolean isEdited() {
        return !scene().equals(file.scene());
    }

    public Selection selection() {
        return selection;
    }

    public void select(Selection newSelection) {
        selection = newSelection.within(scene());
        changed();
    }

    /** Records one step. An edit that changes nothing records none, and so keeps redo. Nor does one that touches a locked actor. */
    public void apply(Edit edit) {
        Scene result = EditRules.withChildrenAdopted(scene(), edit.result());
        if (isRefused(result)) {
            moveTo(history);
            return;
        }
        selectedAt.put(history.done(), selection);
        if (edit.created() != null) {
            selection = Selection.of(edit.created());
        }
        moveTo(result.equals(scene()) ? history : after(edit.name(), result));
    }

    private History<Scene> after(String name, Scene result) {
        origins.tailMap(history.done(), false).clear();
        return history.then(new History.Step<>(name, result));
    }

    public void undo() {
        goTo(history.done() - 1);
    }

    public void redo() {
        goTo(history.done() + 1);
    }

    /** Undoes or redoes until that many steps are applied. If actors come or go, the selection of that time returns. */
    public void goTo(int position) {
        History<Scene> next = history.at(position);
        selectedAt.put(history.done(), selection);
        if (next.current().changesSince(scene()).stream()
                .anyMatch(change -> change.before() == null || change.after() == null)) {
            selection = selectedAt.getOrDefault(next.done(), selection);
        }
        moveTo(next);
    }

    /** Makes one step of the last two, which are parts of one gesture. */
    public void joinLastSteps() {
        moveTo(history.joined());
    }

    /** Takes back a step that turns out not to have been meant, without a trace: what could be redone before it can again. */
    public void restore(History<Scene> earlier) {
        moveTo(earlier);
    }

    /** Edits made while the save was running leave the document dirty, since it compares with what was written. */
    public void savedAs(LevelFile saved) {
        file = saved;
        onDisk = true;
        outside = null;
        origins.clear();
        changed();
    }

    /**
     * Takes in what has become of the file; null says that it holds {@link #file} again. A new version is loaded unless
     * that would replace unsaved edits: then it waits for {@link #keepMine} or {@link #takeTheirs}.
     */
    public void follow(@Nullable OutsideChange change) {
        // Recovered work that is older than the file stays in question, whatever happens to the file's comments.
        boolean inQuestion = new OutsideChange.Rewritten(file).equals(outside) && isEdited();
        if (change instanceof OutsideChange.Rewritten rewritten) {
            LevelFile theirs = rewritten.theirs();
            if (!isEdited() || theirs.scene().equals(scene())) {
                // A version that was merely loaded is not worth the memory of its text.
                origins.values().removeIf(file::equals);
                file = theirs;
                outside = null;
                stepTo("Reload " + name(), theirs);
                return;
            }
            if (theirs.scene().equals(file.scene()) && origins.isEmpty()) {
                file = theirs;
                outside = null;
                changed();
                return;
            }
        }
        if (change != null || (outside != null && !inQuestion)) {
            outside = change;
            changed();
        }
    }

    /** Lets the next save replace the version on disk. */
    public void keepMine() {
        if (outside instanceof OutsideChange.Rewritten rewritten) {
            overrule(rewritten.theirs());
            changed();
        }
    }

    /** Loads the version on disk. Undo brings the unsaved one back. */
    public void takeTheirs() {
        if (outside instanceof OutsideChange.Rewritten rewritten) {
            overrule(rewritten.theirs());
            stepTo("Reload " + name(), file);
        }
    }

    private void overrule(LevelFile theirs) {
        origins.putIfAbsent(0, file);
        file = theirs;
        outside = null;
    }

    /** Brings back unsaved work as one undo step. {@code isOlderThanFile} leaves it to be settled as any conflict is. */
    public void recover(LevelFile unsaved, boolean isOlderThanFile) {
        if (isOlderThanFile && outside == null) {
            outside = new OutsideChange.Rewritten(file);
        }
        stepTo("Restore unsaved work", unsaved);
    }

    /** No edit, so locks do not stand in its way. */
    private void stepTo(String name, LevelFile version) {
        selectedAt.put(history.done(), selection);
        History<Scene> next = version.scene().equals(scene()) ? history : after(name, version.scene());
        if (!origins.isEmpty() || !version.equals(file)) {
            origins.put(next.done(), version);
        }
        moveTo(next);
    }

    /** For when the file has been renamed or moved. */
    public void movedTo(String path) {
        setFile(file.movedTo(path));
        changed();
    }

    /** Follows a move of assets, which has rewritten the file. It is no edit: every step follows, and a clean level stays clean. */
    public void relink(LevelFile rewritten, UnaryOperator<AssetRef> change) {
        relink(rewritten, new Relinking(change));
    }

    /** The same for an upgrade of the file. */
    public void relink(LevelFile rewritten, Relinking relinking) {
        setFile(rewritten.knownAs(relinking.apply(file.scene())));
        moveTo(history.map(relinking::apply));
    }

    /** Shows a scene without recording it, until the next edit, undo or preview; null shows the level again. */
    public void preview(@Nullable Scene wanted) {
        Scene shown = wanted != null && isRefused(wanted) ? null : wanted;
        if (!Objects.equals(preview, shown)) {
            preview = shown;
            changed();
        }
    }

    private void setFile(LevelFile same) {
        if (new OutsideChange.Rewritten(file).equals(outside)) {
            outside = new OutsideChange.Rewritten(same);
        }
        file = same;
    }

    private boolean isRefused(Scene result) {
        Optional<String> refusal = refusalOf(result);
        refusal.ifPresent(reason -> refusalListeners.forEach(listener -> listener.accept(reason)));
        return refusal.isPresent();
    }

    private void moveTo(History<Scene> next) {
        history = next;
        preview = null;
        selection = selection.within(scene());
        changed();
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
