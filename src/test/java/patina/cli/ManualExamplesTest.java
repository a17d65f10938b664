package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.Manual;
import patina.Manual.Page;
import patina.cli.CommandFixture.Outcome;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Runs the command lines of the manual, and validates its RON and WGSL as the files of one project. */
class ManualExamplesTest {
    private static final Pattern FILE_NAME = Pattern.compile("// (project\\.ron|assets/\\S+)\n");
    private static final Set<String> COSTLY = Set.of("--traced", "--compile");
    /** Options whose values are no paths from the working folder, though they may look like one. */
    private static final Set<String> IN_PROJECT = Set.of("--level", "--asset", "--material", "--time");

    private static final String ONE_BOX = """
        {
        "classname" "worldspawn"
        {
        ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) wall 0 0 0 1 1
        ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) wall 0 0 0 1 1
        ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) wall 0 0 0 1 1
        ( 32 32 32 ) ( 32 33 32 ) ( 33 32 32 ) wall 0 0 0 1 1
        ( 32 32 32 ) ( 33 32 32 ) ( 32 32 33 ) wall 0 0 0 1 1
        ( 32 32 32 ) ( 32 32 33 ) ( 32 33 32 ) wall 0 0 0 1 1
        }
        }
        """;

    @TempDir
    Path home;

    private boolean drawn;

    private static CommandLine parser() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return new CommandLine(new Main(nowhere, nowhere));
    }

    private static List<String> commandLines(Page page) {
        return page.blocks("sh").stream()
                .flatMap(String::lines)
                .filter(line -> line.matches("(\\./)?patina( .*)?"))
                .map(line -> line.replaceAll(" +(#|>).*", ""))
                .toList();
    }

    @Test
    void everyCommandLineRuns() throws IOException {
        writeWhatTheExamplesName();
        for (Page page : Manual.pages()) {
            List<String> lines = commandLines(page);
            // A page that makes its own project starts in an empty home folder.
            boolean fromNothing = lines.stream().anyMatch(line -> line.contains("patina new "));
            Path folder = fromNothing ? Files.createTempDirectory(home, "home") : home;
            for (String line : lines) {
                run(page + ": " + line, arguments(line, folder));
            }
        }
        assertThat(drawn).isTrue();
    }

    /** Drawing is slow in software, so one picture is drawn, small and unlit. The others and the editor are only parsed. */
    private void run(String example, List<String> arguments) {
        boolean isEditor = !parser().parseArgs(arguments.toArray(String[]::new)).hasSubcommand();
        boolean draws = arguments.contains("render");
        if (isEditor || arguments.stream().anyMatch(COSTLY::contains) || (draws && drawn)) {
            return;
        }
        if (draws) {
            drawn = true;
            arguments.addAll(List.of("--size", "32x18", "--view", "base-color"));
        }
        Outcome outcome = CommandFixture.run(arguments.toArray());
        assertThat(outcome.status()).as("%s%n%s", example, outcome.err()).isZero();
        if (arguments.contains("--out")) {
            assertThat(Path.of(arguments.get(arguments.indexOf("--out") + 1)))
                    .as(example)
                    .isNotEmptyFile();
        }
    }

    /** With {@code folder} as the home and the working folder, and its {@code hall} for any project. */
    private static List<String> arguments(String line, Path folder) {
        List<String> words = List.of(line.split(" +"));
        List<String> arguments = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            String word = words.get(i);
            if (words.get(i - 1).equals("--project") && !word.startsWith("~")) {
                word = "~/hall";
            }
            boolean isPath = word.matches(".*[/.].*") && !IN_PROJECT.contains(words.get(i - 1));
            arguments.add(
                    isPath && !word.startsWith("sample-project/")
                            ? folder.resolve(word.replace("~/", "")).toString()
                            : word);
        }
        CommandLine command = words.size() > 1 ? parser().getSubcommands().get(words.get(1)) : null;
        if (command != null
                && command.getCommandSpec().findOption("--project") != null
                && !words.contains("--project")) {
            arguments.addAll(List.of("--project", folder.resolve("hall").toString()));
        }
        return arguments;
    }

    private void writeWhatTheExamplesName() throws IOException {
        Path hall = home.resolve("hall");
        writeTheExampleFiles(hall);
        for (String image : List.of("n.png", "r.png", "m.png", "textures/wall.png")) {
            writeImage(home.resolve(image));
        }
        Files.writeString(home.resolve("e1m1.map"), ONE_BOX);
    }

    /** A block is the file that its first line names. One that names none is an asset of its own. */
    private static List<Path> writeTheExampleFiles(Path project) throws IOException {
        List<Path> written = new ArrayList<>();
        for (Page page : Manual.pages()) {
            for (String language : List.of("ron", "wgsl")) {
                for (String block : page.blocks(language)) {
                    Matcher named = FILE_NAME.matcher(block);
                    Path file = project.resolve(
                            named.lookingAt() ? named.group(1) : "assets/example" + written.size() + "." + language);
                    assertThat(file).as("an example of %s", page).doesNotExist();
                    Files.createDirectories(file.getParent());
                    boolean isStatements = language.equals("wgsl") && !block.contains("fn evaluate");
                    written.add(Files.writeString(file, isStatements ? evaluatorAround(block) : block));
                }
            }
        }
        for (String image : List.of("brick_normal.png", "sky.png")) {
            writeImage(project.resolve("assets/textures/" + image));
        }
        return written;
    }

    private static String evaluatorAround(String statements) {
        return "fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {\n"
                + "var surface = surface_default();\n" + statements + "\nreturn surface;\n}\n";
    }

    private static void writeImage(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        ImageIO.write(new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    }

    @Test
    void theFilesOfTheExamplesAreOneSoundProject() throws IOException {
        List<Path> files = writeTheExampleFiles(home);

        Outcome validated = CommandFixture.run("validate-levels", "--json", "--project", home);
        assertThat(validated.codes()).as(validated.out()).containsOnly("typed-form");

        List<Path> evaluators =
                files.stream().filter(file -> file.toString().endsWith(".wgsl")).toList();
        Outcome checked = CommandFixture.run(Stream.concat(Stream.of("check-surface", "--json"), evaluators.stream())
                .toArray());
        assertThat(evaluators).hasSizeGreaterThan(1);
        assertThat(checked.codes()).as(checked.out()).isEmpty();
    }

    @Test
    void theCommandsAndOptionsInTheTextAreThoseThatExist() throws IOException {
        CommandLine parser = parser();
        String reference = Manual.page(Path.of("docs/cli.md")).text();
        parser.getSubcommands().forEach((name, command) -> {
            assertThat(reference).contains("`patina " + name);
            assertThat(optionsOf(command.getCommandSpec()))
                    .allSatisfy(option -> assertThat(reference).contains(option));
        });
        for (Page page : Manual.pages()) {
            for (String quoted : page.inProse("`patina ([a-z][^`]*)`")) {
                CommandLine command = parser.getSubcommands().get(quoted.split(" ", -1)[0]);
                assertThat(command).as("%s: %s", page, quoted).isNotNull();
                assertThat(Pattern.compile("--[a-z-]+")
                                .matcher(quoted)
                                .results()
                                .map(option -> option.group()))
                        .as("%s: %s", page, quoted)
                        .isSubsetOf(optionsOf(command.getCommandSpec()));
            }
        }
    }

    private static List<String> optionsOf(CommandSpec command) {
        return command.options().stream().map(option -> option.longestName()).toList();
    }
}
