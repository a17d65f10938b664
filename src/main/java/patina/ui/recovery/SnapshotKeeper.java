package patina.ui.recovery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import patina.edit.LevelDocument;
import patina.edit.MaterialDraft;
import patina.edit.recovery.Leftover;
import patina.edit.recovery.SnapshotStore;
import patina.edit.recovery.Unsaved;
import patina.edit.recovery.UnsavedLevel;
import patina.edit.recovery.UnsavedMaterials;
import patina.finding.Finding;
import patina.ui.material.MaterialDesk;
import patina.ui.session.Background;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;

/** Keeps the recovery snapshots in step with the unsaved work. Taking stock is cheap; a thread of its own does the writing. */
final class SnapshotKeeper {
    private static final long REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Editing that never rests is still written this often. */
    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** After a write, the disk gets this many times as long to itself, which only a very large level notices. */
    private static final int PAUSE_FACTOR = 5;

    private final Session session;
    private final MaterialDesk desk;
    private final ShaderDesk shaders;
    private final Background worker;

    /** Confined to the worker's thread. */
    private final SnapshotStore store;

    private Map<Object, Unsaved> handedOver = Map.of();
    private @Nullable Finding trouble;
    private long lastChange;
    private long waitingSince;
    private long notBefore = System.nanoTime();
    private int writes;
    private boolean waiting;
    private boolean closed;

    SnapshotKeeper(Session session, MaterialDesk desk, ShaderDesk shaders, Background worker, SnapshotStore store) {
        this.session = session;
        this.desk = desk;
        this.shaders = shaders;
        this.worker = worker;
        this.store = store;
        session.state().subscribe((before, after) -> changed());
        desk.changes().subscribe((before, after) -> changed());
        shaders.changes().subscribe((before, after) -> changed());
    }

    private Map<Object, Unsaved> unsaved() {
        Map<Object, Unsaved> work = new HashMap<>();
        session.documents().stream()
                .filter(LevelDocument::isDirty)
                .forEach(document -> work.put(document, UnsavedLevel.of(document)));
        desk.draft()
                .filter(MaterialDraft::isDirty)
                .ifPresent(draft -> work.put(draft, new UnsavedMaterials(draft.changes())));
        shaders.unsaved().ifPresent(shader -> work.put(shader.schema(), shader));
        return work;
    }

    private void changed() {
        lastChange = System.nanoTime();
        // What has been saved or given up must not be offered, however soon a crash follows.
        if (!handedOver.isEmpty() && !unsaved().keySet().containsAll(handedOver.keySet())) {
            writeNow();
        } else if (!waiting) {
            waiting = true;
            waitingSince = lastChange;
            wakeIn(REST_NANOS);
        }
    }

    private void wakeIn(long nanos) {
        CompletableFuture.delayedExecutor(nanos, TimeUnit.NANOSECONDS, Platform::runLater)
                .execute(this::wake);
    }

    private void wake() {
        long now = System.nanoTime();
        long left = Math.max(
                Math.min(lastChange - now + REST_NANOS, waitingSince - now + LONGEST_WAIT_NANOS),
                writes > 0 ? REST_NANOS : notBefore - now);
        if (left > 0 && !closed) {
            wakeIn(left);
        } else {
            waiting = false;
            writeNow();
        }
    }

    void writeNow() {
        write(List.of());
    }

    /** For one that has been restored. It goes only once its work is safe in a new snapshot. */
    void supersede(Leftover leftover) {
        write(List.of(leftover));
    }

    private void write(List<Leftover> superseded) {
        if (!closed) {
            handOver(unsaved(), superseded);
        }
    }

    private void handOver(Map<Object, Unsaved> work, List<Leftover> superseded) {
        if (work.isEmpty() && handedOver.isEmpty() && superseded.isEmpty()) {
            return;
        }
        handedOver = work;
        writes++;
        worker.run(
                "",
                () -> {
                    long start = System.nanoTime();
                    store.keep(work);
                    for (Leftover leftover : superseded) {
                        store.discard(leftover);
                    }
                    return System.nanoTime() - start;
                },
                took -> {
                    notBefore = System.nanoTime() + Math.min(PAUSE_FACTOR * took, 3 * LONGEST_WAIT_NANOS);
                    written(null);
                },
                this::written);
    }

    private void written(@Nullable Finding failure) {
        writes--;
        if (!Objects.equals(failure, trouble)) {
            Optional.ofNullable(trouble).ifPresent(session.incidents()::remove);
            Optional.ofNullable(failure).map(Finding::message).ifPresent(session.message()::set);
        }
        trouble = failure;
        Optional.ofNullable(failure).ifPresent(session.incidents()::add);
    }

    /** Unsaved work loses its snapshots only if the user was {@code asked} about it. Else it is offered at the next start. */
    void close(boolean asked) {
        if (asked) {
            handOver(Map.of(), List.of());
        } else {
            writeNow();
        }
        closed = true;
        worker.run(
                "",
                () -> {
                    store.release();
                    return store;
                },
                released -> {},
                failure -> {});
    }
}
