package patina.surface.check;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.surface.parse.Name;

/** Declared names. The predeclared ones are looked for only when these lack a name, so any of them can be shadowed. */
interface Names {
    @Nullable
    Symbol find(Name name);

    Stream<String> all();
}
