package patina;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.Manual.Page;

class ManualLinksTest {
    /** {@code anchor} is empty for a link to a whole file. */
    private record Link(Page from, Path to, String anchor) {
        boolean leadsSomewhere() {
            return Files.exists(to)
                    && (anchor.isEmpty() || Manual.page(to).anchors().contains(anchor));
        }
    }

    private static Stream<Link> linksOf(Page page) {
        return page.inProse("\\]\\(([^)\\s]+)\\)").stream()
                .filter(target -> !target.contains("://"))
                .map(target -> (target + "#").split("#", -1))
                .map(parts -> new Link(
                        page,
                        parts[0].isEmpty()
                                ? page.file()
                                : page.file().resolveSibling(parts[0]).normalize(),
                        parts[1]));
    }

    private static List<Link> links() throws IOException {
        return Manual.pages().stream().flatMap(ManualLinksTest::linksOf).toList();
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        assertThat(links()).anyMatch(link -> !link.anchor().isEmpty());
        assertThat(links().stream().filter(link -> !link.leadsSomewhere())).isEmpty();
    }

    @Test
    void theReadmeLeadsToEveryPageAndEveryPictureIsShown() throws IOException {
        assertThat(linksOf(Manual.page(Path.of("README.md"))).map(Link::to))
                .containsAll(Manual.pages().stream()
                        .map(Page::file)
                        .filter(file -> file.startsWith("docs"))
                        .toList());
        try (Stream<Path> pictures = Files.list(Path.of("docs/images"))) {
            assertThat(links().stream().map(Link::to)).containsAll(pictures.toList());
        }
    }

    @Test
    void thePagesForDevelopersNameEveryPackageAndOnlyClassesThatExist() throws IOException {
        Page architecture = Manual.page(Path.of("docs/architecture.md"));
        try (Stream<Path> packages = Files.list(Path.of("src/main/java/patina"));
                Stream<Path> sources = Files.walk(Path.of("src"))) {
            assertThat(architecture.inProse("(?m)^\\| `(\\w+)` \\|"))
                    .containsExactlyInAnyOrderElementsOf(
                            packages.map(folder -> folder.getFileName().toString())
                                    .toList());
            assertThat(architecture.inProse("`([A-Z][a-z]\\w*)[`.]"))
                    .isNotEmpty()
                    .isSubsetOf(
                            sources.map(file -> file.getFileName().toString().replace(".java", ""))
                                    .toList());
        }
    }
}
