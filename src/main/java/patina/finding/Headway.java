package patina.finding;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;

/** Tells how far long work is, and ends it with a {@link CancellationException} when asked to. Confined to one thread. */
public final class Headway {
    /** The share of the work between two reports. */
    private static final double STEP = 0.01;

    private final DoublePredicate goOn;
    private double next;

    /** {@code goOn} is told the share that is done, from 0 to 1, and stops the work with false. */
    public Headway(DoublePredicate goOn) {
        this.goOn = goOn;
    }

    public static Headway unwatched() {
        return new Headway(share -> true);
    }

    /** For a stage that takes this work from one share to another. */
    public Headway part(double from, double to) {
        return new Headway(share -> goOn.test(from + share * (to - from)));
    }

    /** Cheap enough to call for every item. */
    public void reach(long done, long total) {
        double share = (double) done / Math.max(1, total);
        if (share >= next) {
            next = share + STEP;
            if (!goOn.test(share)) {
                throw new CancellationException();
            }
        }
    }

    /** Does the action for each item, as the whole of this work. */
    public <T> void forEach(List<T> items, Consumer<T> action) {
        for (int i = 0; i < items.size(); i++) {
            reach(i, items.size());
            action.accept(items.get(i));
        }
    }
}
