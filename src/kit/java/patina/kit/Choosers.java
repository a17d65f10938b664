package patina.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import patina.ui.session.FileDialogs;

/** Stands in for the system's file choosers. One that has no answer waiting is cancelled. */
final class Choosers implements FileDialogs {
    private final Queue<List<Path>> answers = new ConcurrentLinkedQueue<>();

    void willAnswer(Path... files) {
        answers.add(Stream.of(files).map(Path::toAbsolutePath).toList());
    }

    private List<Path> next() {
        return Objects.requireNonNullElse(answers.poll(), List.of());
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return next().stream().findFirst();
    }

    @Override
    public Optional<Path> chooseFileToExport(Path suggestion) {
        return next().stream().findFirst();
    }

    @Override
    public List<Path> chooseFilesToImport() {
        return next();
    }
}
