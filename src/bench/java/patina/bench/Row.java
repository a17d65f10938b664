package patina.bench;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line of the report. */
record Row(String work, String figure, String target, Verdict verdict) {
    enum Verdict {
        MET("met"),
        MISSED("MISSED"),
        /** A figure with no target, or with one for other hardware. */
        NONE(""),
        FAILED("FAILED");

        final String label;

        Verdict(String label) {
            this.label = label;
        }
    }

    String forTerminal() {
        return String.format("%-7s%s: %s%s", verdict.label, work, figure, target.isEmpty() ? "" : " [" + target + "]");
    }

    String forTable() {
        return Stream.of(work, figure, target, verdict.label)
                .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }
}
