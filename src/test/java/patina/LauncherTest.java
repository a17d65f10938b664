package patina;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.cli.Main;
import picocli.CommandLine.Command;

/** The real script in an unbuilt checkout, on a PATH that holds stand-ins for only what the machine is said to have. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final String LIBRARIES = "libgtk-3.so.0 libXtst.so.6 libEGL.so.1";

    @TempDir
    Path temp;

    private final Map<String, String> environment = new HashMap<>();
    private Path bin;

    private record Outcome(int status, String out, String err) {}

    @BeforeEach
    void equipAMachine() throws IOException {
        bin = Files.createDirectory(temp.resolve("bin"));
        for (String tool : List.of(
                "bash",
                "dirname",
                "readlink",
                "uname",
                "find",
                "rm",
                "mkdir",
                "touch",
                "cat",
                "mv",
                "ln",
                "sleep",
                "ls",
                "cksum",
                "sed",
                "nice")) {
            Path system = Files.exists(Path.of("/usr/bin", tool)) ? Path.of("/usr/bin", tool) : Path.of("/bin", tool);
            tool(tool, "exec " + system + " \"$@\"");
        }
        Path checkout =
                Files.createDirectories(temp.resolve("my checkout/packaging")).getParent();
        for (String script : List.of("patina", "packaging/requirements.sh", "packaging/launch.sh")) {
            Files.copy(Path.of(script), checkout.resolve(script), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.createSymbolicLink(bin.resolve("patina"), Path.of("../my checkout/patina"));
        tool(
                "java",
                "if [ \"$1\" = -version ]; then echo 'openjdk version \"17.0.2\"' >&2; else printf '<%s>' \"$@\"; fi");
        tool("javac", "");
        tool("mvn", "echo building");
        tool("apt-get", "");
        tool("ldconfig", "echo " + LIBRARIES);
        environment.putAll(Map.of("PATH", bin.toString(), "DISPLAY", "unused"));
    }

    private void tool(String name, String body) throws IOException {
        Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(bin.resolve(name), PosixFilePermissions.fromString("rwx------"));
    }

    private Outcome launch(String... arguments) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(bin + "/patina"), Arrays.stream(arguments))
                        .toList())
                .directory(temp.toFile())
                .redirectOutput(temp.resolve("out").toFile())
                .redirectError(temp.resolve("err").toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Outcome(
                builder.start().waitFor(),
                Files.readString(temp.resolve("out")),
                Files.readString(temp.resolve("err")));
    }

    private void lack(String what) throws IOException {
        if (what.startsWith("lib")) {
            tool("ldconfig", "echo " + LIBRARIES.replace(what, ""));
        } else if (environment.remove(what) == null) {
            Files.delete(bin.resolve(what));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "java, Java is missing, default-jdk",
        "javac, Java has no compiler, default-jdk",
        "mvn, Maven is missing, maven",
        "libgtk-3.so.0, GTK 3 is missing, libgtk-3-0 libxtst6",
        "libEGL.so.1, EGL is missing, libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri",
        "DISPLAY, A display is missing, xvfb xauth"
    })
    void whatIsMissingIsNamedWithItsInstallCommand(String what, String message, String packages) throws Exception {
        lack(what);

        Outcome outcome = launch();

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err())
                .startsWith("patina: " + message)
                .containsOnlyOnce("patina: ")
                .endsWith(" apt-get install " + packages + "\n");
        assertThat(temp.resolve("my checkout/target")).doesNotExist();
    }

    @Test
    void oneCommandOfThisSystemInstallsEverything() throws Exception {
        tool("java", "echo 'java version \"1.8.0\"' >&2");
        lack("mvn");
        lack("apt-get");
        tool("pacman", "");

        assertThat(launch().err()).contains("Java is too old", "Maven is missing", "pacman -S jdk-openjdk maven");
    }

    @Test
    void aScriptGetsOneJsonObject() throws Exception {
        environment.put("JAVA_HOME", temp + "/a \"b\" \\c");

        Outcome outcome = launch("render", "--json");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(new ObjectMapper()
                        .readTree(outcome.out())
                        .at("/findings/0/message")
                        .asText())
                .contains(environment.get("JAVA_HOME"), "default-jdk");
    }

    @Test
    void onlyTheEditorNeedsADisplayAndOnlyDrawingNeedsEgl() throws Exception {
        lack("DISPLAY");
        tool("ldconfig", "");

        assertThat(launch("render").err()).contains("EGL is missing").doesNotContain("GTK", "display");
        assertThat(launch("check-ron", "a b.ron").out())
                .startsWith("<--module-path>")
                .endsWith("<patina.cli.Main><check-ron><a b.ron>");
        assertThat(launch("rendr", "--out", "a.png").status())
                .as("left for Patina to explain")
                .isZero();
        assertThat(launch("validate").out())
                .as("neither a command nor a folder")
                .endsWith("<validate>");
    }

    @Test
    void noCommandIsMistakenForAProject() throws Exception {
        lack("DISPLAY");
        for (Class<?> command : Main.class.getAnnotation(Command.class).subcommands()) {
            String name = command.getAnnotation(Command.class).name();
            assertThat(launch(name).out()).endsWith("<" + name + ">");
        }
    }

    @Test
    @Timeout(30)
    void theEditorListsItsClassesThenHasThemArchivedAndUsesThatUntilJavaChanges() throws Exception {

        tool("mvn", "touch target/app/patina.jar");
        String java = """
            if [ "$1" = -version ]; then echo 'openjdk version "17.0.2"' >&2; exit; fi
            for option; do case $option in -XX:DumpLoadedClassList=* | *.part) touch "${option#*=}" ;; esac; done
            printf '<%s>' "$@"
            """;
        tool("java", java);

        assertThat(launch("render").out()).doesNotContain("-XX:");
        assertThat(launch().out()).contains("DumpLoadedClassList");
        assertThat(launch().out()).doesNotContain("-XX:", "-Xshare");
        while (temp.resolve("my checkout/target/app/classes-archive")
                        .toFile()
                        .list((folder, name) -> name.endsWith(".jsa"))
                        .length
                == 0) {
            Thread.sleep(10);
        }
        assertThat(launch().out()).contains(".jsa>", "VerifySharedSpaces");

        tool("java", java + "# upgraded");
        assertThat(launch().out()).contains("DumpLoadedClassList").doesNotContain(".jsa");
    }

    @ParameterizedTest
    @CsvSource({"2, --debug, true", "12, --debug, false", "2, render, false"})
    void onlyTheEditorOnFewCoresGetsTheirOptions(int cores, String argument, boolean gets) throws Exception {
        tool("nproc", "echo " + cores);
        assertThat(launch(argument).out().contains("java-options-few-cores")).isEqualTo(gets);
    }

    @Test
    void itBuildsOnlyWhenASourceIsNewerAndAFailedBuildExitsWithTwo() throws Exception {
        Path source = Files.createDirectories(temp.resolve("my checkout/src/main"));
        assertThat(launch().err()).contains("Building Patina");
        tool("mvn", "echo no compiler; exit 1");
        assertThat(launch().status()).isZero();

        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
        Outcome outcome = launch();

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("no compiler", "the build failed");
    }
}
