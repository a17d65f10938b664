package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.Transform;

/** Takes traced pictures, and compares them. */
record Traced(Frame frame, TraceReport report) {
    static Traced of(Shot shot, int samples) {
        return of(shot, new Tracing(samples, Tracing.Route.FRAGMENT));
    }

    static Traced of(Shot shot, Tracing tracing) {
        AtomicReference<TraceReport> last = new AtomicReference<>();
        Frame frame = SharedRenderer.get()
                .traced(tracing, last::set)
                .render(shot.request())
                .join();
        return new Traced(frame, Objects.requireNonNull(last.get()));
    }

    Rgb at(int x, int y) {
        assertThat(report.phase()).as(report.fallback()).isEqualTo(TraceReport.Phase.CONVERGED);
        return Rgb.at(frame, x, y);
    }

    /** Of a square, in linear light. */
    Rgb mean(int left, int top, int side) {
        double[] sum = new double[3];
        for (int i = 0; i < side * side; i++) {
            Rgb pixel = at(left + i % side, top + i / side);
            int[] levels = {pixel.red(), pixel.green(), pixel.blue()};
            Arrays.setAll(sum, channel -> sum[channel] + LinearColor.decode(levels[channel] / 255.0) / (side * side));
        }
        return Rgb.linear(sum[0], sum[1], sum[2]);
    }

    /** For each pixel, the largest difference in a channel, in levels of 255. */
    IntSummaryStatistics distanceFrom(Frame other) {
        return IntStream.range(0, frame.argb().length)
                .map(i -> {
                    Rgb a = at(i % frame.width(), i / frame.width());
                    Rgb b = Rgb.at(other, i % frame.width(), i / frame.width());
                    return Math.max(
                            Math.abs(a.red() - b.red()),
                            Math.max(Math.abs(a.green() - b.green()), Math.abs(a.blue() - b.blue())));
                })
                .summaryStatistics();
    }

    /** A plane that faces +Z. */
    static Actor upright(String material, double x, double y, double z, double side) {
        return Shot.primitive(
                Shape.PLANE, material, new Transform(new Vec3(x, y, z), new Vec3(90, 0, 0), Vec3.ONE.times(side)));
    }

    static Paint glowing(double red, double green, double blue) {
        return Paint.matte(0).with(Standard.EMISSIVE, red, green, blue, 1);
    }
}
