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

    /** Each a {@link FaceStore#range}. */
    final long[] ranges;

    final List<Run> others = new ArrayList<>();

    ShortRuns(List<Run> runs) {
        Bin[] found = new Bin[runs.size()];
        ranges = new long[runs.size()];
        int count = 0;
        for (Run run : runs) {
            if (run instanceof Run.OfFaces faces && faces.indexCount() < FaceStore.WORTH_SPLITTING) {
                found[count] = run.bin();
                ranges[count] = FaceStore.range(faces.firstIndex(), faces.indexCount());
                count++;
            } else {
                others.add(run);
            }
        }
        bins = Arrays.copyOf(found, count);
    }
}
