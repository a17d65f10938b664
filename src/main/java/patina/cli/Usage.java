package patina.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.Spelling;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What is said about a command line that is wrong. */
final class Usage {
    private Usage() {}

    static FindingException wrong(String message) {
        return new FindingException(Code.USAGE, Place.NOWHERE, message);
    }

    /** For a line that could not be parsed. */
    static FindingException wrong(ParameterException fault, List<String> given) {
        CommandSpec command = fault.getCommandLine().getCommandSpec();
        return given.stream()
                .limit(1)
                .flatMap(first -> mistypedCommand(first, command.root()).stream())
                .findFirst()
                .orElseGet(() -> wrong(cause(fault, command) + ". See `" + command.qualifiedName() + " --help`."));
    }

    private static String cause(ParameterException fault, CommandSpec command) {
        return fault instanceof UnmatchedArgumentException stray
                        && !stray.isUnknownOption()
                        && command.findOption("--project") != null
                ? "`" + stray.getUnmatched().get(0) + "` belongs to no option. A project is named with --project"
                : String.valueOf(fault.getMessage());
    }

    /** Empty if the first word of a line is a command, an option or a path. */
    static Optional<FindingException> mistypedCommand(String word, CommandSpec patina) {
        Set<String> commands = patina.subcommands().keySet();
        if (!word.matches("\\w[\\w-]*") || commands.contains(word) || Files.exists(Path.of(word))) {
            return Optional.empty();
        }
        return Optional.of(wrong("`" + word + "` is neither a command nor a project's folder. "
                + Spelling.nearest(word, commands)
                        .or(() -> commands.stream()
                                .filter(name -> name.startsWith(word))
                                .findFirst())
                        .map(near -> "Did you mean `" + near + "`?")
                        .orElse("`patina --help` lists the commands, and `patina new` makes a project.")));
    }
}
