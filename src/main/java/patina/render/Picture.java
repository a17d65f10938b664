package patina.render;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A request for one finished picture.
 *
 * @param request called on the render thread, since framing a posed model takes a while
 * @param progress told after each step of a traced picture, on the render thread
 */
record Picture(Supplier<FrameRequest> request, CompletableFuture<Frame> result, Consumer<TraceReport> progress) {}
