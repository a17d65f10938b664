package patina.model;

import java.util.List;

/** One animation of a model. Its name is unique within the model and never empty. */
public record Clip(String name, List<Track> tracks) {
    /** Seconds. */
    public double duration() {
        return tracks.stream().mapToDouble(Track::endTime).max().orElse(0);
    }

    /** Clips loop. The very end is the last frame and not the first, so that a scrubber can reach it. */
    public double wrap(double time) {
        double duration = duration();
        if (duration <= 0 || (time >= 0 && time <= duration)) {
            return Math.max(0, Math.min(time, duration));
        }
        return time - duration * Math.floor(time / duration);
    }
}
