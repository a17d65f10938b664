package patina;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the README and the pages of {@code docs}, for the tests that run their examples. */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\n(.*?)^ *```$");

    private Manual() {}

    public record Page(Path file, String text) {
        /** The code blocks in that language, less the indent of a list that they stand in. */
        public List<String> blocks(String language) {
            return BLOCK.matcher(text)
                    .results()
                    .filter(block -> block.group(1).equals(language))
                    .map(block -> block.group(2).stripTrailing().stripIndent())
                    .toList();
        }

        /** The first group of each match outside the code blocks. */
        public List<String> inProse(String pattern) {
            return Pattern.compile(pattern)
                    .matcher(BLOCK.matcher(text).replaceAll(""))
                    .results()
                    .map(match -> match.group(1))
                    .toList();
        }

        /** Of its headings, as code hosts make them. */
        public List<String> anchors() {
            return inProse("(?m)^#+ (.*)$").stream()
                    .map(heading -> heading.toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\d _-]", "")
                            .replace(' ', '-'))
                    .toList();
        }

        @Override
        public String toString() {
            return file.toString();
        }
    }

    public static Page page(Path file) {
        try {
            return new Page(file, Files.readString(file).replace("\r\n", "\n"));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static List<Page> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("sample-project/README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .map(Manual::page)
                    .toList();
        }
    }
}
