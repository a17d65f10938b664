package patina.edit.tool;

import patina.geometry.Vec3;

/**
 * What all tools share.
 *
 * @param grid metres between grid lines, a power of two
 * @param angleStep degrees
 * @param textureLock whether textures move with their brush, or stay put in the world
 * @param markers whether lights, cameras and other actors with no shape show as icons
 */
public record ToolSettings(double grid, boolean snapping, double angleStep, boolean textureLock, boolean markers) {
    /** One Quake unit. */
    public static final double FINEST_GRID = 1.0 / 32;

    public static final double COARSEST_GRID = 16;
    public static final ToolSettings DEFAULT = new ToolSettings(0.5, true, 15, true, true);

    /** Steps per metre or degree with snapping off, which keeps the numbers in files readable. */
    private static final double FREE_STEPS = 1000;

    /** Kept between the finest and the coarsest. */
    public ToolSettings withGrid(double metres) {
        return new ToolSettings(
                Math.max(FINEST_GRID, Math.min(metres, COARSEST_GRID)), snapping, angleStep, textureLock, markers);
    }

    public ToolSettings withSnapping(boolean on) {
        return new ToolSettings(grid, on, angleStep, textureLock, markers);
    }

    public ToolSettings withAngleStep(double degrees) {
        return new ToolSettings(grid, snapping, degrees, textureLock, markers);
    }

    public ToolSettings withTextureLock(boolean on) {
        return new ToolSettings(grid, snapping, angleStep, on, markers);
    }

    public ToolSettings withMarkers(boolean on) {
        return new ToolSettings(grid, snapping, angleStep, textureLock, on);
    }

    /** To the nearest grid line, or with snapping off to the millimetre. */
    public double snap(double metres) {
        return snap(metres, grid);
    }

    public Vec3 snap(Vec3 point) {
        return new Vec3(snap(point.x()), snap(point.y()), snap(point.z()));
    }

    /** Snaps over the ground, and keeps the height. */
    public Vec3 overCrossing(Vec3 point) {
        return snap(point).with(1, point.y());
    }

    public double snapAngle(double degrees) {
        return snap(degrees, angleStep);
    }

    private double snap(double value, double step) {
        return snapping ? Math.round(value / step) * step : Math.round(value * FREE_STEPS) / FREE_STEPS;
    }
}
