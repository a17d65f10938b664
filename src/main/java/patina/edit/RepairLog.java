package patina.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.project.upkeep.Repair;

/** The fixes that have written files. Each step holds the repair that undoes it, or once it is undone, redoes it. */
public final class RepairLog {
    private History<Repair> history = History.startingAt(new Repair.Rewrite(List.of(), Map.of()));

    public History<Repair> history() {
        return history;
    }

    public void record(String name, Repair reverse) {
        history = history.then(new History.Step<>(name, reverse));
    }

    /** What undoes with -1, or redoes with 1. */
    public Optional<History.Step<Repair>> next(int direction) {
        int index = indexOf(direction);
        return index >= 0 && index < history.steps().size()
                ? Optional.of(history.steps().get(index))
                : Optional.empty();
    }

    /** Notes that the {@link #next} step was taken. */
    public void stepped(int direction, Repair reverse) {
        int index = indexOf(direction);
        History.Step<Repair> step =
                new History.Step<>(history.steps().get(index).name(), reverse);
        history = new History<>(history.initial(), history.steps().with(index, step), history.done() + direction);
    }

    /** Forgets the {@link #next} step, so that one which can no longer be taken does not bar the way to the others. */
    public void drop(int direction) {
        history = new History<>(
                history.initial(), history.steps().minus(indexOf(direction)), history.done() + Math.min(direction, 0));
    }

    private int indexOf(int direction) {
        return history.done() + Math.min(direction, 0);
    }
}
