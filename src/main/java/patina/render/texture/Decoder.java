package patina.render.texture;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Faults;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.material.ImageSource;
import patina.model.image.Bitmap;

/** Reads and decodes images on background threads, and keeps the results until the render thread takes them. */
final class Decoder implements AutoCloseable {
    /** Exactly one of {@code texels} and {@code failure} is set. */
    record Result(
            Image image,
            @Nullable MipChain texels,
            @Nullable Finding failure) {}

    /** Decoding pauses while images of so many bytes wait for the render thread, as when that is staging a level. */
    private static final int MAX_WAITING = 256 << 20;

    private final ExecutorService threads = Executors.newFixedThreadPool(
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors())), work -> {
                Thread thread = new Thread(work, "patina-images");
                thread.setDaemon(true);
                return thread;
            });
    private final Queue<Result> results = new ConcurrentLinkedQueue<>();
    private final Semaphore room = new Semaphore(MAX_WAITING);
    private final int maxSide;
    private final Runnable onResult;
    private volatile boolean closed;

    Decoder(int maxSide, Runnable onResult) {
        this.maxSide = maxSide;
        this.onResult = onResult;
    }

    void request(Image image) {
        threads.execute(() -> {
            if (image.abandoned) {
                return;
            }
            Result result = decode(image);
            try {
                room.acquire(roomFor(result));
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
                discard(result);
                return;
            }
            results.add(result);
            if (closed) {
                discardResults();
            }
            onResult.run();
        });
    }

    private static int roomFor(Result result) {
        return result.texels() == null
                ? 0
                : (int) Math.min(MAX_WAITING, result.texels().size().bytes());
    }

    private Result decode(Image image) {
        ImageSource source = image.key.source();
        try {
            return new Result(image, MipChain.of(Bitmap.decode(source), image.key.srgb(), maxSide), null);
        } catch (FindingException unreadable) {
            return new Result(image, null, unreadable.finding());
        } catch (OutOfMemoryError tooLarge) {
            return failed(image, Code.LIMIT_EXCEEDED, "There is not enough memory for the image. Scale it down.");
        } catch (RuntimeException | LinkageError fault) {
            Faults.report(fault);
            return failed(
                    image, Code.INTERNAL_ERROR, "Patina failed to read the image (" + fault + "). Please report this.");
        }
    }

    private static Result failed(Image image, Code code, String message) {
        return new Result(
                image, null, Finding.error(code, Place.inFile(image.key.source().file()), message));
    }

    /** The caller closes the result's texels. */
    @Nullable
    Result poll() {
        Result result = results.poll();
        if (result != null) {
            room.release(roomFor(result));
        }
        return result;
    }

    private void discardResults() {
        for (Result result = poll(); result != null; result = poll()) {
            discard(result);
        }
    }

    private static void discard(Result result) {
        if (result.texels() != null) {
            result.texels().close();
        }
    }

    @Override
    public void close() {
        closed = true;
        threads.shutdownNow();
        discardResults();
    }
}
