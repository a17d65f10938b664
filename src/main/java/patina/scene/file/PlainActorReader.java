package patina.scene.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.finding.Span;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.geometry.Shape;
import patina.geometry.ShortPlane;
import patina.geometry.SolidCutter;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.ron.RonCursor;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Transform;
import patina.scene.file.Shortcuts.PlainActor;

/**
 * Reads what large levels are made of straight from the text: an actor of one sound brush or one primitive, spelt as
 * {@link ActorEncoder} spells it. It gives just what {@link ActorDecoder} would, and leaves it all else. Confined to one
 * thread.
 */
final class PlainActorReader {
    private static final List<Shape> SHAPES = List.of(Shape.values());
    private static final List<String> SHAPE_NAMES =
            SHAPES.stream().map(Encode::word).toList();

    private final RonCursor in;
    private final Map<String, Look> looks;
    private final Repeats repeats;
    private final SolidCutter cutter = new SolidCutter();
    private final List<Face> faces = new ArrayList<>();
    private final List<Plane> planes = new ArrayList<>();
    private final double[] numbers = new double[3];

    PlainActorReader(String text, Map<String, AssetRef> materialTable) {
        this(text, looksOf(materialTable), new Repeats(0));
    }

    /** {@code looks} has those of the table of materials, by key. */
    PlainActorReader(String text, Map<String, Look> looks, Repeats repeats) {
        this.in = new RonCursor(text, text.length());
        this.looks = looks;
        this.repeats = repeats;
    }

    static Map<String, Look> looksOf(Map<String, AssetRef> materialTable) {
        Map<String, Look> looks = new HashMap<>();
        materialTable.forEach((key, ref) -> looks.put(key, Look.of(new MaterialRef(ref))));
        return looks;
    }

    /** The actor that starts at the offset, if it is plain. */
    @Nullable
    PlainActor read(int start) {
        in.moveTo(start);
        open('(');
        in.expect("id: ");
        String id = in.string();
        next();
        in.expect("name: ");
        String name = in.string();
        next();
        if (in.hasGivenUp()) {
            return null;
        }
        WrittenParent parent = in.take("parent: ") ? parent() : null;
        boolean hidden = mark("hidden: true,");
        boolean locked = mark("locked: true,");
        Transform transform = in.take("transform: (") ? transform() : Transform.IDENTITY;
        in.expect("components: ");
        open('[');
        Component component = in.take("Primitive(shape: ") ? primitive() : brush();
        close(']');
        close(')');
        return component == null || in.hasGivenUp()
                ? null
                : new PlainActor(
                        new Span(start, in.offset()),
                        new Actor(ActorId.of(id), name, transform, List.of(component), null, hidden, locked),
                        parent);
    }

    private void open(char bracket) {
        in.expect(bracket);
        in.skipSpace();
    }

    private void next() {
        in.expect(',');
        in.skipSpace();
    }

    private void close(char bracket) {
        in.take(',');
        in.skipSpace();
        in.expect(bracket);
    }

    private boolean mark(String field) {
        boolean present = in.take(field);
        in.skipSpace();
        return present;
    }

    private WrittenParent parent() {
        int start = in.offset();
        WrittenParent parent = new WrittenParent(in.string(), new Span(start, in.offset()));
        next();
        return parent;
    }

    private Transform transform() {
        Vec3 translation = Vec3.ZERO;
        if (in.take("translation: (")) {
            // No two actors stand in one place, so these would only crowd out what does repeat.
            readNumbers(3);
            translation = new Vec3(numbers[0], numbers[1], numbers[2]);
            endPart();
        }
        Vec3 rotation = part("rotation_degrees: (", Vec3.ZERO);
        Vec3 scale = part("scale: (", Vec3.ONE);
        in.expect(')');
        next();
        return new Transform(translation, rotation, scale);
    }

    private Vec3 part(String opening, Vec3 usual) {
        if (!in.take(opening)) {
            return usual;
        }
        Vec3 value = vector();
        endPart();
        return value;
    }

    private void endPart() {
        if (in.peek() != ')') {
            next();
        }
    }

    private @Nullable Primitive primitive() {
        for (int i = 0; i < SHAPES.size(); i++) {
            if (in.take(SHAPE_NAMES.get(i))) {
                return new Primitive(SHAPES.get(i), lookAndClose());
            }
        }
        return null;
    }

    private Look lookAndClose() {
        Look look = in.take(", material: ") ? looks.get(in.string()) : Look.EMPTY;
        in.expect(')');
        if (look == null) {
            in.giveUp();
            return Look.EMPTY;
        }
        return look;
    }

    private @Nullable Brush brush() {
        in.expect("Brush(faces: ");
        open('[');
        faces.clear();
        planes.clear();
        int highestId = Integer.MIN_VALUE;
        while (faces.size() < ConvexSolid.MAX_PLANES && in.take("(id: ")) {
            Face face = face();
            if (face.id() <= highestId && faces.stream().anyMatch(other -> other.id() == face.id())) {
                return null;
            }
            highestId = Math.max(highestId, face.id());
            faces.add(face);
            planes.add(face.plane());
            if (in.peek() != ']') {
                next();
            }
        }
        in.expect("])");
        ConvexSolid solid = in.hasGivenUp() ? null : cutter.cut(planes);
        return solid == null || solid.refusal() != null ? null : new Brush(faces, solid);
    }

    private Face face() {
        double id = number();
        in.expect(", normal: (");
        readNumbers(3);
        Vec3 normal = new Vec3(numbers[0], numbers[1], numbers[2]);
        in.expect(", distance: ");
        Plane plane = repeats.plane(new ShortPlane(normal, number()).plane());
        if (id != (int) id || normal.length() < ActorDecoder.SHORTEST_NORMAL) {
            in.giveUp();
        }
        return new Face((int) id, plane, uv(), lookAndClose());
    }

    private FaceUv uv() {
        in.expect(", u: (");
        Vec3 u = vector();
        in.expect(", v: (");
        Vec3 v = vector();
        if (!in.take(", offset: (")) {
            return repeats.uv(u, v, 0, 0);
        }
        readNumbers(2);
        return repeats.uv(u, v, numbers[0], numbers[1]);
    }

    private Vec3 vector() {
        readNumbers(3);
        return repeats.vector(numbers[0], numbers[1], numbers[2]);
    }

    /** The rest of a tuple whose bracket is open. */
    private void readNumbers(int count) {
        for (int i = 0; i < count; i++) {
            numbers[i] = number();
            if (i + 1 < count) {
                in.expect(',');
                in.expect(' ');
            }
        }
        in.expect(')');
    }

    /** As {@link patina.asset.Reading#number} has it. */
    private double number() {
        double number = in.number();
        if (!Float.isFinite((float) number)) {
            in.giveUp();
        }
        return number + 0.0;
    }
}
