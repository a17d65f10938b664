package patina.render;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import patina.render.context.GlContext;
import patina.render.gl.Program;
import patina.render.gl.ProgramCache;

/**
 * What a render service does about programs ahead of their use. Every method may be called from any thread, and none
 * waits. A service whose warming is never started compiles each program in the frame that first needs it.
 */
public final class Warming {

    final ProgramCache cache = new ProgramCache();
    private final RenderService service;
    private final ContextFactory contexts;
    private final Runnable wake;
    private final List<Consumer<ShaderProgress>> listeners = new CopyOnWriteArrayList<>();
    private volatile ShaderProgress progress = ShaderProgress.NONE;
    private volatile boolean started;
    private final AtomicReference<@Nullable Path> entered = new AtomicReference<>();

    Warming(RenderService service, ContextFactory contexts, Runnable wake) {
        this.service = service;
        this.contexts = contexts;
        this.wake = wake;
    }

    /** From now on live views draw stand-ins instead of waiting, and pictures wait without holding them up. Call it once. */
    public void start() {
        start(GlContext.allowsCompany() ? contexts : null);
    }

    /** With null, in the render thread's idle time. */
    void start(@Nullable ContextFactory company) {
        started = true;
        onRenderThread(gpu -> gpu.warmer().start(company, wake));
    }

    public boolean isStarted() {
        return started;
    }

    /** Keeps the binaries of programs in that project, and drops what was planned for another. */
    public void enter(Path root) {
        entered.set(root);
        onRenderThread(gpu -> {
            gpu.warmer().dropPlans();
            cache.keepIn(root);
        });
    }

    /** Drops what was planned, and writes into that project no more. Does nothing if another was entered since. */
    public void leave(Path root) {
        if (!entered.compareAndSet(root, null)) {
            return;
        }
        onRenderThread(gpu -> {
            gpu.warmer().dropPlans();
            cache.keepIn(null);
        });
    }

    /** Gets those programs ready when no frame waits for another. {@code soon} is for those of what is open. */
    public void plan(VariantList list, boolean soon) {
        onRenderThread(gpu -> gpu.warmer().plan(list, soon ? Warmer.Urgency.OPEN_LEVEL : Warmer.Urgency.LATER));
    }

    /**
     * What the driver made of a program.
     * @param tried false for a compute program where the driver has none, and so would never be given it
     * @param refusal the driver's reason
     */
    public record Proof(boolean tried, @Nullable String refusal) {}

    /** Compiles and links one program from its text, whatever is cached. */
    public CompletableFuture<Proof> prove(VariantList.Entry entry) {
        return service.submit(gpu -> {
            if (entry.recipe.vertexFile().isEmpty() && !GL.getCapabilities().OpenGL43) {
                return new Proof(false, null);
            }
            try {
                new Program(entry.recipe).close();
                return new Proof(true, null);
            } catch (Program.Refused refused) {
                return new Proof(true, refused.reason());
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Without OpenGL there is nothing to warm, and the viewport says why.
    private void onRenderThread(Consumer<Gpu> work) {
        service.submit(gpu -> {
            work.accept(gpu);
            return true;
        });
    }

    public ShaderProgress progress() {
        return progress;
    }

    /** The listener is told of each change, on the render thread. Gives the way to stop that. */
    public Runnable onProgress(Consumer<ShaderProgress> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Render thread. */
    void publish(ShaderProgress now) {
        if (!now.equals(progress)) {
            progress = now;
            listeners.forEach(listener -> listener.accept(now));
        }
    }
}
