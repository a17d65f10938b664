package patina.ui.inspector;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import patina.edit.Playback;
import patina.model.Clip;
import patina.model.Model;
import patina.scene.SkinnedRenderer;
import patina.ui.widget.Controls;

/** Picks a skinned renderer's clip, and plays, pauses and scrubs it. Only the choice of clip is an edit. */
final class AnimationRows {
    private static final String REST_POSE = "(rest pose)";

    private final Subject subject;
    private final ObjectProperty<Playback> playback;
    private final ComboBox<String> clips =
            Controls.describe(new ComboBox<>(), "animation-clip", "The clip that this actor plays");
    private final Slider scrubber =
            Controls.describe(new Slider(), "animation-time", "The time within the clip. It is not saved.");
    private final Label time = Controls.label("", "clock");
    private final Button play;
    private boolean following;

    private AnimationRows(Subject subject) {
        this.subject = subject;
        this.playback = subject.session().playback();
        this.play = Controls.button(
                "animation-play",
                "",
                MaterialDesignP.PLAY,
                "Play or pause",
                () -> playback.set(playback.get().toggling(subject.id())));
    }

    static void addTo(Form form, Subject subject, int index, Model model) {
        AnimationRows rows = new AnimationRows(subject);
        rows.clips
                .getItems()
                .setAll(Stream.concat(
                                Stream.of(REST_POSE), model.clips().stream().map(Clip::name))
                        .toList());
        rows.clips.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(rows.clips, Priority.ALWAYS);
        HBox.setHgrow(rows.scrubber, Priority.ALWAYS);
        rows.scrubber.setPrefWidth(60);
        rows.clips
                .valueProperty()
                .subscribe((before, clip) -> rows.unlessFollowing(() -> subject.change(
                        "Set clip of",
                        index,
                        SkinnedRenderer.class,
                        renderer -> renderer.withClip(
                                model.clip(clip).map(Clip::name).orElse(null)))));
        rows.scrubber
                .valueProperty()
                .subscribe((before, seconds) -> rows.unlessFollowing(
                        () -> rows.playback.set(rows.playback.get().scrubbed(subject.id(), seconds.doubleValue()))));
        subject.follow(index, SkinnedRenderer.class, renderer -> rows.show(renderer, model));
        form.row("Clip", rows.clips);
        form.row("Time", rows.play, rows.scrubber, rows.time);
    }

    private void unlessFollowing(Runnable userChange) {
        if (!following) {
            userChange.run();
        }
    }

    private void show(SkinnedRenderer renderer, Model model) {
        Optional<Clip> clip = model.clip(renderer.clip());
        double duration = clip.map(Clip::duration).orElse(0.0);
        double seconds = clip.map(
                        present -> present.wrap(playback.get().playheads().of(subject.id())))
                .orElse(0.0);
        boolean playing = playback.get().playing().contains(subject.id());
        following = true;
        clips.setValue(Objects.requireNonNullElse(renderer.clip(), REST_POSE));
        scrubber.setMax(duration > 0 ? duration : 1);
        scrubber.setBlockIncrement(duration / 20);
        scrubber.setValue(seconds);
        following = false;
        scrubber.setDisable(duration == 0);
        play.setDisable(duration == 0);
        play.setAccessibleText(playing ? "Pause" : "Play");
        ((FontIcon) play.getGraphic()).setIconCode(playing ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY);
        time.setText(String.format(Locale.ROOT, "%.2f s", seconds));
    }
}
