package patina.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;

/**
 * A RON file that may carry a version and an id: its text, and the value in it.
 *
 * @param storedId null in the typed form
 */
public record AssetFile(
        SourceText source, RonValue root, @Nullable AssetId storedId) {
    public static final int FORMAT_VERSION = 1;

    /** Space and comments, and the line that opens a git conflict. */
    private static final String GAP = "(?:\\s|(?://|<{7})[^\\r\\n]*+)*+";

    /** The start of a file as Patina writes it. */
    private static final Pattern SAVED_HEAD =
            Pattern.compile("\\uFEFF?" + GAP + "\\w++\\(" + GAP + "version: \\d++," + GAP + "id: \"([^\"]{36})\"");

    public static AssetFile parse(SourceText source) throws FindingException {
        return of(source, Ron.parse(source));
    }

    /** Refuses a newer version before anything else, since the rest of such a file may mean something else. */
    public static AssetFile of(SourceText source, RonValue root) throws FindingException {
        Reading reading = new Reading(source);
        RonValue version = root instanceof RonValue.Struct struct ? struct.get("version") : null;
        if (version != null && reading.integer(version) > FORMAT_VERSION) {
            throw new FindingException(
                    Code.NEWER_VERSION,
                    reading.placeOf(version),
                    "The file has format version " + reading.integer(version) + " and this Patina reads up to "
                            + FORMAT_VERSION + ", so it is left alone. Update Patina to open it.");
        }
        RonValue id = root instanceof RonValue.Struct struct ? struct.get("id") : null;
        return new AssetFile(source, root, id == null ? null : reading.assetId(id));
    }

    /** The id at the head of a saved file, without parsing the rest, which may be huge or broken. */
    public static Optional<AssetId> peekId(String text) {
        Matcher head = SAVED_HEAD.matcher(text);
        return head.lookingAt() ? AssetId.parse(head.group(1)) : Optional.empty();
    }

    /** A new file that holds the content under that id. */
    public static SourceText create(String path, AssetId id, RonValue.Struct content) {
        return SourceText.of(path, RonWriter.write(identified(id, content)));
    }

    private static RonValue.Struct identified(AssetId id, RonValue.Struct content) {
        List<RonValue.Entry> fields = new ArrayList<>(Ron.struct("")
                .field("version", Ron.integer(FORMAT_VERSION))
                .field("id", Ron.string(id.toString()))
                .build()
                .fields());
        fields.addAll(content.fields());
        return new RonValue.Struct(content.name(), fields, Span.NONE);
    }

    /** The edits that store the id and turn the content from {@code before} into {@code after}, and nothing more. */
    public List<TextEdit> edits(AssetId id, RonValue.Struct before, RonValue.Struct after) {
        return RonPatch.edits(
                source, root, storedId == null ? before : identified(storedId, before), identified(id, after));
    }

    public SourceText edited(AssetId id, RonValue.Struct before, RonValue.Struct after) {
        return source.withText(TextEdit.apply(source.text(), edits(id, before, after)));
    }

    /** The text with the version and id stored in it. */
    public SourceText withId(AssetId id) {
        RonValue.Struct unchanged = Ron.struct(Reading.nameOf(root)).build();
        return edited(id, unchanged, unchanged);
    }

    /** The same for a text that may be a huge level, whose actors are not held in memory. */
    public static SourceText withId(SourceText source, AssetId id) throws FindingException {
        return of(source, Ron.parseStreaming(source, "actors", actor -> {})).withId(id);
    }
}
