package patina.interchange.quake;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.ConflictMarkers;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile.Entity;
import patina.interchange.quake.MapFile.Side;
import patina.interchange.quake.MapFile.Solid;
import patina.interchange.quake.MapFile.TexelAxis;
import patina.scene.Properties;

/** Reads the Standard and Valve 220 formats. A mistake costs its brush or its property, and the rest is read. */
public final class MapParser {
    private static final int MAX_BYTES = 128 << 20;

    /** Brushes and entities together. */
    private static final int MAX_PARTS = 250_000;

    private static final int MAX_TEXTURES = 4096;

    /** A text with more is no map. */
    private static final int MAX_MISTAKES = 1000;

    private static final int LINES_PER_MEMORY_CHECK = 4096;

    /** What an import takes for a face, in the level, in the level's text and in reading that back. */
    private static final long BYTES_PER_LINE = 2000;

    private final SourceText source;
    private final MapScanner in;
    private final Headway headway;
    private final List<Finding> findings = new ArrayList<>();
    private int parts;
    private int lines;
    private boolean flagsReported;

    private MapParser(SourceText source, Headway headway) {
        this.headway = headway;
        this.source = source;
        this.in = new MapScanner(source);
    }

    /** {@code name} is what findings call the file. Waits on the disk. */
    public static MapFile read(Path file, String name, Consumer<Finding> findings, Headway headway)
            throws FindingException {
        if (file.toFile().length() > MAX_BYTES) {
            throw tooLarge(name, (MAX_BYTES >> 20) + " MiB");
        }
        return parse(name, Disk.read(file, name), findings, headway);
    }

    /** Fails only for a file that is no map at all, or is past a limit. */
    public static MapFile parse(String name, byte[] bytes, Consumer<Finding> findings) throws FindingException {
        return parse(name, bytes, findings, Headway.unwatched());
    }

    private static MapFile parse(String name, byte[] bytes, Consumer<Finding> findings, Headway headway)
            throws FindingException {
        SourceText source;
        boolean latin1 = false;
        try {
            source = SourceText.decode(name, bytes);
        } catch (FindingException notUnicode) {
            if (notUnicode.finding().code() != Code.ENCODING) {
                throw notUnicode;
            }
            // Quake's gold letters are single bytes above 127.
            source = SourceText.of(name, new String(bytes, StandardCharsets.ISO_8859_1));
            latin1 = true;
        }
        // Reading on would bring in both sides of the conflict.
        Optional<Finding> conflict = ConflictMarkers.in(source);
        if (conflict.isPresent()) {
            throw new FindingException(conflict.get());
        }
        MapParser parser = new MapParser(source, headway);
        MapFile map = new MapFile(source, latin1, Memory.guarded(Place.inFile(name), parser::entities));
        if (map.textureNames().size() > MAX_TEXTURES) {
            throw tooLarge(name, MAX_TEXTURES + " textures");
        }
        parser.findings.forEach(findings);
        return map;
    }

    private static FindingException tooLarge(String name, String limit) {
        return new FindingException(
                Code.LIMIT_EXCEEDED,
                Place.inFile(name),
                "The map has more than " + limit + ", which is the limit. Split it up.");
    }

    private List<Entity> entities() throws FindingException {
        Span start = in.here();
        if (in.peek() == MapScanner.END) {
            throw new FindingException(
                    Code.UNSUPPORTED_FORMAT,
                    source.placeOf(start),
                    "The map is empty. Save it again in the editor that made it, or restore the file.");
        }
        if (in.peek() != '{') {
            throw noMap(start);
        }
        List<Entity> entities = new ArrayList<>();
        while (in.peek() != MapScanner.END) {
            if (in.peek() == '{') {
                entities.add(entity());
            } else {
                mistake(in.here(), "This line stands outside any entity and was left out. Check the braces above it.");
                in.skipLine();
            }
        }
        if (entities.stream()
                .allMatch(entity -> entity.properties().pairs().isEmpty()
                        && entity.brushes().isEmpty())) {
            throw noMap(start);
        }
        return entities;
    }

    private FindingException noMap(Span start) {
        return new FindingException(
                Code.UNSUPPORTED_FORMAT,
                source.placeOf(start),
                "This is no Quake map, which starts with an entity in curly brackets. Save it in the Standard or Valve"
                        + " 220 format.");
    }

    private Entity entity() throws FindingException {
        Span opening = open();
        List<Properties.Pair> pairs = new ArrayList<>();
        List<Solid> brushes = new ArrayList<>();
        while (!in.take('}')) {
            char next = in.peek();
            if (next == MapScanner.END || (next == '{' && in.peekSecond() == '"')) {
                mistake(opening, "This entity has no closing `}`. Add one, or check whether the file was cut short.");
                break;
            } else if (next == '{' || next == '(') {
                brush().ifPresent(brushes::add);
            } else {
                countLine();
                property().ifPresent(pairs::add);
            }
        }
        return new Entity(new Properties(pairs), List.copyOf(brushes));
    }

    private Span open() throws FindingException {
        if (++parts > MAX_PARTS) {
            throw tooLarge(source.file(), MAX_PARTS + " brushes and entities");
        }
        Span opening = in.here();
        if (!in.take('{')) {
            mistake(opening, "This brush has no opening `{`. Add one on a line above its first face.");
        }
        return opening;
    }

    /** Refuses a map as soon as the faces and properties so far are more than the heap can make a level of. */
    private void countLine() throws FindingException {
        if (++lines % LINES_PER_MEMORY_CHECK == 0) {
            headway.reach(in.offset(), source.text().length());
            Memory.require(lines * BYTES_PER_LINE, Place.inFile(source.file()));
        }
    }

    private Optional<Properties.Pair> property() throws FindingException {
        Span start = in.here();
        String cause = "Expected a key and its value here";
        try {
            String key = in.peek() == '"' ? in.quoted(true) : null;
            if (key != null && in.atQuoteInLine()) {
                return Optional.of(new Properties.Pair(key, in.quoted(false)));
            }
        } catch (FindingException unclosed) {
            cause = unclosed.finding().message();
        }
        mistake(start, cause + ", so the line was left out. Write \"key\" \"value\", each in straight quotes.");
        in.rewind(start);
        in.skipLine();
        return Optional.empty();
    }

    private Optional<Solid> brush() throws FindingException {
        Span opening = open();
        if (in.peek() == 'p' || in.peek() == 'b') {
            report(Finding.error(
                    Code.UNSUPPORTED_CONTENT,
                    source.placeOf(in.here()),
                    "Patches and brush primitives are not read, so this one was left out. Rebuild it from"
                            + " plain brushes."));
            skipBlock();
            return Optional.empty();
        }
        List<Side> sides = new ArrayList<>();
        boolean sound = true;
        while (!in.take('}')) {
            if (in.peek() == MapScanner.END || in.peek() == '{' || in.peek() == '"') {
                mistake(opening, "This brush has no closing `}`. Add one, or check whether the file was cut short.");
                break;
            }
            countLine();
            Span line = in.here();
            try {
                sides.add(side());
            } catch (FindingException bad) {
                if (sound) {
                    report(Finding.error(
                            Code.INVALID_BRUSH,
                            bad.finding().place(),
                            bad.finding().message()
                                    + ", so the brush was left out. Correct this face and import again."));
                }
                sound = false;
                in.rewind(line);
                in.skipLine();
            }
        }
        return sound ? Optional.of(new Solid(List.copyOf(sides), opening)) : Optional.empty();
    }

    private void skipBlock() {
        for (int depth = 1; depth > 0 && in.peek() != MapScanner.END; ) {
            if (in.take('}')) {
                depth--;
            } else if (in.take('{')) {
                depth++;
            } else {
                in.skipLine();
            }
        }
    }

    private Side side() throws FindingException {
        Span start = in.here();
        Vec3 a = point();
        Vec3 b = point();
        Vec3 c = point();
        Vec3 normal = Side.normalOf(a, b, c);
        if (normal.equals(Vec3.ZERO)) {
            throw new FindingException(
                    Code.INVALID_BRUSH, source.placeOf(start), "The three points of this face lie on one line");
        }
        String texture = in.textureName();
        List<TexelAxis> axes = in.peek() == '[' ? valveAxes() : standardAxes(normal);
        surfaceFlags();
        return new Side(a, b, c, texture, axes.get(0), axes.get(1));
    }

    private Vec3 point() throws FindingException {
        in.expect('(');
        Vec3 point = vector();
        in.expect(')');
        return point;
    }

    private Vec3 vector() throws FindingException {
        return new Vec3(in.number(), in.number(), in.number());
    }

    private List<TexelAxis> valveAxes() throws FindingException {
        TexelAxis s = bracketed();
        TexelAxis t = bracketed();
        // The angle is a note for editors: the axes are turned already.
        in.number();
        return List.of(
                TexelAxis.of(s.perUnit(), in.number(), s.offset()), TexelAxis.of(t.perUnit(), in.number(), t.offset()));
    }

    private TexelAxis bracketed() throws FindingException {
        in.expect('[');
        TexelAxis axis = new TexelAxis(vector(), in.number());
        in.expect(']');
        return axis;
    }

    /** Projects along the nearest axis, with ties going to Z and then X, and turns within the plane of the other two. */
    private List<TexelAxis> standardAxes(Vec3 normal) throws FindingException {
        double sOffset = in.number();
        double tOffset = in.number();
        double angle = Math.toRadians(in.number());
        double cos = Numbers.rounded(Math.cos(angle), 15);
        double sin = Numbers.rounded(Math.sin(angle), 15);
        double tie = 1e-9;
        boolean level = Math.abs(normal.z()) + tie >= Math.max(Math.abs(normal.x()), Math.abs(normal.y()));
        Vec3 right = !level && Math.abs(normal.x()) + tie >= Math.abs(normal.y()) ? Vec3.Y : Vec3.X;
        Vec3 up = level ? Vec3.Y : Vec3.Z;
        return List.of(
                TexelAxis.of(right.times(cos).plus(up.times(sin)), in.number(), sOffset),
                TexelAxis.of(right.times(sin).minus(up.times(cos)), in.number(), tOffset));
    }

    /** The numbers that Quake 2 and Hexen 2 add to a face. */
    private void surfaceFlags() throws FindingException {
        while (in.atNumber()) {
            Span flag = in.here();
            if (in.number() != 0 && !flagsReported) {
                flagsReported = true;
                report(Finding.warning(
                        Code.UNSUPPORTED_CONTENT,
                        source.placeOf(flag),
                        "Faces carry surface flags after their scale, from here on. The faces came in without"
                                + " them; set them again after an export."));
            }
        }
    }

    private void mistake(Span span, String message) throws FindingException {
        report(Finding.error(Code.SYNTAX, source.placeOf(span), message));
    }

    private void report(Finding finding) throws FindingException {
        findings.add(finding);
        if (findings.size() > MAX_MISTAKES) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    findings.get(0).place(),
                    "The map has more than " + MAX_MISTAKES + " mistakes, so nothing was imported. This is the first: "
                            + findings.get(0).message());
        }
    }
}
