package patina.scene.file;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.asset.AssetRef;
import patina.asset.Decoder;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.LinearColor;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.SkyImage;

/**
 * A level's environment, and the colours of lights, to and from RON. An effect is on wherever it is written, unless it
 * says {@code enabled: false}, which keeps its settings.
 */
final class EnvironmentCodec {
    private EnvironmentCodec() {}

    static Environment decode(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(
                value,
                "zenith",
                "horizon",
                "ground",
                "sky_intensity",
                "exposure",
                "exposure_enabled",
                "image",
                "fog",
                "ambient_occlusion",
                "bloom",
                "local_shadows");
        Decoder<LinearColor> color = each -> color(in, each);
        Environment usual = Environment.DEFAULT;
        return new Environment(
                fields.get("zenith", color, usual.zenith()),
                fields.get("horizon", color, usual.horizon()),
                fields.get("ground", color, usual.ground()),
                fields.get("sky_intensity", notNegative(in), usual.skyIntensity()),
                fields.get("exposure", in.numberIn(-30, 30), usual.exposure()),
                fields.get("exposure_enabled", in::flag, usual.exposureEnabled()),
                fields.get("image", each -> image(in, each), usual.image()),
                fields.get("fog", each -> fog(in, each), usual.fog()),
                fields.get("ambient_occlusion", each -> occlusion(in, each), usual.occlusion()),
                fields.get("bloom", each -> bloom(in, each), usual.bloom()),
                fields.get("local_shadows", in::flag, usual.localShadows()));
    }

    private static SkyImage image(Reading in, RonValue value) throws FindingException {
        Fields fields = settings(in, value, "texture", "rotation_degrees", "intensity", "enabled");
        SkyImage usual = SkyImage.NONE;
        return new SkyImage(
                fields.get("enabled", in::flag, true),
                fields.find("texture", in::reference).orElse(null),
                fields.get("rotation_degrees", in::number, usual.rotationDegrees()),
                fields.get("intensity", notNegative(in), usual.intensity()));
    }

    private static Fog fog(Reading in, RonValue value) throws FindingException {
        Fields fields = settings(in, value, "mode", "color", "start", "end", "density", "haze", "enabled");
        Fog usual = Fog.OFF;
        Fog fog = new Fog(
                fields.get("enabled", in::flag, true),
                fields.get("mode", in.constant(Fog.Mode.class), usual.mode()),
                fields.get("color", each -> color(in, each), usual.color()),
                fields.get("start", notNegative(in), usual.start()),
                fields.get("end", notNegative(in), usual.end()),
                fields.get("density", notNegative(in), usual.density()),
                fields.get("haze", in.numberIn(0, 1), usual.haze()));
        if (fog.mode() == Fog.Mode.LINEAR && fog.end() < fog.start()) {
            in.report(Finding.warning(
                    Code.INVALID_VALUE,
                    in.placeOf(value),
                    "The fog's `end` is nearer than its `start`, so it stands as a wall at `start`. Raise `end`."));
        }
        return fog;
    }

    private static AmbientOcclusion occlusion(Reading in, RonValue value) throws FindingException {
        Fields fields = settings(in, value, "radius", "intensity", "enabled");
        AmbientOcclusion usual = AmbientOcclusion.OFF;
        return new AmbientOcclusion(
                fields.get("enabled", in::flag, true),
                fields.get(
                        "radius",
                        in.numberIn(AmbientOcclusion.LEAST_RADIUS, AmbientOcclusion.GREATEST_RADIUS),
                        usual.radius()),
                fields.get("intensity", in.numberIn(0, AmbientOcclusion.GREATEST_INTENSITY), usual.intensity()));
    }

    private static Bloom bloom(Reading in, RonValue value) throws FindingException {
        Fields fields = settings(in, value, "threshold", "intensity", "spread", "enabled");
        Bloom usual = Bloom.OFF;
        return new Bloom(
                fields.get("enabled", in::flag, true),
                fields.get("threshold", notNegative(in), usual.threshold()),
                fields.get("intensity", in.numberIn(0, 1), usual.intensity()),
                fields.get("spread", in.numberIn(0, 1), usual.spread()));
    }

    /** A bare word would pass for an empty struct, and then {@code fog: Off} would turn the fog on. */
    private static Fields settings(Reading in, RonValue value, String... known) throws FindingException {
        if (value instanceof RonValue.Ident || value instanceof RonValue.Bool) {
            throw in.invalid(
                    value,
                    "Expected settings in round brackets here. Write (" + known[0] + ": ...), or (enabled: false).");
        }
        return in.fields(value, known);
    }

    private static Decoder<Double> notNegative(Reading in) {
        return in.numberIn(0, Double.MAX_VALUE);
    }

    /** Takes a fourth number too, since material colours have one. */
    static LinearColor color(Reading in, RonValue value) throws FindingException {
        double[] rgb = in.numbers(value, 3, 4);
        if (Arrays.stream(rgb).anyMatch(channel -> channel < 0)) {
            throw in.invalid(value, "A colour cannot be negative. Write numbers of at least 0.");
        }
        return new LinearColor(rgb[0], rgb[1], rgb[2]);
    }

    /**
     * The effects that a save must not leave out when they are off, because they are written in a form of the user's own.
     * A patch would leave their comments or their brackets behind, and that turns an effect on.
     */
    static Set<String> effectsToKeep(AssetFile file, Environment read) {
        RonValue written = field(file.root(), "environment");
        RonValue encoded = encode(read, Set.of());
        return Stream.of("fog", "ambient_occlusion", "bloom")
                .filter(effect -> {
                    RonValue typed = field(written, effect);
                    RonValue own = field(encoded, effect);
                    return typed != null
                            && (own == null
                                    || !Ron.same(typed, own)
                                    || file.source()
                                            .text()
                                            .substring(
                                                    typed.span().start(),
                                                    typed.span().end())
                                            .contains("/"));
                })
                .collect(Collectors.toSet());
    }

    private static @Nullable RonValue field(@Nullable RonValue value, String name) {
        return Ron.given(value) instanceof RonValue.Struct struct ? struct.get(name) : null;
    }

    /** An effect that is off and at its defaults is left out, unless it is among the {@code kept}. */
    static RonValue.Struct encode(Environment environment, Set<String> kept) {
        boolean fog = kept.contains("fog") || !environment.fog().equals(Fog.OFF);
        boolean occlusion =
                kept.contains("ambient_occlusion") || !environment.occlusion().equals(AmbientOcclusion.OFF);
        boolean bloom = kept.contains("bloom") || !environment.bloom().equals(Bloom.OFF);
        return Ron.struct("")
                .field("zenith", encode(environment.zenith()))
                .field("horizon", encode(environment.horizon()))
                .field("ground", encode(environment.ground()))
                .field("sky_intensity", Ron.number(environment.skyIntensity()))
                .field("exposure", Ron.number(environment.exposure()))
                .unless("exposure_enabled", Ron.bool(environment.exposureEnabled()), Ron.bool(true))
                .unless("image", encode(environment.image()), encode(SkyImage.NONE))
                .optional("fog", fog ? encode(environment.fog()) : null)
                .optional("ambient_occlusion", occlusion ? encode(environment.occlusion()) : null)
                .optional("bloom", bloom ? encode(environment.bloom()) : null)
                .unless("local_shadows", Ron.bool(environment.localShadows()), Ron.bool(true))
                .build();
    }

    private static RonValue encode(SkyImage image) {
        AssetRef texture = image.texture();
        return switched(
                image.enabled(),
                Ron.struct("")
                        .optional("texture", texture == null ? null : Encode.reference(texture))
                        .unless("rotation_degrees", Ron.number(image.rotationDegrees()), Ron.number(0))
                        .field("intensity", Ron.number(image.intensity())));
    }

    private static RonValue encode(Fog fog) {
        return switched(
                fog.enabled(),
                Ron.struct("")
                        .field("mode", Encode.constant(fog.mode()))
                        .field("color", encode(fog.color()))
                        .unless("start", Ron.number(fog.start()), Ron.number(Fog.OFF.start()))
                        .unless("end", Ron.number(fog.end()), Ron.number(Fog.OFF.end()))
                        .unless("density", Ron.number(fog.density()), Ron.number(Fog.OFF.density()))
                        .unless("haze", Ron.number(fog.haze()), Ron.number(Fog.OFF.haze())));
    }

    private static RonValue encode(AmbientOcclusion occlusion) {
        return switched(
                occlusion.enabled(),
                Ron.struct("")
                        .field("radius", Ron.number(occlusion.radius()))
                        .field("intensity", Ron.number(occlusion.intensity())));
    }

    private static RonValue encode(Bloom bloom) {
        return switched(
                bloom.enabled(),
                Ron.struct("")
                        .field("threshold", Ron.number(bloom.threshold()))
                        .field("intensity", Ron.number(bloom.intensity()))
                        .field("spread", Ron.number(bloom.spread())));
    }

    private static RonValue switched(boolean enabled, Ron.StructBuilder settings) {
        return settings.unless("enabled", Ron.bool(enabled), Ron.bool(true)).build();
    }

    static RonValue encode(LinearColor color) {
        return Ron.numbers(color.red(), color.green(), color.blue());
    }
}
