package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.kit.Target.slot;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import patina.cli.Main;
import patina.kit.Drag;
import patina.kit.Editor;
import patina.kit.EditorExtension;

/**
 * Writes every picture in docs/images. Its name keeps it out of the test suite; docs/architecture.md has the command.
 */
class ManualPictures {
    private static final float JPEG_QUALITY = 0.82f;

    @TempDir
    Path temp;

    @RegisterExtension
    final EditorExtension patina = EditorExtension.copyOf(Path.of("sample-project"));

    @Test
    void theSampleAndThenTheTutorial(Editor editor) throws IOException {
        editor.select("Automaton");
        Drag drag = editor.library().drag("brick").over(slot("Automaton", "Enamel"));
        assertThat(editor.card().orElseThrow().state()).isEqualTo("valid");
        keep(editor, "editor");
        drag.cancel();

        editor.willChoose(Files.createDirectory(temp.resolve("hall"))).menu("File", "New Project");
        Tutorial tutorial = new Tutorial(editor);
        tutorial.makeAnInstance();
        keep(editor, "tutorial-instance");
        tutorial.cutADoorway();
        tutorial.bringInAModel();
        editor.keys(KeyCode.ESCAPE);
        tutorial.writeAShader();
        keep(editor, "tutorial-shader");
        tutorial.saveAll();
        tutorial.trace();
        assertThat(editor.findings()).isEmpty();
        keep(editor, "tutorial-traced");

        keepTheGallery();
    }

    private void keepTheGallery() throws IOException {
        Path png = temp.resolve("gallery.png");
        StringWriter said = new StringWriter();
        int status = Main.run(
                new PrintWriter(said),
                new PrintWriter(said),
                "render",
                "--project=sample-project",
                "--level=assets/levels/gallery.scene.ron",
                "--out=" + png);
        assertThat(status).as("%s", said).isZero();
        keep(png, "gallery");
    }

    private void keep(Editor editor, String name) throws IOException {
        Path png = temp.resolve(name + ".png");
        editor.screenshot(png);
        keep(png, name);
    }

    private static void keep(Path png, String name) throws IOException {
        BufferedImage read = ImageIO.read(png.toFile());
        BufferedImage opaque = new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(read, 0, 0, null);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(JPEG_QUALITY);
        settings.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        try (OutputStream file = Files.newOutputStream(Path.of("docs/images", name + ".jpg"));
                ImageOutputStream out = ImageIO.createImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(opaque, null, null), settings);
        } finally {
            writer.dispose();
        }
    }
}
