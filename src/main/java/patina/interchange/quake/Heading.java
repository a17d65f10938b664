package patina.interchange.quake;

import java.util.Optional;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Properties;
import patina.scene.Transform;

/**
 * Which way an entity looks, in degrees.
 *
 * @param yaw counter-clockwise from the map's +X
 * @param pitch upwards
 */
record Heading(double yaw, double pitch, double roll) {
    private static final String ANGLE = "angle";
    private static final String MANGLE = "mangle";

    static Heading along(Vec3 inMap) {
        return new Heading(
                Math.toDegrees(Math.atan2(inMap.y(), inMap.x())),
                Math.toDegrees(Math.atan2(inMap.z(), Math.hypot(inMap.x(), inMap.y()))),
                0);
    }

    static Heading of(Transform transform) {
        Vec3 degrees = transform.rotationDegrees();
        return new Heading(degrees.y() + 90, degrees.x(), -degrees.z());
    }

    /** Lights write yaw first, and pitch upwards. */
    static Optional<Heading> ofLight(Properties entity, String key) {
        return Keys.vector(entity, key).map(angles -> new Heading(angles.x(), angles.y(), angles.z()));
    }

    /** Other entities write pitch first and downwards, or a yaw alone, for which -1 is up and -2 down. */
    static Heading ofEntity(Properties entity) {
        double angle = Keys.number(entity, ANGLE, 0);
        return Keys.vector(entity, Keys.oneOf(entity, MANGLE, "angles"))
                .map(angles -> new Heading(angles.y(), -angles.x(), angles.z()))
                .orElse(
                        angle == -1 || angle == -2
                                ? new Heading(0, angle == -1 ? 90 : -90, 0)
                                : new Heading(angle, 0, 0));
    }

    static boolean isStatedIn(Properties entity) {
        return entity.has(Keys.oneOf(entity, ANGLE, MANGLE, "angles"));
    }

    Vec3 rotationDegrees() {
        return new Vec3(pitch, yaw - 90, -roll);
    }

    /** In the level. */
    Vec3 forward() {
        return Vec3.Z.times(-1).transformedAsDirection(Viewpoint.rotation(rotationDegrees()));
    }

    boolean isLike(Heading other) {
        return Viewpoint.rotation(rotationDegrees()).equals(Viewpoint.rotation(other.rotationDegrees()), 1e-5);
    }

    String forLight() {
        return Numbers.format(new Vec3(positiveYaw(), pitch, roll), 4);
    }

    /** In the key that the entity uses, or else in the plainest that will do. A player start has a yaw only. */
    Properties writtenTo(Properties entity) {
        String angles = Numbers.format(new Vec3(-pitch, positiveYaw(), roll), 4);
        if (entity.has(MANGLE) || entity.has("angles")) {
            return entity.with(Keys.oneOf(entity, MANGLE, "angles"), angles);
        }
        return Math.hypot(pitch, roll) < 1e-4 || Keys.classOf(entity).startsWith("info_player_")
                ? entity.with(ANGLE, Numbers.format(positiveYaw(), 4))
                : entity.with("angles", angles);
    }

    /** For an entity that moves or pushes this way, which has no use for a roll. */
    Properties writtenAsDirection(Properties entity) {
        if (forward().minus(ofEntity(entity).forward()).length() < 1e-5) {
            return entity;
        }
        boolean upright = Math.abs(forward().y()) > 1 - 1e-9;
        return upright && !entity.has(MANGLE) && !entity.has("angles")
                ? entity.with(ANGLE, forward().y() > 0 ? "-1" : "-2")
                : along(MapSpace.mapDirection(forward())).writtenTo(entity);
    }

    private double positiveYaw() {
        return yaw - 360 * Math.floor(yaw / 360);
    }
}
