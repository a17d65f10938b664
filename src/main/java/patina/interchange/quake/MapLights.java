package patina.interchange.quake;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.scene.Light;
import patina.scene.Properties;

/**
 * Converts the settings of lights. A compiler's light fades by one of several laws and is stopped by walls; Patina's
 * follows the inverse square and is not. The two are matched at the distance of what the light shines on.
 */
final class MapLights {
    private static final String STRENGTH = "light";
    private static final String FADE = "wait";
    private static final String COLOR = "_color";
    private static final String CONE = "angle";
    private static final String MANGLE = "mangle";
    private static final String SUN = "_sunlight";
    private static final double USUAL_STRENGTH = 300;
    private static final double USUAL_CONE = 40;

    /** The irradiance of one step of a compiler's brightness. */
    private static final double STEP = Math.PI / 240;

    /** Units. Some laws never fade out. */
    private static final double LONGEST_REACH = 2048;

    /** The part of its reach at which a light is matched, when nothing is known of its room. */
    private static final double USUAL_PART = 0.4;

    /** A compiler softens the edge of a cone with bounced light. */
    private static final double SPILL = 1.6;

    /** Compilers default to straight down, which would leave every wall unlit. */
    private static final Heading USUAL_SUN = new Heading(215, -62, 0);

    private MapLights() {}

    static boolean isLight(Properties entity) {
        String name = Keys.classOf(entity);
        return name.equals("light") || name.startsWith("light_");
    }

    /** The texture whose faces shine in place of this light. */
    static Optional<String> surfaceOf(Properties entity) {
        return entity.get("_surface").filter(name -> isLight(entity)).map(TextureNames::folded);
    }

    /** Empty for a light that shines all round. */
    static Optional<Heading> heading(Properties entity) {
        return Heading.ofLight(entity, Keys.oneOf(entity, Keys.AIM, MANGLE));
    }

    static Light lightOf(Properties entity, MapSpace space) {
        double strength = strength(entity);
        boolean startsOff = entity.has("targetname") && ((long) Keys.number(entity, "spawnflags", 0) & 1) == 1;
        boolean enabled = strength > 0 && !startsOff && surfaceOf(entity).isEmpty();
        if (Keys.number(entity, "_sun", 0) != 0) {
            return sun(strength, color(entity, colorKey(entity)))
                    .withShadows(false)
                    .withEnabled(enabled);
        }
        double reach = reach(entity);
        double[] room = entity.get(Keys.ROOM)
                .flatMap(value -> Numbers.several(value, 2))
                .orElse(new double[] {USUAL_PART * reach, reach});
        double range = Math.max(1, Math.min(reach, room[1]));
        double matched = Math.max(0.2 * range, Math.min(room[0], 0.6 * range));
        double metres = matched / space.unitsPerMetre();
        double intensity = STEP * brightness(entity, matched) * metres * metres / fade(matched / range);
        Light light = Light.of(heading(entity).isPresent() ? Light.Kind.SPOT : Light.Kind.POINT)
                .withEnabled(enabled)
                .withColor(color(entity, colorKey(entity)))
                .withIntensity(significant(intensity))
                .withRange(Math.max(0.01, significant(range / space.unitsPerMetre())));
        double half = halfCone(entity);
        return light.kind() == Light.Kind.SPOT
                ? light.withCone(significant(half / SPILL), significant(Math.min(90, half * SPILL)))
                : light;
    }

    private static double halfCone(Properties entity) {
        double cone = Keys.number(entity, CONE, 0);
        return Math.min(90, (cone > 0 ? cone : USUAL_CONE) / 2);
    }

    private static double strength(Properties entity) {
        double stated = Keys.number(entity, Keys.oneOf(entity, STRENGTH, "_light"), 0);
        return stated == 0 ? USUAL_STRENGTH : stated;
    }

    private static double fadeRate(Properties entity) {
        double stated = Keys.number(entity, FADE, 0);
        return stated > 0 ? stated : 1;
    }

    /** Units at which the light is spent. */
    static double reach(Properties entity) {
        double strength = Math.abs(strength(entity));
        double unfaded =
                switch ((int) Keys.number(entity, "delay", 0)) {
                    case 1 -> 6 * strength;
                    case 2, 5 -> 32 * Math.sqrt(strength);
                    case 3, 4 -> LONGEST_REACH;
                    default -> strength;
                };
        return Math.max(1, Math.min(LONGEST_REACH, unfaded / fadeRate(entity)));
    }

    /** What a compiler gives at that many units, where 255 is the most that it shows. */
    private static double brightness(Properties entity, double units) {
        double strength = Math.abs(strength(entity));
        double steps = units * fadeRate(entity) / 128;
        double brightness =
                switch ((int) Keys.number(entity, "delay", 0)) {
                    case 1 -> strength / steps;
                    case 2 -> strength / (steps * steps);
                    case 3, 4 -> strength;
                    case 5 -> strength / ((steps + 1) * (steps + 1));
                    default -> strength - 128 * steps;
                };
        return Math.max(0, Math.min(brightness, 255));
    }

    /** What the renderer leaves of a light at that part of its range. */
    private static double fade(double part) {
        return Math.pow(1 - Math.pow(part, 4), 2);
    }

    private static String colorKey(Properties entity) {
        return Keys.oneOf(entity, COLOR, "color");
    }

    /** Written from 0 to 1 or from 0 to 255. Black means white. */
    static LinearColor color(Properties entity, String key) {
        Vec3 rgb =
                Keys.vector(entity, key).filter(stated -> stated.length() > 0).orElse(Vec3.ONE);
        double full = rgb.get(rgb.dominantAxis()) > 1 ? 255 : 1;
        DoubleUnaryOperator linear =
                value -> Numbers.rounded(LinearColor.decode(Math.max(0, Math.min(1, value / full))), 4);
        return new LinearColor(
                linear.applyAsDouble(rgb.x()), linear.applyAsDouble(rgb.y()), linear.applyAsDouble(rgb.z()));
    }

    private static Properties withColor(Properties entity, String key, LinearColor color) {
        DoubleUnaryOperator srgb = linear -> LinearColor.encode(Math.min(1, linear));
        Vec3 rgb = new Vec3(
                srgb.applyAsDouble(color.red()), srgb.applyAsDouble(color.green()), srgb.applyAsDouble(color.blue()));
        return color(entity, key).equals(color) ? entity : entity.with(key, Numbers.format(rgb, 5));
    }

    private static Light sun(double strength, LinearColor color) {
        return Light.of(Light.Kind.DIRECTIONAL).withColor(color).withIntensity(significant(STEP * Math.abs(strength)));
    }

    private static double significant(double number) {
        return new BigDecimal(number, new MathContext(4)).doubleValue();
    }

    /** The settings of a light that no map has given any, for the intensity and range that it has. */
    static Properties describing(Light light, MapSpace space) {
        Properties entity = Properties.EMPTY.with(Keys.CLASS, "light").with(Keys.ORIGIN, "0 0 0");
        if (light.kind() == Light.Kind.DIRECTIONAL) {
            return entity.with("_sun", "1").with(STRENGTH, positive(light.intensity() / STEP));
        }
        double reach = Math.min(LONGEST_REACH, light.range() * space.unitsPerMetre());
        double metres = USUAL_PART * reach / space.unitsPerMetre();
        double strength = light.intensity() * fade(USUAL_PART) / (STEP * metres * metres * (1 - USUAL_PART));
        return entity.with(STRENGTH, positive(strength)).with(FADE, positive(Math.max(strength, 1e-4) / reach));
    }

    /** Zero would mean the default. */
    private static String positive(double number) {
        return BigDecimal.valueOf(Math.max(1e-6, Math.min(1e8, number)))
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Changes only the keys that no longer describe the light. */
    static Properties following(Properties entity, Light light, Heading heading, MapSpace space) {
        Light stated = lightOf(entity, space);
        Properties result = withColor(entity, colorKey(entity), light.color());
        if (differ(light.intensity(), stated.intensity()) && stated.intensity() > 0) {
            result = result.with(
                    Keys.oneOf(entity, STRENGTH, "_light"),
                    positive(Math.abs(strength(entity)) * light.intensity() / stated.intensity()));
        }
        if (light.kind() != Light.Kind.DIRECTIONAL && differ(light.range(), stated.range())) {
            result = result.with(
                    FADE, positive(fadeRate(result) * reach(result) / (light.range() * space.unitsPerMetre())));
        }
        if (light.kind() == Light.Kind.POINT) {
            return result;
        }
        if (heading(entity).filter(heading::isLike).isEmpty()) {
            result = result.with(MANGLE, heading.forLight()).without(Keys.AIM);
        }
        return light.kind() == Light.Kind.SPOT
                        && (stated.kind() != Light.Kind.SPOT || differ(light.outerDegrees(), stated.outerDegrees()))
                ? result.with(CONE, positive(2 * light.outerDegrees() / SPILL))
                : result;
    }

    /** The entity with the strength and fading that another has. */
    static Properties withSettingsOf(Properties entity, Properties other) {
        Properties result = entity;
        for (String key : List.of(STRENGTH, "_light", FADE)) {
            Optional<String> value = other.get(key);
            result = value.isPresent() ? result.with(key, value.get()) : result.without(key);
        }
        return result;
    }

    private static boolean differ(double one, double other) {
        return Math.abs(one - other) > 1e-3 * Math.max(one, other);
    }

    static Optional<Light> sunOf(Properties world) {
        double strength = Keys.number(world, SUN, 0);
        return strength > 0 ? Optional.of(sun(strength, color(world, sunColorKey(world)))) : Optional.empty();
    }

    static Heading sunHeading(Properties world) {
        return Heading.ofLight(world, sunHeadingKey(world)).orElse(USUAL_SUN);
    }

    private static String sunHeadingKey(Properties world) {
        return Keys.oneOf(world, "_sunlight_mangle", "_sun_mangle");
    }

    private static String sunColorKey(Properties world) {
        return Keys.oneOf(world, "_sunlight_color", "_sun_color");
    }

    /** Changes only the keys of worldspawn that no longer describe the sun. */
    static Properties withSun(Properties world, Light sun, Heading heading) {
        Properties result = sunOf(world)
                        .filter(stated -> !differ(stated.intensity(), sun.intensity()))
                        .isPresent()
                ? world
                : world.with(SUN, positive(sun.intensity() / STEP));
        result = withColor(result, sunColorKey(world), sun.color());
        return sunHeading(world).isLike(heading) ? result : result.with(sunHeadingKey(world), heading.forLight());
    }

    static Properties withoutSun(Properties world) {
        return sunOf(world).isPresent() ? world.with(SUN, "0") : world;
    }
}
