package patina.render.stage;

import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Light;
import patina.scene.Transform;

/** An enabled light in world space. {@code direction} is where it shines, at length 1. */
public record PlacedLight(Light light, Vec3 position, Vec3 direction) {
    public static PlacedLight of(Light light, Transform transform) {
        Vec3 direction = Vec3.Z.times(-1).transformedAsDirection(Viewpoint.rotation(transform.rotationDegrees()));
        return new PlacedLight(light, transform.translation(), direction);
    }

    /** A spot's fade as a linear function of the direction to the light, as {@code falloff.glsl} takes it. */
    public record Cone(Vec3 slope, double offset) {}

    /** Any other light is 1 everywhere. */
    public Cone cone() {
        if (light.kind() != Light.Kind.SPOT) {
            return new Cone(Vec3.ZERO, 1);
        }
        double outer = Math.cos(Math.toRadians(light.outerDegrees()));
        double scale = 1 / Math.max(1e-4, Math.cos(Math.toRadians(light.innerDegrees())) - outer);
        return new Cone(direction.times(-scale), -outer * scale);
    }

    /** Colour times intensity. */
    public Vec3 power() {
        return new Vec3(
                        light.color().red(),
                        light.color().green(),
                        light.color().blue())
                .times(light.intensity());
    }
}
