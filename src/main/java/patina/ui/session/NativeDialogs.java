package patina.ui.session;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import patina.project.exchange.ExportFormat;

/** The system's own choosers, over the editor's window. */
final class NativeDialogs implements FileDialogs {
    private static final boolean ON_GTK = System.getProperty("os.name").startsWith("Linux");

    private final Stage owner;
    private @Nullable File importedFrom;

    NativeDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        // Or GTK starts among the recent files, where it can neither make a folder nor take a typed one.
        File home = new File(System.getProperty("user.home"));
        chooser.setInitialDirectory(home.isDirectory() ? home : null);
        return Optional.ofNullable(shown(chooser::showDialog)).map(File::toPath);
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
        return Optional.ofNullable(shown(chooser::showSaveDialog)).map(File::toPath);
    }

    @Override
    public List<Path> chooseFilesToImport() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Import models, images and maps");
        List<String> patterns = Stream.of("*.glb", "*.gltf", "*.png", "*.jpg", "*.jpeg", "*.tga", "*.hdr", "*.map")
                .flatMap(pattern -> Stream.of(pattern, pattern.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Models, images and Quake maps", patterns));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        chooser.setInitialDirectory(importedFrom != null && importedFrom.isDirectory() ? importedFrom : null);
        List<File> chosen = Objects.requireNonNullElse(shown(chooser::showOpenMultipleDialog), List.of());
        chosen.stream().findFirst().ifPresent(file -> importedFrom = file.getParentFile());
        return chosen.stream().map(File::toPath).toList();
    }

    private <T> @Nullable T shown(Function<Stage, @Nullable T> show) {
        return ON_GTK && owner.isMaximized() ? overStandIn(show) : show.apply(owner);
    }

    /**
     * On GTK a chooser fixes its owner at the size that it has when it is not maximised. So a dot of a window owns the
     * chooser, and the editor is kept deaf and behind it.
     */
    private <T> @Nullable T overStandIn(Function<Stage, @Nullable T> show) {
        Stage dot = new Stage(StageStyle.TRANSPARENT);
        dot.setScene(new Scene(new Group(), 1, 1, null));
        dot.setTitle(owner.getTitle());
        dot.getIcons().setAll(owner.getIcons());
        dot.setX(owner.getX() + owner.getWidth() / 2);
        dot.setY(owner.getY() + owner.getHeight() / 2);
        EventHandler<Event> deaf = event -> {
            if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                event.consume();
            }
        };
        owner.addEventFilter(Event.ANY, deaf);
        Subscription behind = owner.focusedProperty().subscribe((was, focused) -> {
            if (focused) {
                dot.toFront();
                dot.requestFocus();
            }
        });
        try {
            dot.show();
            return show.apply(dot);
        } finally {
            behind.unsubscribe();
            owner.removeEventFilter(Event.ANY, deaf);
            dot.hide();
            owner.requestFocus();
        }
    }
}
