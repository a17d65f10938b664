package patina.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command but the editor shares: {@code --json}, and a report that decides the exit status. */
abstract class ReportingCommand implements Callable<Integer>, Main.Work {
    @ParentCommand
    private @Nullable Main parent;

    @Option(names = "--json", description = "Prints one JSON object and nothing else.")
    private boolean json;

    @Override
    public final Integer call() {
        return Objects.requireNonNull(parent).report(json, this);
    }
}
