package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** The box's front covers pixels 16 to 47 each way. */
class OverlayPixelsTest {
    private static final Rgb ORANGE = new Rgb(255, 153, 26);
    private static final Rgb ACCEPTED = new Rgb(51, 230, 89);
    private static final Rgb REFUSED = new Rgb(255, 51, 51);

    private final Actor box = Shot.box("blue", new Vec3(-0.5, -0.5, -1), new Vec3(0.5, 0.5, 0));
    private final Shot shot = Shot.of(box)
            .with("blue", Paint.color(0, 0, 1))
            .with("black", Paint.color(0, 0, 0))
            .in(ViewMode.BASE_COLOR);

    private static Overlays target(Actor actor, String part, boolean accepted) {
        return new Overlays(Drafting.NONE, Set.of(), new Highlight(new SurfaceId(actor.id(), 0, part), accepted), 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theSelectionHasAnOrangeLineTwoLogicalPixelsWide(int scale) {
        Frame frame = shot.with(new Overlays(Drafting.NONE, Set.of(box.id()), null, scale))
                .take();

        assertThat(Rgb.at(frame, 47, 32)).isEqualTo(Rgb.BLUE);
        Rgb.at(frame, 48, 32).assertNear(ORANGE);
        Rgb.at(frame, 47 + 2 * scale, 32).assertNear(ORANGE);
        assertThat(Rgb.at(frame, 48 + 2 * scale, 32)).isEqualTo(Rgb.BACKDROP);
    }

    @Test
    void aHiddenPartOfTheSelectionHasAFaintLine() {
        Frame frame = shot.with(Shot.box("black", new Vec3(0, -2, 0.1), new Vec3(2, 2, 0.2)))
                .with(new Overlays(Drafting.NONE, Set.of(box.id()), null, 1))
                .take();

        Rgb.at(frame, 15, 32).assertNear(ORANGE);
        Rgb.at(frame, 48, 32).assertNear(new Rgb(89, 54, 9));
    }

    @Test
    void theTargetIsOutlinedInGreenOrRedAndKeepsItsExactColour() {
        Frame accepted = shot.with(target(box, "5", true)).take();

        Rgb.at(accepted, 48, 32).assertNear(ACCEPTED);
        Rgb.at(shot.with(target(box, "5", false)).take(), 48, 32).assertNear(REFUSED);
        for (int i = 0; i < 32 * 32; i++) {
            assertThat(Rgb.at(accepted, 16 + i % 32, 16 + i / 32)).isEqualTo(Rgb.BLUE);
        }
    }

    @Test
    void onlyTheTargetFaceIsOutlined() {
        // Seen corner on, the +Z face is the left half of the box and the +X face the right.
        Shot corner = shot.from(new Vec3(1.5, 0, 1), new Vec3(0, 45, 0));
        Frame plain = corner.take();
        Frame frame = corner.with(target(box, "5", true)).take();

        Rgb.at(frame, 32, 32).assertNear(ACCEPTED);
        for (int i = 0; i < 29 * Shot.SIDE; i++) {
            assertThat(frame.pixel(35 + i % 29, i / 29)).isEqualTo(plain.pixel(35 + i % 29, i / 29));
        }
    }

    @Test
    void onlyTheTargetSlotIsOutlinedInItsPose() {
        Actor actor = Models.playing("model", "Rise");
        Shot posed = Shot.of(actor)
                .with("model", Models.skinned())
                .in(ViewMode.BASE_COLOR)
                .at(0.5)
                .with(target(actor, "left", true));

        posed.colorAt(-0.27, 0.5, 0).assertNear(ACCEPTED);
        assertThat(posed.colorAt(0.27, 0.25, 0)).isEqualTo(Rgb.BACKDROP);
    }

    @Test
    void aSelectionOrTargetThatIsGoneDrawsNothing() {
        Overlays gone = new Overlays(
                Drafting.NONE, Set.of(ActorId.random()), new Highlight(new SurfaceId(box.id(), 3, "9"), true), 1);

        assertThat(shot.with(gone).take().argb()).isEqualTo(shot.take().argb());
    }

    @Test
    void theGridHasALineEveryMetreAndFadesWithDistance() {
        Shot above = Shot.of()
                .in(ViewMode.BASE_COLOR)
                .with(new Overlays(new Drafting(1, false), Set.of(), null, 1))
                .sized(65, 65)
                .from(new Vec3(3, 2, 3.5), new Vec3(-90, 0, 0));

        assertThat(above.colorAt(3, 0, 3.5).red()).isGreaterThan(Rgb.BACKDROP.red() + 30);
        assertThat(above.colorAt(4, 0, 3.5).red()).isGreaterThan(Rgb.BACKDROP.red() + 20);
        assertThat(above.colorAt(3.5, 0, 3.5)).isEqualTo(Rgb.BACKDROP);
        Shot along = above.sized(65, 257).from(new Vec3(0, 2, 0), Vec3.ZERO);
        assertThat(along.colorAt(0, 0, -5.5).blue()).as("the Z axis").isGreaterThan(200);
        assertThat(along.colorAt(0, 0, -80)).isEqualTo(Rgb.BACKDROP);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0", "1.7, 0", "40, 0", "1.7, -3"})
    void aFloorAtOrBelowTheHeightOfTheGridHidesItCleanly(double height, double top) {
        Shot floor = shot.with(Scene.of(Shot.box("blue", new Vec3(-2000, -4, -2000), new Vec3(2000, top, 2000))))
                .from(new Vec3(0.3, height, 0.2), new Vec3(-20, 30, 0));

        assertThat(floor.with(new Overlays(new Drafting(1, false), Set.of(), null, 1))
                        .take()
                        .argb())
                .isEqualTo(floor.take().argb());
    }
}
