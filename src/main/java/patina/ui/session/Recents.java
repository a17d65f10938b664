package patina.ui.session;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import patina.asset.Disk;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.project.Manifest;
import patina.ron.Ron;
import patina.ron.RonWriter;

/** The levels that were opened last, newest first, kept in a RON file among the user's settings. */
public final class Recents {
    private static final int MAX_ENTRIES = 30;

    private final Path file;
    private final Background background;
    private final ObservableList<Visit> visits = FXCollections.observableArrayList();

    /** {@code level} is relative to the project, and empty when the level has no file yet. */
    public record Visit(Path project, String level) {}

    public Recents(Path settingsFolder, Background background) {
        this.file = settingsFolder.resolve("recent.ron");
        this.background = background;
    }

    /** Reads the list, leaving out projects that are gone. A damaged list counts as empty. */
    public void load(Runnable then) {
        background.run(
                "",
                this::read,
                loaded -> {
                    visits.setAll(loaded);
                    then.run();
                },
                missing -> then.run());
    }

    private List<Visit> read() throws FindingException {
        Reading in = new Reading(Disk.readText(file, file.toString()));
        return in
                .listOf(value -> {
                    Fields fields = in.fields(value, "project", "level");
                    return new Visit(Path.of(fields.require("project", in::text)), fields.require("level", in::text));
                })
                .decode(Ron.parse(in.source()))
                .stream()
                .filter(visit -> Files.exists(visit.project().resolve(Manifest.fileIn(visit.project()))))
                .toList();
    }

    public ObservableList<Visit> visits() {
        return visits;
    }

    public List<Path> projects() {
        return visits.stream().map(Visit::project).distinct().toList();
    }

    public List<String> levelsOf(Path project) {
        return visits.stream()
                .filter(visit ->
                        visit.project().equals(project) && !visit.level().isEmpty())
                .map(Visit::level)
                .toList();
    }

    public void add(Visit visit) {
        visits.setAll(Stream.concat(Stream.of(visit), visits.stream())
                .distinct()
                .limit(MAX_ENTRIES)
                .toList());
        write();
    }

    public void forget(Path project) {
        visits.removeIf(visit -> visit.project().equals(project));
        write();
    }

    private void write() {
        byte[] text = RonWriter.write(Ron.list(visits.stream()
                        .map(each -> Ron.struct("")
                                .field("project", Ron.string(each.project().toString()))
                                .field("level", Ron.string(each.level()))
                                .build())
                        .toList()))
                .getBytes(StandardCharsets.UTF_8);
        // A list that cannot be kept is not worth interrupting anyone for.
        background.run(
                "",
                () -> {
                    Disk.write(file, file.toString(), text);
                    return file;
                },
                written -> {},
                unwritable -> {});
    }
}
