package patina.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.project.Project;
import patina.ui.EditorApp;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The {@code patina} command. On its own it opens the editor. */
@Command(
        name = "patina",
        description = "An editor for 3D levels, built around materials.",
        synopsisSubcommandLabel = "[COMMAND]",
        subcommands = {
            NewCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            PackMapsCommand.class,
            RenderCommand.class,
            UpgradeCommand.class,
            ValidateCommand.class,
            ProbeCommand.class,
            ShadersCommand.class,
            CheckRonCommand.class,
            CheckSurfaceCommand.class
        },
        footer = "%nExit status: 0 fine, 1 the content has errors, 2 wrong usage or an environment that cannot do the"
                + " job.")
public final class Main implements Callable<Integer> {

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "The project to edit. Default: the last one, or else the sample.")
    private @Nullable Path project;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    @SuppressWarnings("UnusedVariable") // Picocli reads it.
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    @SuppressWarnings("UnusedVariable") // Picocli reads it.
    private boolean version;

    @Option(
            names = "--debug",
            scope = ScopeType.INHERIT,
            description = "Prints the stack trace of an unexpected error.")
    private boolean debug;

    @Option(names = "--completion", description = "Prints the completion script for bash and zsh.")
    private boolean completion;

    @Spec
    private @Nullable CommandSpec spec;

    private final PrintWriter out;
    private final PrintWriter err;
    private final ProgressLine progress;

    Main(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
        this.progress = new ProgressLine(err);
    }

    ProgressLine progress() {
        return progress;
    }

    public static void main(String[] args) {
        System.exit(run(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }

    /** Runs one command line and gives its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        Main main = new Main(out, err);
        CommandLine commandLine = new CommandLine(main).setOut(out).setErr(err).setExpandAtFiles(false);
        commandLine
                .getCommandSpec()
                .version("Patina "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(development build)"));
        commandLine.setParameterExceptionHandler((wrong, given) -> {
            Report report = new Report();
            if (wrong.getCommandLine().getCommand() instanceof ReportingCommand known) {
                known.declareFields(report.json());
            }
            report.add(Usage.wrong(wrong, List.of(given)).finding());
            return report.print(List.of(given).contains("--json"), out, err);
        });
        return commandLine.execute(args);
    }

    @Override
    public Integer call() {
        if (completion) {
            out.println(AutoComplete.bash("patina", new CommandLine(this)));
            return 0;
        }
        return report(false, report -> {
            Path root = project == null ? null : rootOf(project);
            EditorApp.open(root, Sample.editable().orElse(null));
        });
    }

    private Path rootOf(Path typed) throws FindingException {
        Optional<FindingException> typo = Usage.mistypedCommand(typed.toString(), Objects.requireNonNull(spec));
        if (typo.isPresent()) {
            throw typo.get();
        }
        return Project.rootOf(typed);
    }

    /** Or {@code patina hall validate-levels} would quietly check the current folder. */
    void refuseProjectBeforeCommand() throws FindingException {
        if (project != null) {
            throw Usage.wrong("`" + project
                    + "` stands before the command. Put the command first, and name a project with --project.");
        }
    }

    /** Work that fills a report. */
    interface Work {
        void run(Report report) throws FindingException;
    }

    /** Does the work, turns whatever stops it into a finding, prints the report and gives the exit status. */
    int report(boolean json, Work work) {
        Report report = new Report();
        try {
            work.run(report);
        } catch (FindingException stopped) {
            report.add(stopped.finding());
        } catch (InvalidPathException illegal) {
            report.add(Finding.error(
                    Code.USAGE, Place.inFile(illegal.getInput()), "This is not a path: " + illegal.getReason() + "."));
        } catch (CancellationException exiting) {
            report.add(Finding.error(Code.USAGE, Place.NOWHERE, "Patina was stopped before it had finished."));
        } catch (OutOfMemoryError noRoom) {
            report.add(Memory.shortage(Place.NOWHERE));
        } catch (RuntimeException | LinkageError unexpected) {
            report.add(findingOf(unexpected));
        }
        progress.erase();
        return report.print(json, out, err);
    }

    private Finding findingOf(Throwable thrown) {
        // The render thread's refusals arrive wrapped.
        if (thrown instanceof CompletionException && thrown.getCause() instanceof FindingException refused) {
            return refused.finding();
        }
        if (debug) {
            thrown.printStackTrace(err);
        }
        return Finding.error(
                Code.INTERNAL_ERROR,
                Place.NOWHERE,
                "Patina failed unexpectedly: " + thrown + ". Run it with --debug for the details.");
    }
}
