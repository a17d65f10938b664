package patina.edit.tool;

import java.util.List;
import java.util.stream.IntStream;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Camera;
import patina.scene.Light;

/** Sketches where a light shines, and what a camera sees. */
final class Reach {
    private static final int SEGMENTS = 48;
    /** Pixels, for a direction that has no length of its own. */
    private static final double LENGTH = 110;

    private Reach() {}

    static void draw(Actor actor, Drawing drawing, Lens lens) {
        Viewpoint own = Camera.DEFAULT.viewFrom(actor.transform());
        Vec3 at = own.position();
        Vec3 right = own.toWorld(Vec3.X);
        Vec3 up = own.toWorld(Vec3.Y);
        double length = LENGTH * lens.metresPerPixel(at);
        actor.componentsOf(Light.class).forEach(light -> {
            double radians = Math.toRadians(light.outerDegrees());
            switch (light.kind()) {
                case DIRECTIONAL -> drawing.line(at, at.plus(own.forward().times(length)), Ink.SELECTED);
                case POINT -> drawing.outline(circle(at, lens.right(), lens.up(), light.range()), Ink.FAINT);
                case SPOT ->
                    cone(
                            at,
                            circle(
                                    at.plus(own.forward().times(light.range() * Math.cos(radians))),
                                    right,
                                    up,
                                    light.range() * Math.sin(radians)),
                            drawing);
            }
        });
        actor.componentsOf(Camera.class).forEach(camera -> {
            double halfHeight = length * Math.tan(Math.toRadians(camera.fovYDegrees()) / 2);
            Vec3 middle = at.plus(own.forward().times(length));
            Vec3 rising = right.times(1.5).plus(up).times(halfHeight);
            Vec3 falling = right.times(1.5).minus(up).times(halfHeight);
            cone(
                    at,
                    List.of(middle.plus(rising), middle.plus(falling), middle.minus(rising), middle.minus(falling)),
                    drawing);
        });
    }

    private static void cone(Vec3 tip, List<Vec3> rim, Drawing drawing) {
        drawing.outline(rim, Ink.FAINT);
        for (int quarter = 0; quarter < 4; quarter++) {
            drawing.line(tip, rim.get(quarter * rim.size() / 4), Ink.FAINT);
        }
    }

    private static List<Vec3> circle(Vec3 centre, Vec3 right, Vec3 up, double radius) {
        return IntStream.range(0, SEGMENTS)
                .mapToDouble(i -> 2 * Math.PI * i / SEGMENTS)
                .mapToObj(angle ->
                        centre.plus(right.times(radius * Math.cos(angle))).plus(up.times(radius * Math.sin(angle))))
                .toList();
    }
}
