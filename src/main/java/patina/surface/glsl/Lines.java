package patina.surface.glsl;

import org.jspecify.annotations.Nullable;

/** Where the statements of one block go. */
final class Lines {
    private final StringBuilder text;
    private final int depth;

    /** When set, this block's variables are declared there, and only assigned here. */
    private final @Nullable Lines declarations;

    Lines(StringBuilder text) {
        this(text, 0, null);
    }

    private Lines(StringBuilder text, int depth, @Nullable Lines declarations) {
        this.text = text;
        this.depth = depth;
        this.declarations = declarations;
    }

    void add(String line) {
        text.append("    ".repeat(Math.min(depth, 12))).append(line).append('\n');
    }

    void declare(String type, String name, String value) {
        if (declarations == null) {
            add(type + " " + name + " = " + value + ";");
        } else {
            declarations.add(type + " " + name + ";");
            add(name + " = " + value + ";");
        }
    }

    Lines inner() {
        return new Lines(text, depth + 1, null);
    }

    /** An inner block that is held back until {@link #append}, and whose variables are declared in this one. */
    Lines deferredInner() {
        return new Lines(new StringBuilder(), depth + 1, this);
    }

    void append(Lines deferred) {
        text.append(deferred.text);
    }
}
