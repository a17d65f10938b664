package patina.asset;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import patina.geometry.Vec3;
import patina.ron.Ron;
import patina.ron.RonValue;

/** The RON form of the values that many kinds of file share. */
public final class Encode {
    private Encode() {}

    public static RonValue vec3(Vec3 vector) {
        return Ron.numbers(vector.x(), vector.y(), vector.z());
    }

    /** How files spell a constant: {@code CUTOUT} as {@code Cutout}, and {@code LESS_EQUAL} as {@code LessEqual}. */
    public static String word(Enum<?> constant) {
        char[] letters = constant.name().toCharArray();
        StringBuilder word = new StringBuilder(letters.length);
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] != '_') {
                word.append(i == 0 || letters[i - 1] == '_' ? letters[i] : Character.toLowerCase(letters[i]));
            }
        }
        return word.toString();
    }

    public static RonValue constant(Enum<?> constant) {
        return Ron.ident(word(constant));
    }

    public static RonValue reference(AssetRef ref) {
        AssetId id = ref.id();
        if (id == null) {
            return Ron.string(ref.path());
        }
        return Ron.struct("")
                .field("id", Ron.string(id.toString()))
                .unless("sub", Ron.string(ref.subasset()), Ron.string(""))
                .field("path", Ron.string(ref.path()))
                .build();
    }

    /** Null for an empty map, which files leave out. */
    public static <T> @Nullable RonValue map(Map<String, T> entries, Function<T, RonValue> encoder) {
        Map<String, RonValue> encoded = new LinkedHashMap<>();
        entries.forEach((name, value) -> encoded.put(name, encoder.apply(value)));
        return encoded.isEmpty() ? null : Ron.dict(encoded);
    }
}
