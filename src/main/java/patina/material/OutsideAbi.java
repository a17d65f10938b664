package patina.material;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.ron.RonValue;

/** What other engines let a shader ask for and Surface ABI v1 does not, known by the words that people ask with. */
enum OutsideAbi {
    BLENDING(
            "Blending",
            "Use `alpha: Cutout` in the material's render state, or with a stock shader `alpha: Blend`.",
            "blend|blending|blendmode|alphablend|alphamode|transparent|transparency|translucent|add|additive|multiply|premultiplied"),
    REFRACTION(
            "Refraction",
            "Suggest glass with a low roughness and a high reflectance.",
            "refract|refractive|refraction(mode|type|index)?|ior|indexofrefraction|(specular)?transmission|transmissive"),
    DISPLACEMENT(
            "Vertex displacement",
            "Shape the mesh itself, or set `normal_ts` for fine relief.",
            "vertex(shader|evaluator|offset|displacement)?|displace|displacement(map|scale)?|worldpositionoffset|tessellation");

    private final String label;
    private final String remedy;
    private final Pattern words;

    OutsideAbi(String label, String remedy, String words) {
        this.label = label;
        this.remedy = remedy;
        this.words = Pattern.compile(words);
    }

    /** In any letter case, with or without underscores. */
    static Optional<Finding> askedBy(String word, Supplier<Place> place) {
        String plain = word.replace("_", "").toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(feature -> feature.words.matcher(plain).matches())
                .findFirst()
                .map(feature -> Finding.warning(
                        Code.OUTSIDE_ABI,
                        place.get(),
                        feature.label + " is outside Surface ABI v1, so `" + word + "` is kept but has no effect. "
                                + feature.remedy));
    }

    /** Reports a value that is such a word, and says whether it was. */
    static boolean report(Reading in, RonValue value) {
        Optional<Finding> asked = askedBy(Reading.wordOf(value), () -> in.placeOf(value));
        asked.ifPresent(in::report);
        return asked.isPresent();
    }

    /** As {@link Reading#fields}, with this finding in place of an unknown field's where it fits. */
    static Fields fields(Reading in, RonValue value, String... known) throws FindingException {
        if (!(value instanceof RonValue.Struct struct)) {
            return in.fields(value, known);
        }
        List<RonValue.Entry> rest = new ArrayList<>();
        for (RonValue.Entry field : struct.fields()) {
            if (Arrays.asList(known).contains(Reading.nameOf(field.key())) || !report(in, field.key())) {
                rest.add(field);
            }
        }
        return in.fields(new RonValue.Struct(struct.name(), rest, struct.span()), known);
    }
}
