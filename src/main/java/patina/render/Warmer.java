package patina.render;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import patina.render.gl.Driver;
import patina.render.gl.Program;
import patina.render.gl.Recipe;
import patina.render.stage.Composition;
import patina.render.stage.Evaluators;
import patina.render.variant.Programs;
import patina.render.variant.Variant;
import patina.surface.Evaluator;

/**
 * Gets programs ready before a frame has to wait for them: on threads of their own where the driver allows, and else in
 * the render thread's idle time. Until it is started every program counts as ready. Render thread.
 */
final class Warmer implements Evaluators.Generations, AutoCloseable {
    /** Who waits for a program. Earlier ones go first. */
    enum Urgency {
        /** A view is about to, most likely. The job only fills the cache, and what the driver says is not noted. */
        GUESS,
        DRAFT,
        VIEW,
        PICTURE,
        OPEN_LEVEL,
        LATER
    }

    private static final int MAX_THREADS = 3;

    private record Outcome(WarmJob job, Optional<String> refusal) {}

    private final Programs programs;
    private final boolean rehearses;
    private final Backlog backlog = new Backlog();
    private final Set<WarmJob.Goal> ready = new HashSet<>();

    /** Those that wait or are being worked on. */
    private final Set<WarmJob.Goal> pending = new HashSet<>();

    /** By the GLSL of an evaluator, the variants that a view showed it with last. */
    private final Map<String, List<Variant>> shown = new HashMap<>();

    private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
    private final List<WarmThread> threads = new ArrayList<>();
    private final AtomicInteger working = new AtomicInteger();
    private @Nullable WarmWorker own;
    private boolean started;
    private int done;
    private long sequence;
    private long revision;

    Warmer(Programs programs, Driver driver) {
        this.programs = programs;
        this.rehearses = driver.software();
    }

    /** {@code company} opens further contexts, and is null where there may be only one. {@code wake} is for any thread. */
    void start(@Nullable ContextFactory company, Runnable wake) {
        started = true;
        programs.standInUnless(this::isReady);
        if (company == null || !Program.hasBinaries()) {
            return;
        }
        WarmThread.Duties duties = new WarmThread.Duties(
                backlog::take,
                () -> backlog.peek().isEmpty(),
                (job, refusal) -> {
                    outcomes.add(new Outcome(job, refusal));
                    wake.run();
                },
                () -> {
                    working.decrementAndGet();
                    wake.run();
                });
        int count = rehearses
                ? Math.max(1, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors() / 2))
                : 1;
        working.set(count);
        for (int i = 0; i < count; i++) {
            threads.add(new WarmThread(company, programs.cache(), duties));
        }
    }

    boolean isStarted() {
        return started;
    }

    /** Whether a draft needs programs of its own even where its variants are those of a full frame. */
    boolean draftsDiffer() {
        return rehearses;
    }

    /** Changes whenever a program becomes ready, or stops being so. */
    long revision() {
        return revision;
    }

    boolean isReady(Variant variant, boolean draft) {
        return !started || !variant.isSlowToCompile() || ready.contains(goalOf(variant, draft));
    }

    private WarmJob.Goal goalOf(Variant variant, boolean draft) {
        return new WarmJob.Goal(variant.recipe(), draft && rehearses);
    }

    /** Has it work on those variants of a request, in their order. */
    void want(List<Variant> variants, FrameRequest request, boolean draft, Urgency urgency) {
        Rehearsals rehearsals = new Rehearsals(request, draft);
        for (Variant variant : variants) {
            WarmJob.Goal goal = goalOf(variant, draft);
            add(goal, urgency, () -> rehearses ? rehearsals.of(goal.recipe()) : List.of());
        }
    }

    /** Those of one request. The first thread that needs any surveys the scene. */
    private static final class Rehearsals {
        private final FrameRequest request;
        private final boolean draft;
        private @Nullable VariantList list;

        Rehearsals(FrameRequest request, boolean draft) {
            this.request = request;
            this.draft = draft;
        }

        synchronized Collection<Rehearsal> of(Recipe recipe) {
            if (list == null) {
                list = new VariantList();
                list.add("", Survey.of(request), request.view().mode(), draft, VariantUse.LEVEL);
            }
            return list.find(recipe).map(entry -> entry.rehearsals.values()).orElse(List.of());
        }
    }

    /** Notes what a live view's finished frames are drawn with. */
    void noteShown(List<Variant> variants) {
        Map<String, List<Variant>> byEvaluator = new HashMap<>();
        for (Variant variant : variants) {
            Composition composition = variant.shading().composition();
            if (composition != null && variant.isSlowToCompile()) {
                byEvaluator
                        .computeIfAbsent(composition.evaluator().glsl(), unseen -> new ArrayList<>())
                        .add(variant);
            }
        }
        shown.putAll(byEvaluator);
    }

    /** Another thread compiles what the views will need while the render thread still tries the evaluator. */
    @Override
    public void arriving(Evaluator next, Evaluator replaced) {
        for (Variant variant :
                working.get() > 0 ? shown.getOrDefault(replaced.glsl(), List.of()) : List.<Variant>of()) {
            Recipe old = variant.recipe();
            Recipe recipe = new Recipe(old.key(), old.vertexFile(), old.fragmentFile(), old.macros(), next.glsl());
            add(new WarmJob.Goal(recipe, false), Urgency.GUESS, List::of);
        }
    }

    /** Adds what is not ready of a list, in the order of its uses. */
    void plan(VariantList list, Urgency urgency) {
        for (VariantUse use : VariantUse.values()) {
            for (VariantList.Entry entry : list.inOrderAdded()) {
                if (started
                        && use.compareTo(VariantUse.TRACED) < 0
                        && entry.uses().contains(use)) {
                    plan(entry, use, use.compareTo(VariantUse.THUMBNAIL) <= 0 ? urgency : Urgency.LATER);
                }
            }
        }
    }

    private void plan(VariantList.Entry entry, VariantUse use, Urgency urgency) {
        boolean slow = !entry.rehearsals.isEmpty();
        if (slow && rehearses && use.compareTo(VariantUse.THUMBNAIL) > 0) {
            // Every material on every kind of model would keep a software driver busy for minutes.
            return;
        }
        Collection<Rehearsal> rehearsals = rehearses ? entry.rehearsals.values() : List.of();
        if (slow && rehearses && (use == VariantUse.DRAFT || use == VariantUse.SCREEN)) {
            add(new WarmJob.Goal(entry.recipe, true), urgency, () -> rehearsals);
        }
        if (!slow || !rehearses || use != VariantUse.DRAFT) {
            add(new WarmJob.Goal(entry.recipe, false), urgency, () -> rehearsals);
        }
    }

    private void add(WarmJob.Goal goal, Urgency urgency, Supplier<Collection<Rehearsal>> rehearsals) {
        if (!ready.contains(goal)) {
            WarmJob job = new WarmJob(goal, urgency, sequence++, rehearsals);
            if (pending.add(goal)) {
                backlog.add(job);
            } else {
                backlog.hasten(job);
            }
        }
    }

    /** Drops the jobs that no frame waits for. */
    void dropPlans() {
        backlog.drop(job -> !job.isAwaited()).forEach(pending::remove);
    }

    @Override
    public void dead(Evaluator evaluator) {
        Predicate<Recipe> gone = recipe -> recipe.evaluator().equals(evaluator.glsl());
        programs.forget(gone);
        shown.remove(evaluator.glsl());
        backlog.drop(job -> gone.test(job.goal().recipe())).forEach(pending::remove);
        ready.removeIf(goal -> gone.test(goal.recipe()));
        revision++;
    }

    /** Takes in what the threads have finished. */
    void collect() {
        for (Outcome outcome = outcomes.poll(); outcome != null; outcome = outcomes.poll()) {
            finish(outcome.job(), outcome.refusal());
        }
        done = pending.isEmpty() ? 0 : done;
    }

    private void finish(WarmJob job, Optional<String> refusal) {
        if (job.urgency() != Urgency.GUESS) {
            refusal.ifPresent(reason -> programs.refuse(job.goal().recipe(), reason));
            ready.add(job.goal());
        }
        pending.remove(job.goal());
        done++;
        revision++;
    }

    /** The next job, if the render thread has to do it itself. */
    Optional<WarmJob> ownJob() {
        return working.get() > 0 ? Optional.empty() : backlog.peek();
    }

    /** Does one job on the render thread. */
    void step(Gpu gpu) {
        WarmWorker worker = Objects.requireNonNullElseGet(own, () -> new WarmWorker(gpu));
        own = worker;
        backlog.poll().ifPresent(job -> {
            // Or else its rehearsal would draw a stand-in.
            ready.add(job.goal());
            finish(job, worker.run(job));
            programs.takeSubstitutions();
        });
        if (backlog.peek().isEmpty()) {
            worker.rest();
        }
    }

    ShaderProgress progress(List<Programs.Substitution> shown) {
        Map<String, String> refusals = new TreeMap<>();
        programs.refusals().forEach((recipe, reason) -> refusals.put(recipe.key(), reason));
        List<ShaderProgress.StandIn> standIns = shown.stream()
                .map(made -> new ShaderProgress.StandIn(
                        made.wanted().key(),
                        made.drawn() == null ? null : made.drawn().key(),
                        made.refusal()))
                .distinct()
                .toList();
        return new ShaderProgress(done, done + pending.size(), standIns, refusals);
    }

    @Override
    public void close() {
        backlog.close();
        threads.forEach(WarmThread::join);
    }
}
