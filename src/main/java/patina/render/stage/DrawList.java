package patina.render.stage;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import patina.geometry.Aabb;

/** Some surfaces of one chunk in runs, and what gives back their room. It is valid until the chunk changes. */
record DrawList(List<Run> opaque, ShortRuns packed, List<Run> blended, Aabb bounds, Runnable release)
        implements AutoCloseable {
    static final DrawList EMPTY = of(List.of(), Aabb.EMPTY, () -> {});

    static DrawList of(List<Run> runs, Aabb bounds, Runnable release) {
        List<Run> opaque = runs.stream().filter(run -> !run.bin().blends).toList();
        return new DrawList(
                opaque,
                new ShortRuns(opaque),
                runs.stream().filter(run -> run.bin().blends).toList(),
                bounds,
                release);
    }

    Set<Shading> shadings() {
        Set<Shading> shadings = new HashSet<>();
        Shading last = null;
        for (List<Run> runs : List.of(opaque, blended)) {
            for (Run run : runs) {
                if (!run.bin().shading.equals(last)) {
                    last = run.bin().shading;
                    shadings.add(last);
                }
            }
        }
        return shadings;
    }

    @Override
    public void close() {
        release.run();
    }
}
