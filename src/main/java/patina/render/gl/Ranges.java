package patina.render.gl;

import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Hands out ranges of numbers from 0 upwards, and uses those that come back again. */
public final class Ranges {
    private final TreeMap<Integer, Integer> gapLengths = new TreeMap<>();
    /** A gap's length in the high half, and its start in the low. */
    private final TreeSet<Long> gapsByLength = new TreeSet<>();

    private int end;

    /** Gives the start of the range: the tightest gap that holds it, or else the end. */
    public int take(int length) {
        Long gap = length == 0 ? null : gapsByLength.ceiling((long) length << 32);
        if (gap == null) {
            end = Math.addExact(end, length);
            return end - length;
        }
        int start = gap.intValue();
        int left = fill(start) - length;
        if (left > 0) {
            open(start + length, left);
        }
        return start;
    }

    /** Any part of a range may come back by itself. */
    public void giveBack(int start, int length) {
        if (length == 0) {
            return;
        }
        Map.Entry<Integer, Integer> before = gapLengths.lowerEntry(start);
        int from =
                before != null && before.getKey() + before.getValue() == start ? start - fill(before.getKey()) : start;
        int to = start + length + fill(start + length);
        if (to == end) {
            end = from;
        } else {
            open(from, to - from);
        }
    }

    /** Past the last number in use. */
    public int end() {
        return end;
    }

    private void open(int start, int length) {
        gapLengths.put(start, length);
        gapsByLength.add(((long) length << 32) | start);
    }

    /** Gives the length of the gap that started there, or 0. */
    private int fill(int start) {
        Integer length = gapLengths.remove(start);
        if (length == null) {
            return 0;
        }
        gapsByLength.remove(((long) length << 32) | start);
        return length;
    }
}
