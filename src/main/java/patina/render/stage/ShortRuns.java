package patina.render.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Those runs of a chunk that are too short to be split by side, as plain arrays. A far view takes some 15,000 of them,
 * and would spend milliseconds on fetching an object for each.
 */
final class ShortRuns {
    final Bin[] bins;

    /** Per run: its first index, and how many it has. */
    final int[] ranges;

    final List<Run> others = new ArrayList<>();

    ShortRuns(List<Run> runs) {
        Bin[] found = new Bin[runs.size()];
        ranges = new int[2 * runs.size()];
        int count = 0;
        for (Run run : runs) {
            if (run instanceof Run.OfFaces faces && faces.indexCount() < FaceStore.WORTH_SPLITTING) {
                found[count] = run.bin();
                ranges[2 * count] = faces.firstIndex();
                ranges[2 * count + 1] = faces.indexCount();
                count++;
            } else {
                others.add(run);
            }
        }
        bins = Arrays.copyOf(found, count);
    }
}
