package patina.edit;

import java.util.Optional;
import patina.edit.pick.Hit;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;

/**
 * Where the pointer points in the level: its ray, and the surface that it meets, if any.
 *
 * @param parallel whether the ray is one of an orthographic view, which starts far outside the level
 */
public record Aim(Ray ray, Optional<Hit> hit, boolean parallel) {
    /** Metres along the ray. Ground further off than this is too near the horizon to be what is meant. */
    private static final double FARTHEST_GROUND = 60;

    private static final double OPEN_AIR_DISTANCE = 8;

    public Aim(Ray ray, Optional<Hit> hit) {
        this(ray, hit, false);
    }

    public Aim seenFrom(Viewpoint viewpoint) {
        return new Aim(ray, hit, viewpoint.isOrthographic());
    }

    /** On the surface, else on the grid's plane, else a little way ahead. */
    public Vec3 point() {
        if (parallel && hit.isEmpty()) {
            return ray.at(-ray.origin().dot(ray.direction()));
        }
        double toGround = -ray.origin().y() / ray.direction().y();
        return ray.at(hit.map(Hit::distance)
                .orElse(toGround > 0 && toGround < FARTHEST_GROUND ? toGround : OPEN_AIR_DISTANCE));
    }
}
