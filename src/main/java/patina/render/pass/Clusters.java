package patina.render.pass;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Vec3;
import patina.render.stage.PlacedLight;
import patina.scene.Light;

/**
 * Lists the lights that reach each cell of the view, so that a pixel pays for no others. After Olsson, Billeter and
 * Assarsson, "Clustered Deferred and Forward Shading" (2012). {@code lights.glsl} finds the cell of a pixel.
 */
final class Clusters {
    static final int COLUMNS = 16;
    static final int ROWS = 9;
    static final int SLICES = 24;

    /** The first slice reaches from the eye to this many metres; the others grow by a constant factor. */
    static final double FIRST_DEPTH = 1;

    private static final int CELLS = COLUMNS * ROWS * SLICES;

    /** A light's reach in view space, with z pointing ahead. */
    private record Ball(Vec3 centre, double radius) {}

    private final Eye eye;
    private final List<Ball> balls;

    /** Slices per doubling of depth. */
    final double sliceDensity;

    Clusters(List<PlacedLight> lights, Eye eye) {
        this.eye = eye;
        Matrix4d worldToView = new Matrix4d()
                .scaling(1, 1, -1)
                .mul(eye.viewpoint.cameraToWorld().invertAffine());
        balls = lights.stream().map(light -> reachOf(light, worldToView)).toList();
        double deepest = balls.stream()
                .mapToDouble(ball -> ball.centre().z() + ball.radius())
                .reduce(2 * FIRST_DEPTH, Math::max);
        // The last slice starts where all light has ended, and stays empty.
        sliceDensity = (SLICES - 2) * Math.log(2) / Math.log(deepest / FIRST_DEPTH);
    }

    /** A narrow cone fits a smaller ball than the one round its tip. */
    private static Ball reachOf(PlacedLight placed, Matrix4dc worldToView) {
        Light light = placed.light();
        if (light.kind() == Light.Kind.SPOT && light.outerDegrees() < 60) {
            double radius = light.range() / (2 * Math.cos(Math.toRadians(light.outerDegrees())));
            return new Ball(
                    placed.position().plus(placed.direction().times(radius)).transformedAsPoint(worldToView), radius);
        }
        return new Ball(placed.position().transformedAsPoint(worldToView), light.range());
    }

    /** First, per cell, where its list starts times 512 plus its length; then the lists, of indices into the lights. */
    int[] table() {
        int[] table = new int[CELLS];
        IntStream.Builder pairs = IntStream.builder();
        for (int light = 0; light < balls.size(); light++) {
            int index = light;
            forEachCell(balls.get(light), cell -> {
                pairs.add(index * CELLS + cell);
                table[cell]++;
            });
        }
        int end = CELLS;
        for (int cell = 0; cell < CELLS; cell++) {
            int count = table[cell];
            table[cell] = end << 9;
            end += count;
        }
        // The shader reads one entry even of an empty list.
        int[] filled = Arrays.copyOf(table, end + 1);
        pairs.build().forEach(pair -> {
            int header = filled[pair % CELLS]++;
            filled[(header >> 9) + (header & 511)] = pair / CELLS;
        });
        return filled;
    }

    private void forEachCell(Ball ball, IntConsumer action) {
        for (int slice = 0; slice < SLICES - 1; slice++) {
            double front = slice == 0 ? 0 : depthBehind(slice - 1);
            double back = depthBehind(slice);
            double leftAfterZ =
                    ball.radius() * ball.radius() - gapSquared(ball.centre().z(), front, back);
            for (int row = 0; row < ROWS && leftAfterZ > 0; row++) {
                double leftAfterY = leftAfterZ - gapSquared(ball.centre().y(), row, ROWS, eye.slopeY, front, back);
                for (int column = 0; column < COLUMNS && leftAfterY > 0; column++) {
                    if (gapSquared(ball.centre().x(), column, COLUMNS, eye.slopeY * eye.aspect, front, back)
                            < leftAfterY) {
                        action.accept((slice * ROWS + row) * COLUMNS + column);
                    }
                }
            }
        }
    }

    private double depthBehind(int slice) {
        return FIRST_DEPTH * Math.pow(2, slice / sliceDensity);
    }

    private double gapSquared(double at, int tile, int tiles, double slope, double front, double back) {
        double low = (2.0 * tile / tiles - 1) * slope;
        double high = (2.0 * (tile + 1) / tiles - 1) * slope;
        double near = eye.spreadAt(front);
        double far = eye.spreadAt(back);
        return gapSquared(at, Math.min(low * near, low * far), Math.max(high * near, high * far));
    }

    private static double gapSquared(double at, double low, double high) {
        double gap = Math.max(0, Math.max(low - at, at - high));
        return gap * gap;
    }
}
