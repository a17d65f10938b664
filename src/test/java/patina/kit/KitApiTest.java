package patina.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The kit's public API is frozen: it is what {@code kit-api.txt} lists, and its page shows nothing else. */
class KitApiTest {
    private static final Path PAGE = Path.of("docs/testing.md");
    private static final Path OUTSIDER = Path.of("src/it/outsider");

    private static List<Class<?>> publicTypes() throws Exception {
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> sources = Files.list(Path.of("src/kit/java/patina/kit"))) {
            for (Path source :
                    sources.filter(file -> !file.endsWith("package-info.java")).toList()) {
                String name = "patina.kit." + source.getFileName().toString().replace(".java", "");
                Class<?> type = Class.forName(name, false, KitApiTest.class.getClassLoader());
                if (isOpen(type.getModifiers())) {
                    types.add(type);
                    Stream.of(type.getClasses()).forEach(types::add);
                }
            }
        }
        return types;
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Stream<Method> methodsOf(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> isOpen(method.getModifiers()) && !method.isSynthetic())
                .filter(method -> !Set.of("toString", "equals", "hashCode").contains(method.getName()));
    }

    private static List<String> signatures() throws Exception {
        return publicTypes().stream()
                .flatMap(type -> Stream.of(
                                Stream.of(type.toGenericString()),
                                Stream.of(type.getGenericInterfaces())
                                        .map(parent -> type.getName() + " implements " + parent.getTypeName()),
                                Stream.of(type.getConstructors()).map(Constructor::toGenericString),
                                Stream.of(type.getFields()).map(Field::toGenericString),
                                methodsOf(type).map(Method::toGenericString))
                        .flatMap(lines -> lines))
                .toList();
    }

    @Test
    void whatIsPublicIsWhatHasBeenPromised() throws Exception {
        assertThat(signatures().stream().map(line -> line.replaceAll("public |\\b([a-z0-9]+\\.)+(?=[A-Z])", "")))
                .as("A line of kit-api.txt is never changed or removed. An addition is promised for good.")
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Path.of("src/test/resources/kit-api.txt")));
    }

    @Test
    void itNamesNoTypeOfPatinaOrOfALibraryBesideJavaFxAndJunit() throws Exception {
        Set<String> own = publicTypes().stream().map(Class::getName).collect(Collectors.toSet());
        assertThat(matches("\\b([a-z0-9]+\\.)+[A-Z][\\w$]*", String.join("\n", signatures()), 0))
                .contains("javafx.scene.paint.Color", "patina.kit.Target")
                .allMatch(type -> own.contains(type) || type.matches("(java|javafx|org.junit.jupiter.api)\\..*"));
    }

    @Test
    void thePageNamesEveryPublicTypeAndMethod() throws Exception {
        List<String> named = matches("\\w+", String.join(" ", matches("`[^`\n]+`", Files.readString(PAGE), 0)), 0);
        for (Class<?> type : publicTypes()) {
            assertThat(named).contains(type.getSimpleName());
            methodsOf(type)
                    .filter(method -> type != EditorExtension.class || Modifier.isStatic(method.getModifiers()))
                    .forEach(method -> assertThat(named).contains(method.getName()));
        }
    }

    @Test
    void theExamplesOfThePageAreTheCodeThatTheOutsiderRuns() throws IOException {
        String code = squeezed(Files.readString(OUTSIDER.resolve("src/test/java/outsider/GarageTest.java"))
                + Files.readString(OUTSIDER.resolve("pom.xml")));
        assertThat(matches("(?s)```(?:java|xml)(.*?)```", Files.readString(PAGE), 1))
                .hasSizeGreaterThan(1)
                .allSatisfy(example -> assertThat(code).contains(squeezed(example)));
    }

    private static String squeezed(String text) {
        return text.replaceAll("\\s", "");
    }

    private static List<String> matches(String pattern, String text, int group) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(group))
                .toList();
    }
}
