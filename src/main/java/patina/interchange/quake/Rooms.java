package patina.interchange.quake;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import patina.geometry.Aabb;
import patina.geometry.Bvh;
import patina.geometry.Plane;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Light;
import patina.scene.Properties;

/** Measures the space round a light, so that it can end at the walls that would stop it in the game. */
final class Rooms {
    private static final int RAYS = 96;

    /** The range that leaves a light most of its strength at the far wall. */
    private static final double MARGIN = 1.5;

    private final List<Wall> walls;
    private final Bvh tree;
    private final MapSpace space;

    /** A brush that stops light, in the level's space. */
    record Wall(List<Plane> planes, Aabb bounds) {}

    Rooms(List<Wall> walls, MapSpace space) {
        this.walls = walls;
        this.space = space;
        float[] boxes = new float[6 * walls.size()];
        for (int i = 0; i < boxes.length; i++) {
            Aabb bounds = walls.get(i / 6).bounds();
            boxes[i] = (float) (i % 6 < 3 ? bounds.min() : bounds.max()).get(i % 3);
        }
        tree = new Bvh(boxes);
    }

    /** Notes the room in a light's properties, unless the light meets nothing. */
    Properties measured(Properties entity, Vec3 position) {
        Light light = MapLights.lightOf(entity, space);
        double reach = MapLights.reach(entity) / space.unitsPerMetre();
        Optional<Heading> heading = MapLights.heading(entity);
        Matrix4d turn = Viewpoint.rotation(heading.map(Heading::rotationDegrees).orElse(Vec3.ZERO));
        double cap = heading.isPresent() ? 1 - Math.cos(Math.toRadians(light.outerDegrees())) : 2;
        double[] distances = IntStream.range(0, RAYS)
                .mapToObj(i -> new Ray(position, spiral(i, cap).transformedAsDirection(turn)))
                .mapToDouble(ray ->
                        tree.cast(ray, reach, (wall, limit) -> Math.min(limit, entry(walls.get(wall), ray))))
                .sorted()
                .toArray();
        if (distances[0] >= reach || light.kind() == Light.Kind.DIRECTIONAL) {
            return entity;
        }
        // Half of the rays of a lamp on a wall end at once, so the usual distance is taken past the middle.
        double usual = distances[RAYS * 2 / 3] * space.unitsPerMetre();
        double farthest = MARGIN * distances[RAYS * 15 / 16] * space.unitsPerMetre();
        return entity.with(Keys.ROOM, Numbers.format(usual, 0) + " " + Numbers.format(farthest, 0));
    }

    /** Whether the point is in no wall. */
    boolean isOpen(Vec3 point) {
        Bvh.Visitor inside = (wall, limit) ->
                walls.get(wall).planes().stream().allMatch(plane -> plane.heightOf(point) <= 0) ? 0 : limit;
        return tree.cast(new Ray(point, Vec3.ONE), 1e-3, inside) > 0;
    }

    /** Directions spread evenly round -Z by the golden angle, over a cap of that height. */
    private static Vec3 spiral(int index, double cap) {
        double z = 1 - cap * (index + 0.5) / RAYS;
        double radius = Math.sqrt(1 - z * z);
        double angle = index * Math.PI * (3 - Math.sqrt(5));
        return new Vec3(radius * Math.cos(angle), radius * Math.sin(angle), -z);
    }

    /** Infinite for a miss, and for a ray that starts inside: lights often sit in their fixture. */
    private static double entry(Wall wall, Ray ray) {
        double near = Double.NEGATIVE_INFINITY;
        double far = Double.POSITIVE_INFINITY;
        for (Plane plane : wall.planes()) {
            double slope = plane.normal().dot(ray.direction());
            double height = plane.heightOf(ray.origin());
            if (slope < 0) {
                near = Math.max(near, -height / slope);
            } else if (slope > 0 || height > 0) {
                far = Math.min(far, -height / Math.abs(slope));
            }
        }
        return near > 0 && near <= far ? near : Double.POSITIVE_INFINITY;
    }
}
