package patina.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.scene.ActorId;
import patina.scene.LevelFile;
import patina.scene.Scene;
import patina.scene.SceneAssets;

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

    public boolean isDirty() {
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
        moveTo(result.equals(scene()) ? history : history.then(new History.Step<>(edit.name(), result)));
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
        changed();
    }

    /** Takes in the file as someone else has saved it, unless that would lose unsaved work. Other content ends the history. */
    public void reloadIfClean(LevelFile current) {
        if (!isDirty() && !current.source().text().equals(file.source().text())) {
            file = current;
            moveTo(current.scene().equals(scene()) ? history : History.startingAt(current.scene()));
        }
    }

    /** For when the file has been renamed or moved. */
    public void movedTo(String path) {
        file = file.movedTo(path);
        changed();
    }

    /** Follows a move of assets, which has rewritten the file. It is no edit: every step follows, and a clean level stays clean. */
    public void relink(LevelFile rewritten, UnaryOperator<AssetRef> change) {
        relink(rewritten, new Relinking(change));
    }

    /** The same for an upgrade of the file. */
    public void relink(LevelFile rewritten, Relinking relinking) {
        file = rewritten.knownAs(relinking.apply(file.scene()));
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
