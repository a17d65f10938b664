package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import patina.scene.Camera;
import patina.scene.Light;

/** Puts lights and cameras on nodes. Both look along -Z, in glTF as in Patina. */
final class GlbLights {
    private static final String PUNCTUAL = "KHR_lights_punctual";
    /** Metres. With no far plane, the view is endless. */
    private static final float NEAR_PLANE = 0.05f;
    /** Radians. glTF wants the inner cone strictly within the outer, and that within a right angle. */
    private static final double LEAST_ANGLE = 1e-4;

    private GlbLights() {}

    static boolean shines(Light light) {
        return light.enabled() && (light.kind() == Light.Kind.DIRECTIONAL || (float) light.range() > 0);
    }

    /** Intensity carries over as it is: lux head on for a directional light, and candela, or lux at a metre, for others. */
    static void put(GlbFile file, ObjectNode node, String name, Light light) {
        ArrayNode lights = file.extension(file.root(), PUNCTUAL).withArrayProperty("lights");
        file.extension(node, PUNCTUAL).put("light", lights.size());
        ObjectNode json = GlbFile.named(name).put("type", light.kind().name().toLowerCase(Locale.ROOT));
        lights.add(json);
        double[] color = DoubleStream.of(
                        light.color().red(),
                        light.color().green(),
                        light.color().blue())
                .map(part -> Math.max(0, part))
                .toArray();
        double peak = Math.max(1, Arrays.stream(color).max().orElseThrow());
        GlbFile.put(json, "color", color[0] / peak, color[1] / peak, color[2] / peak);
        json.put("intensity", GlbFile.finite(Math.max(0, light.intensity()) * peak));
        if (light.kind() != Light.Kind.DIRECTIONAL) {
            json.put("range", (float) Math.min(light.range(), Float.MAX_VALUE));
        }
        if (light.kind() == Light.Kind.SPOT) {
            double outer = within(Math.toRadians(light.outerDegrees()), LEAST_ANGLE, Math.PI / 2 - 1e-6);
            json.putObject("spot")
                    .put("innerConeAngle", (float) within(Math.toRadians(light.innerDegrees()), 0, outer - LEAST_ANGLE))
                    .put("outerConeAngle", (float) outer);
        }
    }

    static void put(GlbFile file, ObjectNode node, String name, Camera camera) {
        ObjectNode json = GlbFile.named(name).put("type", "perspective");
        json.putObject("perspective")
                .put("yfov", (float) within(Math.toRadians(camera.fovYDegrees()), LEAST_ANGLE, Math.PI - LEAST_ANGLE))
                .put("znear", NEAR_PLANE);
        node.put("camera", file.add("cameras", json));
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
