package patina.cli;

import java.io.PrintWriter;
import java.util.function.DoublePredicate;
import patina.finding.Headway;
import picocli.CommandLine.Help.Ansi;

/** One line of a terminal that is written over and over. Where there is no terminal it writes nothing. Any thread. */
final class ProgressLine {
    private static final String ERASE = "\r\u001b[K";

    private final PrintWriter err;
    private final boolean onTerminal = Ansi.AUTO.enabled();
    private String shown = "";

    ProgressLine(PrintWriter err) {
        this.err = err;
    }

    synchronized void show(String text) {
        if (onTerminal && !text.equals(shown)) {
            shown = text;
            err.append(ERASE + text).flush();
        }
    }

    void erase() {
        show("");
    }

    /** Shows the share that is done after those words, and never stops the work. */
    DoublePredicate percent(String doing) {
        return share -> {
            show(doing + " " + (int) (100 * share) + "%");
            return true;
        };
    }

    Headway headway(String doing) {
        return onTerminal ? new Headway(percent(doing)) : Headway.unwatched();
    }
}
