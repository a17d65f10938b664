package patina.interchange.quake;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import patina.material.LinearColor;
import patina.scene.Environment;
import patina.scene.Properties;

/** The sky and the exposure of an imported level. */
final class Atmosphere {
    /** The sky's light stands in for all that would bounce in a compiler. */
    private static final double AMBIENT = 0.35;

    /** The albedo that the exposure brings the textures' average to. Quake's own are far darker. */
    private static final double WANTED_ALBEDO = 0.16;

    private static final LinearColor USUAL_SKY = new LinearColor(0.6, 0.72, 1);

    private Atmosphere() {}

    /** {@code faces} counts those of each paint, in the order of the map. */
    static Environment of(Properties world, Map<MapLevel.Paint, Integer> faces, boolean hasLights) {
        double stops = Math.max(0, Math.min(3.5, (Math.log(WANTED_ALBEDO) - meanLogAlbedo(faces)) / Math.log(2)));
        LinearColor sky = faces.keySet().stream()
                .filter(paint -> TextureNames.isSky(paint.texture().name()) && luminance(paint.average()) > 0)
                .findFirst()
                .map(MapLevel.Paint::average)
                .orElse(USUAL_SKY);
        double least = Keys.number(world, Keys.oneOf(world, "_minlight", "light"), 0) / 255;
        double ambient = hasLights ? Math.max(AMBIENT, Math.min(1, least)) : 1;
        // The exposure must not burn the sky out.
        double seen = Math.min(1, 0.7 / (ambient * Math.pow(2, stops)));
        return new Environment(
                tinted(sky, 0.8, 0.7 * seen),
                tinted(sky, 0.45, seen),
                tinted(sky, 0, 0.75),
                Numbers.rounded(ambient, 2),
                Numbers.rounded(stops, 1));
    }

    private static double meanLogAlbedo(Map<MapLevel.Paint, Integer> faces) {
        double sum = 0;
        int count = 0;
        for (Map.Entry<MapLevel.Paint, Integer> each : faces.entrySet()) {
            String name = each.getKey().texture().name();
            if (!TextureNames.isTool(name) && !TextureNames.isSky(name)) {
                sum += each.getValue()
                        * Math.log(Math.max(0.005, luminance(each.getKey().average())));
                count += each.getValue();
            }
        }
        return count == 0 ? Math.log(WANTED_ALBEDO) : sum / count;
    }

    private static LinearColor tinted(LinearColor hue, double part, double luminance) {
        DoubleUnaryOperator mixed =
                channel -> Numbers.rounded(luminance * (1 - part + part * Math.min(2.5, channel / luminance(hue))), 3);
        return new LinearColor(
                mixed.applyAsDouble(hue.red()), mixed.applyAsDouble(hue.green()), mixed.applyAsDouble(hue.blue()));
    }

    private static double luminance(LinearColor color) {
        return 0.2126 * color.red() + 0.7152 * color.green() + 0.0722 * color.blue();
    }
}
