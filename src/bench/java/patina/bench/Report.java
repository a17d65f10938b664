package patina.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The folder of one run. The process of each case appends its rows to a file there, and the last step makes the table. */
record Report(Path folder) {
    private static final ObjectMapper JSON = new ObjectMapper();

    Path scratch() {
        return folder.resolve("scratch");
    }

    private Path rowsFile() {
        return folder.resolve("rows.jsonl");
    }

    /** Removes what an earlier run has written, and nothing else. */
    void begin() throws IOException {
        remove(scratch());
        Files.createDirectories(scratch());
        Files.writeString(rowsFile(), "");
        for (Path picture : pictures()) {
            Files.delete(picture);
        }
    }

    void add(Row row) {
        System.out.println(row.forTerminal());
        try {
            Files.writeString(rowsFile(), JSON.writeValueAsString(row) + "\n", StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<Row> rows() throws IOException {
        return JSON.readerFor(Row.class).<Row>readValues(rowsFile().toFile()).readAll();
    }

    /** Gives the file that it wrote. */
    Path finish(List<String> heading) throws IOException {
        List<String> lines = new ArrayList<>(List.of("# Patina benchmark", ""));
        heading.forEach(line -> lines.add("- " + line));
        lines.addAll(List.of("", "| Work | Figure | Target | |", "| --- | --- | --- | --- |"));
        rows().forEach(row -> lines.add(row.forTable()));
        for (Path picture : pictures()) {
            lines.addAll(List.of("", picture.getFileName() + ":", "", "![](" + picture.getFileName() + ")"));
        }
        remove(scratch());
        return Files.write(folder.resolve("report.md"), lines);
    }

    private List<Path> pictures() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".png"))
                    .sorted()
                    .toList();
        }
    }

    static void remove(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> files = Files.walk(tree)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
