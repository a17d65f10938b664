package patina.edit.tool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.scene.Scene;

/** Routes the viewport's input to tools, and runs one gesture at a time. The package's comment has the whole picture. */
public final class Toolbox {
    /** Pixels that the pointer may slip during a click. */
    private static final double SLIP = 4;

    private final Workbench bench;
    private final SelectTool selecting;
    private final List<Tool> alwaysOn = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Tool active;

    /** Where the button went down, until it turns out to be a click or a drag. */
    private @Nullable Pointer press;

    private @Nullable Drag drag;

    /** The key that has recorded the latest step and is still down. */
    private @Nullable HeldKey held;

    private record HeldKey(ToolKey key, LevelDocument document, Scene result) {}

    private static final class Drag {
        final Gesture gesture;
        final LevelDocument document;
        final Scene base;
        Outcome outcome = Outcome.NOTHING;

        Drag(Gesture gesture, LevelDocument document) {
            this.gesture = gesture;
            this.document = document;
            this.base = document.scene();
        }
    }

    public Toolbox(Workbench bench) {
        this.bench = bench;
        selecting = new SelectTool(bench);
        active = selecting;
    }

    public Workbench bench() {
        return bench;
    }

    /** Called whenever the active tool, its hint or its marks may have changed. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Gives a tool first refusal of all input, whichever tool is active. Its hint is not shown. */
    public void addAlwaysOn(Tool tool) {
        alwaysOn.add(tool);
    }

    /** The tool that is active at first, and again after Escape. */
    public Tool selecting() {
        return selecting;
    }

    /** What a context menu is about: the selected thing under the pointer, or else what a click would take. */
    public Selection meantAt(Pointer pointer) {
        return selecting.meantAt(pointer);
    }

    public Tool active() {
        return active;
    }

    public void activate(Tool tool) {
        if (!tool.equals(active)) {
            cancel();
            active.leave();
            active.reset();
            active = tool;
            changed();
        }
    }

    public boolean isDragging() {
        return drag != null;
    }

    /** What the present drag would do. */
    public Outcome outcome() {
        return drag == null ? Outcome.NOTHING : drag.outcome;
    }

    public void hover(Pointer pointer) {
        if (drag == null) {
            chain().forEach(tool -> tool.hover(pointer));
            changed();
        }
    }

    public void leave() {
        if (drag == null) {
            chain().forEach(Tool::leave);
            changed();
        }
    }

    /** The primary button has gone down. */
    public void press(Pointer pointer) {
        cancel();
        press = pointer;
    }

    /** Starts a drag that a panel has recognised. It goes on with {@link #move}, and ends as any other does. */
    public void begin(Gesture gesture) {
        cancel();
        drag = new Drag(gesture, bench.document());
    }

    /** The pointer has moved, or a modifier has changed, with the primary button down. */
    public void move(Pointer pointer) {
        Pointer start = press;
        if (start != null && Math.hypot(pointer.x() - start.x(), pointer.y() - start.y()) > SLIP) {
            press = null;
            begin(start);
        }
        follow();
        Drag current = drag;
        if (current != null) {
            show(current, current.gesture.drag(pointer));
            changed();
        }
    }

    private void show(Drag current, Outcome wanted) {
        Outcome before = current.outcome;
        if (wanted.equals(before)) {
            return;
        }
        Outcome allowed = wanted instanceof Outcome.Change change
                ? current.document
                        .refusalOf(change.edit().result())
                        .<Outcome>map(Outcome.Refused::new)
                        .orElse(wanted)
                : wanted;
        current.outcome = allowed;
        current.document.preview(
                allowed instanceof Outcome.Change change ? change.edit().result() : null);
        if (allowed instanceof Outcome.Refused refused) {
            bench.say(refused.reason());
        } else if (before instanceof Outcome.Refused) {
            bench.say("");
        }
    }

    /** The primary button has come up. After a cancel this does nothing. */
    public void release(Pointer pointer) {
        move(pointer);
        Pointer clicked = press;
        Drag ended = end();
        if (ended != null) {
            bench.record(ended.outcome);
            ended.document.preview(null);
            ended.gesture.released(pointer);
        } else if (clicked != null) {
            offer(tool -> tool.click(clicked));
        }
        changed();
    }

    /** A right click, lost focus and undo all come here. Does nothing when there is no drag. */
    public void cancel() {
        Drag ended = end();
        if (ended != null) {
            ended.document.preview(null);
            ended.gesture.cancelled();
            changed();
        }
    }

    /** Cancels the drag, else unfinished work, else the tool. Gives false when only the selection is left to drop. */
    public boolean escape() {
        if (drag != null) {
            cancel();
        } else if (offer(Tool::reset)) {
            changed();
        } else if (!active.equals(selecting)) {
            activate(selecting);
        } else {
            return false;
        }
        return true;
    }

    /** Gives whether a tool took the key. Until {@link #keyReleased}, its repeats add to the step that it has made. */
    public boolean key(Key key) {
        LevelDocument document = bench.document();
        boolean repeats = new HeldKey(key.meaning(), document, document.scene()).equals(held);
        int stepsBefore = document.history().done();
        boolean taken = drag == null && offer(tool -> tool.key(key));
        if (document.history().done() > stepsBefore) {
            if (repeats) {
                document.joinLastSteps();
            }
            held = new HeldKey(key.meaning(), document, document.scene());
        }
        changed();
        return taken;
    }

    public void keyReleased(ToolKey key) {
        if (held != null && held.key() == key) {
            held = null;
        }
    }

    /** For when the window has lost the focus, and will not hear of the button or key that comes up. */
    public void letGo() {
        held = null;
        cancel();
    }

    /** Cancels a drag whose level has been edited or closed under it. */
    public void follow() {
        if (drag != null && !(drag.document.equals(bench.document()) && drag.base.equals(drag.document.scene()))) {
            cancel();
        }
    }

    /** For when another level is shown. */
    public void reset() {
        cancel();
        chain().forEach(Tool::reset);
        leave();
    }

    public List<Mark> marks(Lens lens) {
        Drawing drawing = new Drawing();
        List<Tool> chain = chain();
        Collections.reverse(chain);
        chain.forEach(tool -> tool.draw(drawing, lens));
        if (drag != null) {
            drag.gesture.draw(drawing, lens);
        }
        return drawing.marks();
    }

    private void begin(Pointer start) {
        for (Tool tool : chain()) {
            Optional<Gesture> gesture = tool.drag(start);
            if (gesture.isPresent()) {
                chain().forEach(Tool::leave);
                drag = new Drag(gesture.get(), bench.document());
                return;
            }
        }
    }

    private @Nullable Drag end() {
        Drag ended = drag;
        drag = null;
        press = null;
        return ended;
    }

    private boolean offer(Predicate<Tool> takes) {
        return chain().stream().anyMatch(takes);
    }

    private List<Tool> chain() {
        List<Tool> chain = new ArrayList<>(alwaysOn);
        chain.add(active);
        if (!active.equals(selecting)) {
            chain.add(selecting);
        }
        return chain;
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
