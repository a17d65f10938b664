package patina.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Transform;

/** What a traced viewport does again after each kind of change, by counting. */
@Timeout(120)
class TracedLiveTest {
    private static final int SIDE = 32;
    private static final int SAMPLES = 3;
    private static final long PICTURE = (long) SIDE * SIDE * SAMPLES;

    private final Viewer viewer = new Viewer(SharedRenderer.get());
    private final Actor box = Shot.box("red", new Vec3(-0.5, -0.5, -1), new Vec3(0.5, 0.5, 0));
    private final Shot start = Shot.of(box)
            .with("red", Traced.glowing(0.5, 0, 0))
            .with("green", Traced.glowing(0, 0.5, 0).map(Standard.EMISSIVE, Paint.stripes(0xffffffff)))
            .sized(SIDE, SIDE);

    private record Work(long trees, long paths, Frame frame) {
        Rgb centre() {
            return Rgb.at(frame, SIDE / 2, SIDE / 2);
        }
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    private Work show(Shot shot, int samples) throws InterruptedException {
        RenderStats before = SharedRenderer.get().stats();
        viewer.view.show(shot.with(shot.view().traced(new Tracing(samples, Tracing.Route.FRAGMENT)))
                .request());
        Frame frame = viewer.finished().frame();
        RenderStats after = SharedRenderer.get().stats();
        return new Work(
                after.rayTreesBuilt() - before.rayTreesBuilt(), after.pathsTraced() - before.pathsTraced(), frame);
    }

    private Work show(Shot shot) throws InterruptedException {
        return show(shot, SAMPLES);
    }

    @Test
    void anEditOrADropRestartsThePictureAndKeepsTheTree() throws Exception {
        assertThat(show(start)).extracting(Work::trees, Work::paths).containsExactly(1L, PICTURE);

        Work edited = show(start.with("red", Traced.glowing(0, 0, 0.5)));
        Actor dropped = new Actor(
                box.id(),
                box.name(),
                box.transform(),
                Shot.box("green", new Vec3(-0.5, -0.5, -1), new Vec3(0.5, 0.5, 0))
                        .components());
        Work drop = show(start.with(dropped));
        Work undone = show(start);
        Work lit = show(start.with(Shot.sun(1, 0, 0, false)));
        Work turned = show(start.from(Vec3.Z, new Vec3(0, 180, 0)));

        assertThat(List.of(edited, drop, undone, lit, turned))
                .extracting(Work::trees, Work::paths)
                .containsOnly(tuple(0L, PICTURE));
        edited.centre().assertNear(Rgb.linear(0, 0, 0.5));
        drop.centre().assertNear(Rgb.linear(0, 0.5, 0));
        undone.centre().assertNear(Rgb.linear(0.5, 0, 0));
        turned.centre().assertNear(Rgb.BLACK);

        Work moved = show(start.with(
                new Actor(box.id(), box.name(), new Transform(Vec3.X, Vec3.ZERO, Vec3.ONE), box.components())));

        assertThat(moved.trees()).isEqualTo(1);
        moved.centre().assertNear(Rgb.BLACK);
    }

    @Test
    void aSelectionAPlayingSkinAndMoreSamplesKeepWhatIsThere() throws Exception {
        Shot shot = start.with("pair", Models.skinned()).with(Models.playing("pair", "Rise"));
        Work plain = show(shot);

        Work selected = show(shot.with(new Overlays(Drafting.NONE, Set.of(box.id()), null, 1)));
        Work played = show(shot.at(0.5));
        Work longer = show(shot.at(0.5), 2 * SAMPLES);

        assertThat(List.of(selected, played))
                .extracting(Work::trees, Work::paths)
                .containsOnly(tuple(0L, 0L));
        assertThat(longer.paths()).isEqualTo(PICTURE);
        Rgb.at(plain.frame(), SIDE / 2, 7).assertNear(Rgb.BLACK);
        Rgb.at(selected.frame(), SIDE / 2, 7).assertNear(new Rgb(255, 153, 26));
    }

    @Test
    void theRasterShowsFirstAndAConvergedViewDrawsNothing() throws Exception {
        viewer.view.show(start.with(start.view().traced(new Tracing(SAMPLES, Tracing.Route.FRAGMENT)))
                .request());

        assertThat(viewer.frames.take().finished()).isFalse();
        viewer.finished();
        RenderStats converged = SharedRenderer.get().stats();

        assertThat(viewer.frames.poll(400, TimeUnit.MILLISECONDS)).isNull();
        assertThat(SharedRenderer.get().stats().drawCalls()).isEqualTo(converged.drawCalls());
    }

    @Test
    void picturesAreServedWhileAViewIsTracedAndLeavingFreesItAll() throws Exception {
        show(start);
        viewer.view.show(start.request());
        viewer.finished();
        start.take();
        long before = SharedRenderer.get().stats().liveObjects();

        viewer.view.show(start.with(start.view().traced(new Tracing(Tracing.MAX_SAMPLES, Tracing.Route.FRAGMENT)))
                .request());
        viewer.frames.take();
        viewer.frames.take();

        Rgb.at(start.take(), SIDE / 2, SIDE / 2).assertNear(Rgb.linear(0.5, 0, 0));
        assertThat(viewer.frames).noneMatch(Viewer.Shown::finished);
        assertThat(SharedRenderer.get().stats().liveObjects()).isGreaterThan(before);
        viewer.view.show(start.request());
        viewer.finished();
        assertThat(SharedRenderer.get().stats().liveObjects()).isLessThanOrEqualTo(before);
    }
}
