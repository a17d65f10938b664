package patina.scene.file;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;

/**
 * A face's fields depend on each other: the distance counts in lengths of the normal, UV axes that are left out follow
 * the normal, and an id that is left out follows the face's place in the list. So when a brush is reshaped, a save must
 * compare them with what the file says, and not with how Patina would have put it.
 */
final class TypedFaces {
    private static final List<String> PLANE = List.of("normal", "distance", "u", "v");

    private TypedFaces() {}

    /** Gives {@code encoded}, the encoding of {@code before}, with those fields as they are written or left out. */
    static RonValue asWritten(RonValue encoded, RonValue written, Actor before, Actor after) {
        List<RonValue> components = new ArrayList<>(items(encoded, "components"));
        List<RonValue> typed = items(written, "components");
        if (!before.has(Brush.class) || typed.size() != components.size()) {
            return encoded;
        }
        for (int i = 0; i < components.size(); i++) {
            if (before.components().get(i) instanceof Brush old) {
                boolean inPlace =
                        before.components().size() == after.components().size();
                List<Face> now =
                        inPlace && after.components().get(i) instanceof Brush brush ? brush.faces() : List.of();
                components.set(i, brush(components.get(i), items(typed.get(i), "faces"), old.faces(), now));
            }
        }
        return with(encoded, "components", Ron.list(components));
    }

    private static RonValue brush(RonValue encoded, List<RonValue> typed, List<Face> before, List<Face> after) {
        List<RonValue> faces = new ArrayList<>(items(encoded, "faces"));
        if (typed.size() != faces.size()) {
            return encoded;
        }
        boolean sameIds = before.stream()
                .map(Face::id)
                .toList()
                .equals(after.stream().map(Face::id).toList());
        if (!sameIds && typed.stream().anyMatch(face -> field(face, "id") == null)) {
            // No list is like this, so the faces are written afresh.
            return with(encoded, "faces", Ron.ident("None"));
        }
        for (int i = 0; i < faces.size(); i++) {
            Face old = before.get(i);
            if (after.stream()
                    .noneMatch(face -> face.id() == old.id() && face.plane().equals(old.plane()))) {
                for (String name : PLANE) {
                    faces.set(i, with(faces.get(i), name, field(typed.get(i), name)));
                }
            }
        }
        return with(encoded, "faces", Ron.list(faces));
    }

    private static @Nullable RonValue field(RonValue value, String name) {
        return Ron.given(value) instanceof RonValue.Struct struct ? Ron.given(struct.get(name)) : null;
    }

    private static List<RonValue> items(RonValue value, String name) {
        return field(value, name) instanceof RonValue.Seq list ? list.items() : List.of();
    }

    private static RonValue with(RonValue encoded, String name, @Nullable RonValue value) {
        RonValue.Struct struct = (RonValue.Struct) encoded;
        Ron.StructBuilder changed = Ron.struct(struct.name());
        for (RonValue.Entry entry : struct.fields()) {
            String key = ((RonValue.Ident) entry.key()).name();
            changed.optional(key, key.equals(name) ? value : entry.value());
        }
        return changed.build();
    }
}
