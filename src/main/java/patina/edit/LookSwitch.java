package patina.edit;

import java.util.Locale;
import patina.scene.Environment;
import patina.scene.Scene;

/** The parts of a level's look that can be turned off without losing their settings. */
public enum LookSwitch {
    IMAGE("Environment Image"),
    EXPOSURE("Exposure"),
    FOG("Fog"),
    OCCLUSION("Ambient Occlusion"),
    BLOOM("Bloom"),
    LOCAL_SHADOWS("Point and Spot Shadows");

    private final String label;

    LookSwitch(String label) {
        this.label = label;
    }

    /** Such as {@code local-shadows}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String label() {
        return label;
    }

    /** False for the image until the level has one. */
    public boolean isAvailable(Environment environment) {
        return this != IMAGE || environment.image().texture() != null;
    }

    public boolean isOn(Environment environment) {
        return switch (this) {
            case IMAGE -> environment.image().shown().isPresent();
            case EXPOSURE -> environment.exposureEnabled();
            case FOG -> environment.fog().enabled();
            case OCCLUSION -> environment.occlusion().enabled();
            case BLOOM -> environment.bloom().enabled();
            case LOCAL_SHADOWS -> environment.localShadows();
        };
    }

    /** The edit that turns it the other way. */
    public Edit flipped(Scene scene) {
        Environment now = scene.environment();
        boolean on = !isOn(now);
        Environment changed =
                switch (this) {
                    case IMAGE -> now.withImage(now.image().withEnabled(on));
                    case EXPOSURE -> now.withExposure(on, now.exposure());
                    case FOG -> now.withFog(now.fog().withEnabled(on));
                    case OCCLUSION -> now.withOcclusion(now.occlusion().withEnabled(on));
                    case BLOOM -> now.withBloom(now.bloom().withEnabled(on));
                    case LOCAL_SHADOWS -> now.withLocalShadows(on);
                };
        return new Edit(flipName(now), scene.withEnvironment(changed));
    }

    /** Such as "Turn Fog On". */
    public String flipName(Environment environment) {
        return "Turn " + label + (isOn(environment) ? " Off" : " On");
    }
}
