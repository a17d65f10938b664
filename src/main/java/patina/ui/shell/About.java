package patina.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** What the program says of itself. */
public final class About {
    private About() {}

    public static String version() {
        return Objects.requireNonNullElse(About.class.getPackage().getImplementationVersion(), "(development build)");
    }

    public static Optional<Image> icon() {
        return Optional.ofNullable(About.class.getResource("/patina/ui/icon.png"))
                .map(url -> new Image(url.toExternalForm()));
    }

    /** The icon beside the name, and a line under that. */
    public static Node banner(String line) {
        HBox banner = Controls.styled(
                new HBox(new VBox(Controls.label("Patina", "welcome-title"), Controls.label(line, "hint"))),
                "about-banner");
        icon().ifPresent(icon -> {
            ImageView view = new ImageView(icon);
            view.setFitWidth(64);
            view.setFitHeight(64);
            banner.getChildren().add(0, view);
        });
        return banner;
    }

    /** {@code driver} names the OpenGL driver, once it has started. */
    public static void show(Sheets sheets, CompletableFuture<String> driver, Path settingsFolder) {
        String details = "Java " + Runtime.version() + ", JavaFX " + System.getProperty("javafx.version") + ", "
                + System.getProperty("os.name") + "\n"
                + driver.exceptionally(failure -> "No OpenGL").getNow("OpenGL is starting")
                + "\nSettings: " + settingsFolder;
        VBox body = new VBox(
                12,
                banner("Version " + version()),
                Controls.paragraph("An editor for 3D levels, built around materials."),
                Controls.paragraph(
                        "Patina is free software under the MIT licence, and comes with no warranty. The file LICENSE"
                                + " has the terms."),
                Controls.paragraph(details, "hint"));
        body.setId("about-text");
        List<Button> buttons = sheets.show(
                "About Patina",
                body,
                "Close",
                new Sheets.Choice(
                        "about-copy",
                        "Copy Details",
                        () -> Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, "Patina " + version() + "\n" + details))));
        buttons.get(0).setDefaultButton(false);
        buttons.get(1).setDefaultButton(true);
        buttons.get(1).requestFocus();
    }
}
