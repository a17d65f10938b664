package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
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

    /** Adds the command's own JSON fields as they stand when nothing is done, so that a failure keeps the shape. */
    abstract void declareFields(ObjectNode fields);

    /** It is erased before the report is printed. */
    ProgressLine progress() {
        return Objects.requireNonNull(parent).progress();
    }

    boolean isJsonAsked() {
        return json;
    }

    @Override
    public final Integer call() {
        Main main = Objects.requireNonNull(parent);
        return main.report(json, report -> {
            declareFields(report.json());
            main.refuseProjectBeforeCommand();
            run(report);
        });
    }
}
