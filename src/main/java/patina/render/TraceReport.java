package patina.render;

import java.util.List;

/**
 * Where a traced view stands.
 *
 * @param samples paths for each pixel so far, with the share of the round that is under way
 * @param route the one that runs; {@link Tracing.Route#FASTEST} until that is settled
 * @param pathsPerSecond over the time spent on the paths of this picture; 0 before the first
 * @param fallback why the raster's picture is shown instead; empty unless the phase is {@link Phase#RASTER}
 * @param notes what else had to give way, in sentences
 */
public record TraceReport(
        Phase phase,
        double samples,
        int target,
        Tracing.Route route,
        double pathsPerSecond,
        String fallback,
        List<String> notes,
        List<Exclusion> exclusions) {
    public enum Phase {
        BUILDING,
        PREPARING,
        SAMPLING,
        CONVERGED,
        RASTER
    }

    /** One short line. */
    public String progress() {
        return switch (phase) {
            case BUILDING -> "Sorting triangles for the rays";
            case PREPARING -> "Preparing materials for the rays";
            case SAMPLING -> "Tracing " + (int) samples + " of " + target + " samples";
            case CONVERGED -> "Traced with " + (int) samples + (samples == 1 ? " sample" : " samples");
            case RASTER -> "Not traced";
        };
    }

    /** Whether nothing more will be done until something changes. */
    public boolean isOver() {
        return phase == Phase.CONVERGED || phase == Phase.RASTER;
    }

    /** From 0 to 1. */
    public double fraction() {
        return Math.min(1, samples / target);
    }
}
