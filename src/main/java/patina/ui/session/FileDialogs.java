package patina.ui.session;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import patina.project.exchange.ExportFormat;

/** The system's file choosers. Each answer is empty when the user cancels. */
public interface FileDialogs {
    Optional<Path> chooseFolder(String title);

    List<Path> chooseFilesToImport();

    /** Has asked before it gives a file that exists. */
    Optional<Path> chooseFileToExport(Path suggestion);

    /** On X11 a chooser makes its owner's size fixed, for which a window manager may take it out of maximised. */
    private static <T> @Nullable T keepingSize(Stage owner, Function<Stage, @Nullable T> show) {
        boolean maximised = owner.isMaximized();
        T chosen = show.apply(owner);
        if (maximised) {
            // The window manager refuses until it has heard that the size is free again, and no event tells when that
            // is.
            PauseTransition freed = new PauseTransition(Duration.millis(200));
            freed.setOnFinished(done -> owner.setMaximized(true));
            freed.play();
        }
        return chosen;
    }

    static FileDialogs nativeTo(Stage owner) {
        return new FileDialogs() {
            @Override
            public Optional<Path> chooseFolder(String title) {
                DirectoryChooser chooser = new DirectoryChooser();
                chooser.setTitle(title);
                // Or GTK starts among the recent files, where it can neither make a folder nor take a typed one.
                File home = new File(System.getProperty("user.home"));
                chooser.setInitialDirectory(home.isDirectory() ? home : null);
                return Optional.ofNullable(keepingSize(owner, chooser::showDialog))
                        .map(File::toPath);
            }

            @Override
            public Optional<Path> chooseFileToExport(Path suggestion) {
                FileChooser chooser = new FileChooser();
                chooser.setTitle("Export the level");
                chooser.setInitialFileName(suggestion.getFileName().toString());
                // A chooser refuses to open in a folder that is gone.
                File folder = suggestion.toAbsolutePath().toFile().getParentFile();
                chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
                for (ExportFormat format : ExportFormat.values()) {
                    String pattern = "*." + format.extension();
                    FileChooser.ExtensionFilter filter =
                            new FileChooser.ExtensionFilter(format.label() + " (" + pattern + ")", pattern);
                    chooser.getExtensionFilters().add(filter);
                    if (ExportFormat.of(suggestion.toString()).equals(Optional.of(format))) {
                        chooser.setSelectedExtensionFilter(filter);
                    }
                }
                return Optional.ofNullable(keepingSize(owner, chooser::showSaveDialog))
                        .map(File::toPath);
            }

            @Override
            public List<Path> chooseFilesToImport() {
                FileChooser chooser = new FileChooser();
                chooser.setTitle("Import models, images and maps");
                List<String> patterns = Stream.of(
                                "*.glb", "*.gltf", "*.png", "*.jpg", "*.jpeg", "*.tga", "*.hdr", "*.map")
                        .flatMap(pattern -> Stream.of(pattern, pattern.toUpperCase(Locale.ROOT)))
                        .toList();
                chooser.getExtensionFilters()
                        .add(new FileChooser.ExtensionFilter("Models, images and Quake maps", patterns));
                chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
                return Objects.requireNonNullElse(keepingSize(owner, chooser::showOpenMultipleDialog), List.<File>of())
                        .stream()
                        .map(File::toPath)
                        .toList();
            }
        };
    }
}
