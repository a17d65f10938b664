package patina.render;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;

/** Does warming jobs in one context. The context's thread. */
final class WarmWorker {
    private final Gpu gpu;
    private @Nullable Renderer renderer;

    WarmWorker(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Gives the driver's reason if it refuses the program. */
    Optional<String> run(WarmJob job) {
        try {

            return job.run(gpu, this::renderer);
        } catch (FindingException | RuntimeException | OutOfMemoryError failure) {
            // Warming only saves time: the frame that needs the program will compile it, or say why it cannot.
            System.getLogger("patina")
                    .log(
                            System.Logger.Level.WARNING,
                            "Could not warm " + job.goal().recipe().key(),
                            failure);
            rest();
            return Optional.empty();
        }
    }

    private Renderer renderer() {
        if (renderer == null) {
            renderer = new Renderer(gpu, false);
        }
        return renderer;
    }

    /** Frees the shadow maps and meshes of its rehearsals. */
    void rest() {
        Renderer closing = renderer;
        renderer = null;
        if (closing != null) {
            closing.close();
        }
    }
}
