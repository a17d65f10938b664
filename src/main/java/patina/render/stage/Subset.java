package patina.render.stage;

import java.util.List;

/** Some of a stage's surfaces, ready to be drawn by themselves. It is valid while the stage's revision stays. */
public final class Subset implements AutoCloseable {
    private final List<DrawList> lists;
    private final List<Batch> batches;

    Subset(List<DrawList> lists, Chunks chunks) {
        this.lists = lists;
        batches = chunks.whole(lists, box -> true);
    }

    public List<Batch> batches() {
        return batches;
    }

    @Override
    public void close() {
        lists.forEach(DrawList::close);
    }
}
