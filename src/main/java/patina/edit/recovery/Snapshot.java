package patina.edit.recovery;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import patina.asset.AssetFile;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;

/**
 * The unsaved work of one document, as a file holds it: a comment line that says what it is, then the text. So the
 * snapshot of a level is a level too, and can be used by hand.
 *
 * @param subject the level, the prefab, the first material or the schema
 * @param base of a level or prefab: the digest of the text that the work started from; empty if none vouches for it
 */
public record Snapshot(Kind kind, AssetRef subject, String base, Instant taken, String body) {
    private static final String MARK = "// ";

    public enum Kind {
        LEVEL,
        /** A level that has never been saved. */
        UNTITLED,
        PREFAB,
        MATERIAL,
        SHADER
    }

    /** Piece by piece. */
    Iterable<ByteBuffer> encode() {
        RonValue header = Ron.struct("Snapshot")
                .field("version", Ron.integer(AssetFile.FORMAT_VERSION))
                .field("kind", Encode.constant(kind))
                .field("of", Encode.reference(subject))
                .field("base", Ron.string(base))
                .field("taken", Ron.string(taken.toString()))
                .field("digest", Ron.string(Digest.of(body)))
                .build();
        byte[] line = RonWriter.write(header)
                .lines()
                .map(String::strip)
                .collect(Collectors.joining(" ", MARK, "\n"))
                .getBytes(StandardCharsets.UTF_8);
        Iterable<ByteBuffer> text = SourceText.of("", body).pieces();
        return () -> Stream.concat(Stream.of(ByteBuffer.wrap(line)), StreamSupport.stream(text.spliterator(), false))
                .iterator();
    }

    static Snapshot decode(SourceText file) throws FindingException {
        int end = file.text().indexOf('\n');
        if (end < 0 || !file.text().startsWith(MARK + "Snapshot(")) {
            throw damaged(file, "Its first line is missing.");
        }
        Reading in = new Reading(file.withText(file.text().substring(MARK.length(), end)));
        Fields fields =
                in.fields(AssetFile.parse(in.source()).root(), "version", "kind", "of", "base", "taken", "digest");
        String body = file.text().substring(end + 1);
        if (!Digest.of(body).equals(fields.require("digest", in::text))) {
            throw damaged(file, "Its text is cut short or altered.");
        }
        try {
            return new Snapshot(
                    fields.require("kind", in.constant(Kind.class)),
                    fields.require("of", in::reference),
                    fields.require("base", in::text),
                    Instant.ofEpochMilli(
                            Instant.parse(fields.require("taken", in::text)).toEpochMilli()),
                    body);
        } catch (DateTimeParseException | ArithmeticException noTime) {
            throw damaged(file, "It does not say when it was taken.");
        }
    }

    private static FindingException damaged(SourceText file, String cause) {
        return new FindingException(Code.UNREADABLE_FILE, Place.inFile(file.file()), cause);
    }

    /** A snapshot can come with a copied project, so a path in it is trusted no more than any other. */
    static String inAssets(String path) throws FindingException {
        if (!AssetPaths.tidy(path).startsWith("assets/") || path.indexOf('\0') >= 0) {
            throw new FindingException(
                    Code.UNSAFE_PATH,
                    Place.NOWHERE,
                    "It names `" + path + "`, which is not among the project's assets.");
        }
        return path;
    }
}
