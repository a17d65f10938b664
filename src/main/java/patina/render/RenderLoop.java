package patina.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.lwjgl.opengl.GL;
import patina.finding.FindingException;
import patina.render.context.GlContext;
import patina.render.context.Unavailable;
import patina.render.gl.Counters;

/** The life of the render thread: it opens the context, draws whatever is most urgent, and sleeps when nothing is. */
final class RenderLoop implements Runnable {
    /** Live views come first, but a playing animation must not hold thumbnails back for ever. Nanoseconds. */
    private static final long LONGEST_PICTURE_WAIT = TimeUnit.MILLISECONDS.toNanos(500);

    /** How long the views must have been still before this thread warms a program that none waits for. Nanoseconds. */
    private static final long QUIET = TimeUnit.SECONDS.toNanos(1);

    private final ContextFactory contexts;
    private final Inbox inbox;
    private final Counters counters;
    private final Reports reports;
    private final Warming warming;
    private final CompletableFuture<String> driver;
    private final LiveViews views = new LiveViews();
    private long drawnAt = System.nanoTime();
    private long warmedAt = drawnAt;

    RenderLoop(
            ContextFactory contexts,
            Inbox inbox,
            Counters counters,
            Reports reports,
            Warming warming,
            CompletableFuture<String> driver) {
        this.contexts = contexts;
        this.inbox = inbox;
        this.counters = counters;
        this.reports = reports;
        this.warming = warming;
        this.driver = driver;
    }

    @Override
    public void run() {
        try {
            serveWithContext();
        } catch (FindingException unavailable) {
            refuseAll(unavailable);
        } catch (RuntimeException | Error fault) {
            refuseAll(driver.isDone() ? Failures.of(fault) : Unavailable.because(fault));
        } finally {
            inbox.close();
            inbox.forEachResult(result -> result.cancel(false));
        }
    }

    private void serveWithContext() throws FindingException {
        GlContext context = contexts.open();
        try (context) {
            Gpu gpu = Gpu.create(counters, reports, warming.cache, inbox::wake);
            try {
                driver.complete(gpu.driver().description());
                serve(gpu);
            } finally {
                gpu.warmer().close();
                views.forEach(LiveDrawing::close);
                gpu.textures().close();
                GL.setCapabilities(null);
            }
        }
    }

    private void serve(Gpu gpu) {
        List<PictureQueue> queues = List.of(
                new PictureQueue(inbox.levelPictures, gpu, false), new PictureQueue(inbox.studioPictures, gpu, true));
        long picturesWaitingSince = System.nanoTime();
        while (!inbox.isClosed()) {
            gpu.textures().uploadDecoded();
            Task<?> task = inbox.tasks.poll();
            if (task != null) {
                task.run(gpu);
                // One at a time, so that live views get their turn between them.
                inbox.wake();
            }
            views.update(inbox.newViews, gpu);
            gpu.warmer().collect();
            guarded(() -> warming.publish(gpu.warmer().progress(views.substitutions())));
            long now = System.nanoTime();
            long delay = views.delay(now);
            if (mayWarm(gpu.warmer(), delay, now)) {
                gpu.warmer().step(gpu);
                warmedAt = System.nanoTime();
                continue;
            }
            PictureQueue ready =
                    queues.stream().filter(PictureQueue::isReady).findFirst().orElse(null);
            if (ready != null && (delay == Long.MAX_VALUE || now - picturesWaitingSince > LONGEST_PICTURE_WAIT)) {
                ready.advance();
                picturesWaitingSince = System.nanoTime();
                continue;
            }
            if (delay == 0) {
                guarded(() -> views.drawNext(now));
                drawnAt = System.nanoTime();
            } else {
                views.rest();
                long untilWarming = gpu.warmer().ownJob().isPresent() ? QUIET : Long.MAX_VALUE;
                inbox.await(Math.min(Math.min(delay, untilWarming), views.traceDelay(now)));
            }
            // One step between two frames, so that a playing animation does not hold the paths back.
            guarded(views::trace);
            picturesWaitingSince = ready == null ? System.nanoTime() : picturesWaitingSince;
        }
    }

    /** Whether to do a warming job here and now, which holds up the views for as long as it takes. */
    private boolean mayWarm(Warmer warmer, long delay, long now) {
        return warmer.ownJob()
                .map(job -> job.isAwaited()
                        ? delay > 0 || Math.min(drawnAt, now) - warmedAt > LONGEST_PICTURE_WAIT
                        : delay > 0 && now - drawnAt > QUIET)
                .orElse(false);
    }

    /** Without a context the thread stays, to give everyone who asks the reason. */
    private void refuseAll(FindingException reason) {
        driver.completeExceptionally(reason);
        views.forEach(drawing -> inbox.newViews.add(drawing.view));
        while (true) {
            inbox.forEachResult(result -> result.completeExceptionally(reason));
            for (LiveView view = inbox.newViews.poll(); view != null; view = inbox.newViews.poll()) {
                LiveView.Listener listener = view.listener();
                guarded(() -> listener.failed(reason.finding()));
            }
            if (inbox.isClosed()) {
                return;
            }
            inbox.await(Long.MAX_VALUE);
        }
    }

    /** A listener that throws must not end the thread that every view shares. */
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException fault) {
            reports.report(Failures.of(fault).finding());
        }
    }
}
