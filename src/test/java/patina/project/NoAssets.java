package patina.project;

import java.nio.file.Path;

/** For levels of brushes, primitives and lights, which need no project. */
public final class NoAssets {
    private NoAssets() {}

    public static Catalog catalog() {
        return Catalog.empty(Path.of(""));
    }
}
