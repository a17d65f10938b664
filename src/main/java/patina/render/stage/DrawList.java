package patina.render.stage;

import java.util.List;

/** Some surfaces of one chunk in runs, and what gives back their room. It is valid until the chunk changes. */
record DrawList(List<Run> runs, Runnable release) implements AutoCloseable {
    static final DrawList EMPTY = new DrawList(List.of(), () -> {});

    @Override
    public void close() {
        release.run();
    }
}
