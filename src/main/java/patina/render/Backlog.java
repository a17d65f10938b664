package patina.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The warming jobs that wait, the most needed first. Any thread. */
final class Backlog {
    private final NavigableSet<WarmJob> byRank = new TreeSet<>(WarmJob.MOST_NEEDED_FIRST);
    private final Map<WarmJob.Goal, WarmJob> byGoal = new HashMap<>();
    private boolean closed;

    synchronized void add(WarmJob job) {
        byGoal.put(job.goal(), job);
        byRank.add(job);
        notifyAll();
    }

    /** Puts the job in the place of one for the same goal, if that is still waiting and comes later. */
    synchronized void hasten(WarmJob job) {
        WarmJob waiting = byGoal.get(job.goal());
        if (waiting != null && waiting.urgency().compareTo(job.urgency()) > 0) {
            byRank.remove(waiting);
            add(job);
        }
    }

    /** Gives the goals of the jobs that it has dropped. */
    synchronized List<WarmJob.Goal> drop(Predicate<WarmJob> unwanted) {
        List<WarmJob> dropped = byRank.stream().filter(unwanted).toList();
        dropped.forEach(byRank::remove);
        dropped.forEach(job -> byGoal.remove(job.goal()));
        return dropped.stream().map(WarmJob::goal).toList();
    }

    synchronized Optional<WarmJob> peek() {
        return byRank.isEmpty() ? Optional.empty() : Optional.of(byRank.first());
    }

    synchronized Optional<WarmJob> poll() {
        Optional<WarmJob> first = Optional.ofNullable(byRank.pollFirst());
        first.ifPresent(job -> byGoal.remove(job.goal()));
        return first;
    }

    /** Waits for one. Empty once closed. */
    synchronized Optional<WarmJob> take() {
        try {
            while (byRank.isEmpty() && !closed) {
                wait();
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
        return closed ? Optional.empty() : poll();
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
