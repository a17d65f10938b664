package patina.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetRef;
import patina.material.MaterialRef;
import patina.project.Project;
import patina.render.SharedRenderer;
import patina.scene.Look;

class ThumbnailMakerTest {
    @TempDir
    Path root;

    private Path image;
    private Path base;

    /** {@code frames} is how many the renderer drew for it. */
    private record Thumb(int[] argb, long frames) {}

    @BeforeEach
    void writeProject() throws Exception {
        Files.writeString(root.resolve("project.ron"), "Project()");
        image = Files.createDirectory(root.resolve("assets")).resolve("skin.png");
        base = root.resolve("assets/base.ron");
        paint(0xff0000);
        Files.writeString(base, "Material(textures: {\"base_color\": \"assets/skin.png\"})");
        Files.writeString(root.resolve("assets/child.ron"), "MaterialInstance(base: \"assets/base.ron\")");
    }

    private void paint(int rgb) throws Exception {
        BufferedImage texel = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        texel.setRGB(0, 0, rgb);
        ImageIO.write(texel, "png", image.toFile());
    }

    /** As an editor that has just been started makes it. */
    private Thumb ofInstance() throws Exception {
        Project project = Project.open(root);
        ThumbnailMaker maker = new ThumbnailMaker(project, SharedRenderer.get());
        long before = SharedRenderer.get().stats().frames();
        ThumbnailMaker.Made made = maker.make(new Thumbnails.Subject.OfMaterial(
                project.catalog().resolve(Look.of(new MaterialRef(AssetRef.typed("assets/child.ron"))))));
        maker.store(made);
        return new Thumb(
                made.picture().orElseThrow().argb(),
                SharedRenderer.get().stats().frames() - before);
    }

    @Test
    void aStoredPictureIsTheDrawnOneAndADamagedOneIsDrawnAgain() throws Exception {
        Thumb drawn = ofInstance();
        // As a checkout leaves it.
        Files.setLastModifiedTime(image, FileTime.fromMillis(1000));
        Thumb stored = ofInstance();
        try (Stream<Path> entries = Files.list(root.resolve(".patina/cache/thumbnails"))) {
            Files.writeString(entries.findFirst().orElseThrow(), "damaged");
        }
        Thumb again = ofInstance();

        assertThat(Stream.of(drawn, stored, again).map(Thumb::frames)).containsExactly(1L, 0L, 1L);
        assertThat(stored.argb()).isEqualTo(drawn.argb()).isEqualTo(again.argb());
    }

    @Test
    void aChangeToTheBaseOrItsImageIsNeverHidden() throws Exception {
        assertThat(middleOf(ofInstance()) >> 16 & 255).isGreaterThan(128);

        paint(0x0000ff);
        assertThat(middleOf(ofInstance()) >> 16 & 255).isLessThan(100);

        Files.writeString(
                base, Files.readString(base).replace("Material(", "Material(params: {\"emissive\": (1, 0, 0, 1)}, "));
        assertThat(middleOf(ofInstance()) >> 16 & 255).isGreaterThan(128);
    }

    private static int middleOf(Thumb thumb) {
        return thumb.argb()[72 * 144 + 72];
    }
}
