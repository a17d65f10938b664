package patina.render;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import patina.finding.FindingException;
import patina.render.gl.Program;
import patina.render.gl.ProgramCache;
import patina.render.gl.Recipe;

/**
 * The work of getting one program ready.
 *
 * @param sequence orders those of one urgency, and differs between any two
 * @param rehearsals asked for on the thread that does the job; none where linking is all that it takes
 */
record WarmJob(Goal goal, Warmer.Urgency urgency, long sequence, Supplier<Collection<Rehearsal>> rehearsals) {
    static final Comparator<WarmJob> MOST_NEEDED_FIRST =
            Comparator.comparing(WarmJob::urgency).thenComparingLong(WarmJob::sequence);

    /** {@code draft} is false unless the driver compiles anew for drafts. */
    record Goal(Recipe recipe, boolean draft) {}

    /** Whether a frame waits for it. */
    boolean isAwaited() {
        return urgency.compareTo(Warmer.Urgency.OPEN_LEVEL) < 0;
    }

    /** Does it with the programs of that context, and gives the driver's reason if it refuses. */
    Optional<String> run(Gpu gpu, Supplier<Renderer> renderer) throws FindingException {
        ProgramCache cache = gpu.programs().cache();
        try {
            if (!cache.has(goal.recipe())) {
                cache.obtain(goal.recipe()).close();
            }
        } catch (Program.Refused refused) {
            return Optional.of(refused.reason());
        }
        for (Rehearsal rehearsal : rehearsals.get()) {
            rehearsal.perform(gpu, renderer.get(), goal.draft());
        }
        return Optional.empty();
    }
}
