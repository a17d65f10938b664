package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Transform;

@Timeout(120)
class LastGoodImageTest {
    private final RenderService service = SharedRenderer.get();
    private final Actor model = Models.playing("model", "Rise").withTransform(Transform.at(new Vec3(0, 0, -1)));
    private final Shot stage = Shot.wall(Paint.color(1, 1, 1))
            .with(model)
            .with("model", Models.skinned())
            .in(ViewMode.BASE_COLOR)
            .at(0.5);
    private int stamp;

    @TempDir
    Path folder;

    private static byte[] png(int argb) throws FindingException {
        return Paint.stripes(argb, argb).read();
    }

    private static byte[] halfWritten() throws FindingException {
        byte[] whole = png(0xffffff00);
        return Arrays.copyOf(whole, whole.length - 14);
    }

    private Shot overwritten(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("wall.png"), bytes);
        ImageSource image = new ImageSource.OnDisk(file.toString(), file, "stamp " + stamp++);
        return stage.with("wall", Paint.color(1, 1, 1).map(Standard.BASE_COLOR, image));
    }

    /** The colour of every frame up to the finished one. */
    private static List<Rgb> show(Viewer viewer, Shot shot) throws InterruptedException {
        viewer.view.show(shot.request());
        List<Rgb> colors = new ArrayList<>();
        Viewer.Shown shown;
        do {
            shown = viewer.frames.take();
            colors.add(Rgb.at(shown.frame(), 32, 32));
        } while (!shown.finished());
        return colors;
    }

    @Test
    void aChangedImageReplacesTheOldOneWithNoStandInBetweenAndNothingElseIsUploaded() throws Exception {
        try (Viewer viewer = new Viewer(service)) {
            assertThat(show(viewer, overwritten(png(0xffff0000)))).endsWith(Rgb.RED);
            RenderStats before = service.stats();

            assertThat(show(viewer, overwritten(png(0xff00ff00)))).containsExactly(Rgb.RED, Rgb.GREEN);

            RenderStats after = service.stats();
            assertThat(after.textureUploads()).isEqualTo(before.textureUploads() + 1);
            assertThat(after.liveObjects()).as("the old version is freed").isEqualTo(before.liveObjects());
            assertThat(List.of(after.meshUploads(), after.skinUploads()))
                    .containsExactly(before.meshUploads(), before.skinUploads());
        }
    }

    @Test
    void aBrokenImageKeepsTheLastGoodLookAndIsAFindingUntilItIsMended() throws Exception {
        List<Finding> standing = new CopyOnWriteArrayList<>();
        service.onFindings(standing::add);
        service.onResolved(standing::remove);
        try (Viewer viewer = new Viewer(service)) {
            show(viewer, overwritten(png(0xffff0000)));

            assertThat(show(viewer, overwritten(halfWritten()))).containsOnly(Rgb.RED);
            Shot stillBroken = overwritten(halfWritten());
            assertThat(show(viewer, stillBroken)).containsOnly(Rgb.RED);
            assertThat(stillBroken.colorAt(0, 0, 0)).as("a picture").isEqualTo(Rgb.RED);
            assertThat(standing).singleElement().asString().contains("wall.png", "cut short");

            assertThat(show(viewer, overwritten(png(0xff0000ff)))).containsExactly(Rgb.RED, Rgb.BLUE);
            assertThat(standing).isEmpty();

            assertThat(show(viewer, overwritten(halfWritten()))).containsOnly(Rgb.BLUE);
            assertThat(standing).hasSize(1);
        }
    }

    @Test
    void aFileThatWasNeverGoodShowsTheStandIn() throws Exception {
        assertThat(overwritten(halfWritten()).colorAt(0, 0, 0)).isEqualTo(Rgb.MAGENTA);
    }
}
