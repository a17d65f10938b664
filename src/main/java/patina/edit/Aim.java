package patina.edit;

import java.util.Optional;
import patina.geometry.Ray;
import patina.geometry.Vec3;

/** Where the pointer points in the level: its ray, and the surface that it meets, if any. */
public record Aim(Ray ray, Optional<Hit> hit) {
    /** Metres along the ray. Ground further off than this is too near the horizon to be what is meant. */
    private static final double FARTHEST_GROUND = 60;

    private static final double OPEN_AIR_DISTANCE = 8;

    /** On the surface, else on the ground plane, else a little way ahead. */
    public Vec3 point() {
        double toGround = -ray.origin().y() / ray.direction().y();
        return ray.at(hit.map(Hit::distance)
                .orElse(toGround > 0 && toGround < FARTHEST_GROUND ? toGround : OPEN_AIR_DISTANCE));
    }
}
