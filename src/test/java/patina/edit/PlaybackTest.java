package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import patina.scene.ActorId;
import patina.scene.Playheads;

class PlaybackTest extends EditFixture {
    @Test
    void onlyAPlayingActorMovesOnAndItsClipLoops() {
        ActorId arm = actor("arm").id();
        Playback playing = Playback.PAUSED.toggling(arm).after(1.25, document.scene(), catalog());

        assertThat(Playback.PAUSED.after(0.5, document.scene(), catalog())).isEqualTo(Playback.PAUSED);
        assertThat(playing.playheads().of(arm)).isEqualTo(0.25);
        assertThat(playing.toggling(arm)
                        .after(0.5, document.scene(), catalog())
                        .playheads()
                        .of(arm))
                .isEqualTo(0.25);
        assertThat(playing.scrubbed(arm, 0.75)
                        .after(0.1, document.scene(), catalog())
                        .playheads()
                        .of(arm))
                .isEqualTo(0.75);
    }

    @Test
    void materialsMoveWhileAnythingPlaysAndLeavePausedClipsAlone() {
        ActorId arm = actor("arm").id();
        Playheads alone = Playback.PAUSED
                .togglingMaterials()
                .after(0.25, document.scene(), catalog())
                .playheads();

        assertThat(List.of(alone.materials(), alone.of(arm))).containsExactly(0.25, 0.0);
        assertThat(Playback.PAUSED
                        .toggling(arm)
                        .after(2.5, document.scene(), catalog())
                        .playheads()
                        .materials())
                .isEqualTo(2.5);
        assertThat(Playback.PAUSED.after(1, document.scene(), catalog())).isEqualTo(Playback.PAUSED);
    }

    @Test
    void anActorThatIsGoneOrHasNoClipStops() {
        ActorId arm = actor("arm").id();
        Playback playing = Playback.PAUSED.toggling(arm).toggling(actor("panel").id());

        assertThat(playing.after(0.1, document.scene(), catalog()).playing()).containsExactly(arm);
        assertThat(playing.after(0.1, document.scene().without(arm), catalog()).playing())
                .isEmpty();
    }
}
