package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.geometry.Viewpoint;
import patina.material.ResolvedTexture;
import patina.render.Exclusion;
import patina.render.FrameRequest;
import patina.render.TraceReport;
import patina.render.Tracing;
import patina.render.View;
import patina.render.gl.Driver;
import patina.render.gl.GlTexture;
import patina.render.stage.PlacedLight;
import patina.render.stage.Stage;
import patina.render.stage.StagedBodies;
import patina.scene.Environment;
import patina.scene.Light;

/**
 * Traces one view in short steps. It follows the view's requests, and starts again with as little as a change makes
 * necessary. Render thread.
 */
public final class Tracer implements AutoCloseable {
    /** How long a step of sampling should take while someone waits for the thread. */
    private static final double STEP_SECONDS = 0.03;
    /** The more paths a pixel follows in one go, the less a GPU's threads wait for each other. */
    private static final int ROUND_SAMPLES = 8;
    /** A pixel takes 88 bytes. */
    private static final long MAX_PIXELS = 4096 * 4096;
    /** A live view shows a new picture when it has this many times the samples of the last, and no sooner than below. */
    private static final double SHOWN_GROWTH = 1.25;

    private static final long SHOWN_INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);

    /** What is still to do before paths can be followed, in order. */
    private enum Chore {
        BUILD,
        UPLOAD,
        ASSIGN,
        COPY_IMAGES,
        COMPILE,
        SURVEY_MATERIALS,
        SURVEY_SKY,
        LIST_EMITTERS,
        LIGHTS
    }

    /** What a picture depends on, beside the bodies. */
    private record Setting(
            Viewpoint viewpoint,
            int width,
            int height,
            Film.Subject subject,
            Tracing.Route route,
            boolean transparent) {}

    private final TraceKit kit;
    private final Stage stage;
    private final StagedBodies bodies;
    private final RayScene scene;
    private final Set<Chore> chores = EnumSet.allOf(Chore.class);
    private final Deque<Runnable> filterPasses = new ArrayDeque<>();
    private final Change<Long> shapes = new Change<>();
    private final Change<Long> looks = new Change<>();
    private final Change<List<PlacedLight>> lights = new Change<>();
    private final Change<Surroundings> surroundings = new Change<>();
    private final Change<Double> time = new Change<>();
    private final Change<Setting> setting = new Change<>();
    private @Nullable Film film;
    private @Nullable NoiseFilter filter;
    private Tiles tiles = new Tiles(1, 1);
    /** For each pixel: those of the rounds that are complete, and those of the round that is under way. */
    private int samples;

    private int roundSamples;
    private int target;
    private int shownSamples;
    private long shownAt;
    private long restartedAt;
    private long stepPaths = 1024;
    private double seconds;
    private String fallback = "";

    /**
     * What lies round the level.
     *
     * @param image the version of the sky's image that is shown
     * @param backdrop the radiance behind a picture that shows no sky
     */
    public record Surroundings(Environment environment, Optional<ResolvedTexture> image, double backdrop) {}

    /** The last value of something that restarts the picture. */
    private static final class Change<T> {
        private @Nullable T last;

        boolean to(T value) {
            boolean changed = !value.equals(last);
            last = value;
            return changed;
        }

        T get() {
            return Objects.requireNonNull(last);
        }
    }

    public Tracer(TraceKit kit, Stage stage) {
        this.kit = kit;
        this.stage = stage;
        bodies = new StagedBodies(stage);
        scene = new RayScene(kit);
    }

    /** Call when the stage has followed the request. */
    public void follow(FrameRequest request, Tracing tracing, Surroundings around, boolean transparent) {
        View view = request.view();
        bodies.follow(request.scene());
        boolean showsSky = !transparent && view.showsSky() && !view.viewpoint().isOrthographic();
        Film.Subject subject = showsSky ? Film.Subject.SKY_BEHIND : Film.Subject.NOTHING_BEHIND;
        Set<Chore> needed = EnumSet.noneOf(Chore.class);
        if (shapes.to(bodies.shapeRevision())) {
            scene.geometry.cancel();
            needed.addAll(EnumSet.range(Chore.BUILD, Chore.SURVEY_MATERIALS));
        }
        if (looks.to(bodies.lookRevision())) {
            needed.addAll(EnumSet.range(Chore.ASSIGN, Chore.SURVEY_MATERIALS));
        }
        if (surroundings.to(around)) {
            needed.add(Chore.SURVEY_SKY);
        }
        if (!needed.isEmpty()) {
            needed.add(Chore.LIST_EMITTERS);
        }
        if (lights.to(lightsOf(around.environment()))) {
            needed.add(Chore.LIGHTS);
        }
        if (setting.last != null && setting.last.route() != tracing.route()) {
            needed.addAll(List.of(Chore.COMPILE, Chore.LIST_EMITTERS));
        }
        boolean moved = setting.to(
                new Setting(view.viewpoint(), view.width(), view.height(), subject, tracing.route(), transparent));
        boolean flowed = time.to(request.playheads().materials()) && scene.isAnimated();
        target = tracing.samples() != Tracing.BY_DRIVER
                ? tracing.samples()
                : kit.driver().software() ? 32 : 1024;
        chores.addAll(needed);
        if (moved || flowed || !needed.isEmpty()) {
            restart();
        }
    }

    private List<PlacedLight> lightsOf(Environment environment) {
        return stage.lights().stream()
                .map(placed -> environment.localShadows() || placed.light().kind() == Light.Kind.DIRECTIONAL
                        ? placed
                        : new PlacedLight(placed.light().withShadows(false), placed.position(), placed.direction()))
                .toList();
    }

    /** The next step starts the picture from nothing. */
    public void restart() {
        tiles = new Tiles(setting.get().width(), setting.get().height());
        samples = 0;
        filterPasses.clear();
        shownSamples = 0;
        seconds = 0;
        fallback = "";
        restartedAt = System.nanoTime();
    }

    /** In {@link System#nanoTime}. */
    public long restartedAt() {
        return restartedAt;
    }

    /** Whether no more steps will change the picture: it has all its samples, or cannot be traced. */
    public boolean isFinished() {
        return !fallback.isEmpty() || (shownSamples >= target && tiles.isBetweenRounds() && samples == shownSamples);
    }

    /** Whether {@link #step} has something to do now. While it waits for a tree, the kit's wake call will follow. */
    public boolean hasWork() {
        return !isFinished() && !scene.geometry.isBuilding();
    }

    /**
     * Does a little, and gives whether the view should be drawn again. Every image must have loaded, and the material
     * rows, the camera and the sky be bound.
     *
     * @param live whether anyone looks at the picture before it is finished
     */
    public boolean step(boolean live) {
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        try {
            boolean developed = advance(live);
            // The work is waited for here, so that it is not the next view's to wait for.
            glFinish();
            if (Driver.ranOutOfMemory()) {
                throw Untraceable.forLackOfMemory();
            }
            return developed;
        } catch (Untraceable reason) {
            fallback = Objects.requireNonNull(reason.getMessage());
            shownSamples = 0;
            return true;
        }
    }

    private boolean advance(boolean live) throws Untraceable {
        if ((long) setting.get().width() * setting.get().height() > MAX_PIXELS) {
            throw new Untraceable("A traced picture may have the area of 4096 x 4096 at most. Choose a smaller one.");
        }
        if (!scene.hasProgram()) {
            chores.addAll(List.of(Chore.COMPILE, Chore.LIST_EMITTERS));
        }
        if (!chores.isEmpty()) {
            Chore chore = chores.iterator().next();
            if (attendTo(chore)) {
                chores.remove(chore);
            }
            return false;
        }
        if (!filterPasses.isEmpty()) {
            filterPasses.remove().run();
            if (filterPasses.isEmpty()) {
                shownSamples = samples;
                shownAt = System.nanoTime();
            }
            return filterPasses.isEmpty();
        }
        if (isDueToBeShown(live)) {
            boolean opaque = !setting.get().transparent();
            filterPasses.addAll(Objects.requireNonNull(filter)
                    .passes(samples, opaque ? surroundings.get().backdrop() : 0, opaque ? 1 : 0));
        } else {
            sample(live);
        }
        return false;
    }

    /** Gives whether it is done. */
    private boolean attendTo(Chore chore) throws Untraceable {
        switch (chore) {
            case BUILD -> scene.geometry.build(bodies.bodies());
            case UPLOAD -> {
                // Should it fail, the next start builds again.
                chores.add(Chore.BUILD);
                scene.geometry.upload();
                chores.remove(Chore.BUILD);
            }
            case ASSIGN -> scene.assignMaterials(bodies);
            case COPY_IMAGES -> {
                return scene.copySomeImages();
            }
            case COMPILE -> scene.chooseProgram(setting.get().route());
            case SURVEY_MATERIALS -> scene.surveyMaterials();
            case SURVEY_SKY -> scene.surveySky(surroundings.get().image().isPresent());
            case LIST_EMITTERS -> scene.listEmitters();
            case LIGHTS -> scene.setLights(lights.get());
        }
        return true;
    }

    private boolean isDueToBeShown(boolean live) {

        return tiles.isBetweenRounds()
                && samples > shownSamples
                && (samples >= target
                        || (live
                                && samples >= SHOWN_GROWTH * shownSamples
                                && System.nanoTime() - shownAt >= SHOWN_INTERVAL));
    }

    private void sample(boolean live) throws Untraceable {
        Film exposed = film();
        PathProgram program = scene.use();
        long start = System.nanoTime();
        long paths = 0;
        do {
            if (tiles.isBetweenRounds()) {
                // llvmpipe ends every loop of a pixel after 65,535 rounds in all, which leaves room for one path.
                int most =
                        kit.driver().software() ? 1 : live ? Math.min(ROUND_SAMPLES, 1 + samples / 2) : ROUND_SAMPLES;
                roundSamples = Math.min(most, target - samples);
            }
            Film.Tile tile = tiles.next((stepPaths - paths) / roundSamples);
            exposed.expose(program, tile, samples, roundSamples, setting.get().subject());
            paths += (long) tile.width() * tile.height() * roundSamples;
            samples += tiles.isBetweenRounds() ? roundSamples : 0;
        } while (tiles.isBetweenRounds()
                && samples < target
                && paths + (long) exposed.width * exposed.height * roundSamples <= stepPaths);
        glFinish();
        double took = (System.nanoTime() - start) / 1e9;
        seconds += took;
        // It grows slowly, since a tile of sky says little about the next one.
        stepPaths = (long) Math.min(2.0 * stepPaths + 256, paths * (live ? 1 : 5) * STEP_SECONDS / took);
        kit.counters().paths.add(paths);
    }

    /** The mean over one path for each pixel. For a finished picture, right after its last step. */
    public double raysPerPath() {
        try (Film counts = new Film(setting.get().width(), setting.get().height(), kit)) {
            counts.expose(scene.use(), new Film.Tile(0, 0, counts.width, counts.height), 0, 1, Film.Subject.RAY_COUNT);
            float[] sums = counts.readLight();
            return IntStream.range(0, sums.length / 4)
                    .mapToDouble(pixel -> sums[4 * pixel])
                    .average()
                    .orElse(0);
        } catch (Untraceable noRoom) {
            return Double.NaN;
        }
    }

    private Film film() {
        Setting now = setting.get();
        if (film == null || film.width != now.width() || film.height != now.height()) {
            closeFilm();
            film = new Film(now.width(), now.height(), kit);
            filter = new NoiseFilter(film, kit);
        }
        return film;
    }

    /** In linear light, premultiplied and not yet exposed. Empty while there is none for the present request. */
    public Optional<GlTexture> picture() {
        return shownSamples > 0 && filter != null ? Optional.of(filter.picture()) : Optional.empty();
    }

    public List<Exclusion> exclusions() {
        return bodies.exclusions();
    }

    public TraceReport report() {
        double progress = samples + roundSamples * tiles.progress();
        double paths = progress * setting.get().width() * setting.get().height();
        Tracing.Route route = scene.usesCompute() ? Tracing.Route.COMPUTE : Tracing.Route.FRAGMENT;
        return new TraceReport(
                phase(),
                progress,
                target,
                scene.hasProgram() ? route : Tracing.Route.FASTEST,
                seconds > 0 ? paths / seconds : 0,
                fallback,
                scene.notes(),
                bodies.exclusions());
    }

    private TraceReport.Phase phase() {
        if (isFinished()) {
            return fallback.isEmpty() ? TraceReport.Phase.CONVERGED : TraceReport.Phase.RASTER;
        }
        if (chores.isEmpty()) {
            return TraceReport.Phase.SAMPLING;
        }
        return chores.contains(Chore.UPLOAD) ? TraceReport.Phase.BUILDING : TraceReport.Phase.PREPARING;
    }

    private void closeFilm() {
        if (film != null && filter != null) {
            film.close();
            filter.close();
        }
    }

    @Override
    public void close() {
        closeFilm();
        scene.close();
        bodies.close();
    }
}
