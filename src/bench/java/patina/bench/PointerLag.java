package patina.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import patina.render.FrameRequest;

/**
 * Times each move of the pointer that changes something, until a frame with that change or a later one is painted.
 * JavaFX thread. Times are {@link System#nanoTime}.
 */
final class PointerLag {
    private record Move(Point2D to, long madeAt) {}

    /** A value of what the gesture changes, and the moves that it is the first to answer. */
    private record Change(Object value, List<Move> moves) {}

    private final LiveEditor editor;
    private final Deque<Move> underWay = new ArrayDeque<>();
    private final List<Change> unshown = new ArrayList<>();
    private final List<Double> lags = new ArrayList<>();
    private final List<Double> sharpness = new ArrayList<>();
    private final long start = System.nanoTime();
    private final Subscription watching;
    /** Those of the last event, which stands for several when the desktop has merged them. */
    private List<Move> arrived = new ArrayList<>();

    /** {@code inFrame} tells which value of {@code changed} a frame shows. */
    PointerLag(LiveEditor editor, ObservableValue<?> changed, Function<FrameRequest, Object> inFrame) {
        this.editor = editor;
        EventHandler<MouseEvent> arrival = this::arrive;
        editor.stage.addEventFilter(MouseEvent.MOUSE_DRAGGED, arrival);
        watching = Subscription.combine(
                () -> editor.stage.removeEventFilter(MouseEvent.MOUSE_DRAGGED, arrival),
                changed.subscribe((before, after) -> {
                    unshown.add(new Change(after, arrived));
                    arrived = new ArrayList<>();
                }),
                editor.picture().shown().subscribe((before, after) -> show(inFrame.apply(after.orElseThrow()))));
    }

    void expect(Point2D to, long madeAt) {
        underWay.add(new Move(to, madeAt));
    }

    private void arrive(MouseEvent event) {
        Point2D at = new Point2D(event.getScreenX(), event.getScreenY());
        arrived = new ArrayList<>();
        if (underWay.stream().anyMatch(move -> move.to().distance(at) < 1)) {
            do {
                arrived.add(underWay.remove());
            } while (arrived.get(arrived.size() - 1).to().distance(at) >= 1);
        }
    }

    private void show(Object value) {
        for (int i = 0; i < unshown.size(); i++) {
            if (unshown.get(i).value() == value) {
                List<Change> answered = unshown.subList(0, i + 1);
                List<Move> moves = answered.stream()
                        .flatMap(change -> change.moves().stream())
                        .toList();
                answered.clear();
                sharpness.add(editor.sharpness());
                editor.oncePainted(() -> moves.forEach(move -> lags.add(Timings.since(move.madeAt()))));
                return;
            }
        }
    }

    /** Whether every move has arrived and has its frame. */
    boolean isAnswered() {
        return underWay.isEmpty()
                && unshown.stream().allMatch(change -> change.moves().isEmpty());
    }

    String stop() {
        watching.unsubscribe();
        if (lags.isEmpty()) {
            throw new IllegalStateException("No move of the pointer changed the picture");
        }
        Timings lag = timings(lags);
        return String.format(
                Locale.ROOT,
                "pointer to frame %s, p95 %s, of %d moves; %.1f frames a second at %.0f%% of the width",
                Timings.show(lag.median()),
                Timings.show(lag.percentile(95)),
                lags.size(),
                1000 * sharpness.size() / Timings.since(start),
                100 * timings(sharpness).median());
    }

    private static Timings timings(List<Double> values) {
        return new Timings(values.stream().mapToDouble(each -> each).toArray());
    }
}
