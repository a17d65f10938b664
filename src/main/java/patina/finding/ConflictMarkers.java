package patina.finding;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines that git leaves in a text file when a merge has a conflict. */
public final class ConflictMarkers {
    private static final Pattern MARKER =
            Pattern.compile("^(?:(?:<{7,}+|>{7,}+|\\|{7,}+)(?: .*+)?|={7})$", Pattern.MULTILINE);

    private ConflictMarkers() {}

    /** The first marker. Where a format has block comments one may be harmless, so ask only once reading has failed. */
    public static Optional<Finding> in(SourceText source) {
        Matcher marker = MARKER.matcher(source.text());
        // Looking for plain text is many times quicker, and a map of many megabytes is searched before it is read.
        return Stream.of("<", ">", "|", "=").map(sign -> sign.repeat(7)).anyMatch(source.text()::contains)
                        && marker.find()
                ? Optional.of(Finding.error(
                        Code.SYNTAX,
                        source.placeOf(new Span(marker.start(), marker.end())),
                        "This line is a git conflict marker. Keep one side of the conflict and delete the markers."))
                : Optional.empty();
    }
}
