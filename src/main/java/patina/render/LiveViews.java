package patina.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import patina.render.variant.Programs;

/**
 * Shares the render thread among the live views. They take turns, the smallest first, and a slow frame gives way to a
 * much smaller view, so that a material's preview keeps up beside the viewport. Slow panes also wait for the one
 * that the user is working in. Times are {@link System#nanoTime}.
 */
final class LiveViews {
    private final List<LiveDrawing> all = new ArrayList<>();
    private final Set<LiveDrawing> hadTheirTurn = new HashSet<>();

    /** Takes on the views that were opened, and frees those that were closed. */
    void update(Queue<LiveView> opened, Gpu gpu) {
        for (LiveView view = opened.poll(); view != null; view = opened.poll()) {
            all.add(new LiveDrawing(view, gpu));
        }
        for (LiveDrawing drawing : List.copyOf(all)) {
            if (drawing.view.isClosed()) {
                all.remove(drawing);
                hadTheirTurn.remove(drawing);
                drawing.close();
            }
        }
    }

    /** Nanoseconds until some view has something to draw: 0 for now, {@link Long#MAX_VALUE} for not without news. */
    long delay(long now) {
        return all.stream().mapToLong(drawing -> delay(drawing, now)).min().orElse(Long.MAX_VALUE);
    }

    private long delay(LiveDrawing drawing, long now) {
        long delay = drawing.delay(now);
        if (!drawing.view.hasRequest()) {
            // A finishing frame would only be given up again while the smaller view is still moving.
            for (LiveDrawing smaller : givenWayBy(drawing)) {
                delay = Math.max(delay, smaller.untilAtRest(now));
            }
        }
        for (LiveDrawing other : all) {
            if (other.view.leads(drawing.view)) {
                delay = Math.max(delay, drawing.waitFor(other, now));
            }
        }
        return delay;
    }

    private List<LiveDrawing> givenWayBy(LiveDrawing drawing) {
        return drawing.isSlow()
                ? all.stream()
                        .filter(other -> other.view.leads(drawing.view)
                                || (!other.view.isClosed() && 2 * other.view.pixels() < drawing.view.pixels()))
                        .toList()
                : List.of();
    }

    /** Draws one frame, if any is due. */
    void drawNext(long now) {
        List<LiveDrawing> due =
                all.stream().filter(drawing -> delay(drawing, now) == 0).toList();
        if (hadTheirTurn.containsAll(due)) {
            hadTheirTurn.clear();
        }
        due.stream()
                .filter(drawing -> !hadTheirTurn.contains(drawing))
                .min(Comparator.comparingLong(drawing -> drawing.view.pixels()))
                .ifPresent(next -> {
                    hadTheirTurn.add(next);
                    next.draw(() -> givenWayBy(next).stream().anyMatch(smaller -> smaller.view.hasRequest()));
                });
    }

    /** As {@link #delay}, for the next step of tracing. */
    long traceDelay(long now) {
        return all.stream().mapToLong(drawing -> drawing.traceDelay(now)).min().orElse(Long.MAX_VALUE);
    }

    /** Takes each traced view a step on, if that is due. */
    void trace() {
        all.stream()
                .filter(drawing -> drawing.traceDelay(System.nanoTime()) == 0)
                .forEach(LiveDrawing::trace);
    }

    /** After a rest, the smallest view goes first again. */
    void rest() {
        hadTheirTurn.clear();
    }

    /** What the views show in place of their own programs. */
    List<Programs.Substitution> substitutions() {
        return all.stream().flatMap(drawing -> drawing.substitutions().stream()).toList();
    }

    void forEach(Consumer<LiveDrawing> action) {
        all.forEach(action);
    }
}
