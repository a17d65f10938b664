package patina.scene;

import java.util.Arrays;
import patina.asset.Decoder;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.material.LinearColor;
import patina.ron.Ron;
import patina.ron.RonValue;

/** A level's environment, and the colours of lights, to and from RON. */
final class EnvironmentCodec {
    private EnvironmentCodec() {}

    static Environment decode(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "zenith", "horizon", "ground", "sky_intensity", "exposure");
        Decoder<LinearColor> color = each -> color(in, each);
        Environment usual = Environment.DEFAULT;
        return new Environment(
                fields.get("zenith", color, usual.zenith()),
                fields.get("horizon", color, usual.horizon()),
                fields.get("ground", color, usual.ground()),
                fields.get("sky_intensity", in.numberIn(0, Double.MAX_VALUE), usual.skyIntensity()),
                fields.get("exposure", in.numberIn(-30, 30), usual.exposure()));
    }

    /** Takes a fourth number too, since material colours have one. */
    static LinearColor color(Reading in, RonValue value) throws FindingException {
        double[] rgb = in.numbers(value, 3, 4);
        if (Arrays.stream(rgb).anyMatch(channel -> channel < 0)) {
            throw in.invalid(value, "A colour cannot be negative. Write numbers of at least 0.");
        }
        return new LinearColor(rgb[0], rgb[1], rgb[2]);
    }

    static RonValue encode(Environment environment) {
        return Ron.struct("")
                .field("zenith", encode(environment.zenith()))
                .field("horizon", encode(environment.horizon()))
                .field("ground", encode(environment.ground()))
                .field("sky_intensity", Ron.number(environment.skyIntensity()))
                .field("exposure", Ron.number(environment.exposure()))
                .build();
    }

    static RonValue encode(LinearColor color) {
        return Ron.numbers(color.red(), color.green(), color.blue());
    }
}
