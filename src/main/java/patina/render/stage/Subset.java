package patina.render.stage;

import java.util.List;

/** Some of a stage's surfaces, ready to be drawn by themselves. It is valid while the stage's revision stays. */
public final class Subset implements AutoCloseable {
    private final List<DrawList> lists;

    Subset(List<DrawList> lists) {
        this.lists = lists;
    }

    public List<Batch> batches() {
        return lists.stream().flatMap(list -> list.batches().stream()).toList();
    }

    @Override
    public void close() {
        lists.forEach(DrawList::close);
    }
}
