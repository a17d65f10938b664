package patina.render.variant;

/** What a level or a frame's quality adds to a pass. Each constant is a macro of the same name in the GLSL. */
public enum Effect {
    SUN_SHADOW("Sun", true),
    /** Point or spot lights. Looking for none costs a software driver as much as finding one. */
    LOCAL_LIGHTS("Pts", true),
    LOCAL_SHADOW("Lamp", true),
    AMBIENT_OCCLUSION("Ao", true),
    SKY_IMAGE("Sky", true),
    FOG("Fog", true),
    /** Shadows are filtered more cheaply. */
    DRAFT("Draft", true),
    /** The base colour under a fixed light, in place of the level's. It compiles in a fraction of the time. */
    SKETCH("Sketch", true);

    private final String word;
    private final boolean optional;

    Effect(String word, boolean optional) {
        this.word = word;
        this.optional = optional;
    }

    /** What stands for it in a variant's key. */
    public String word() {
        return word;
    }

    /** Whether a program that stands in for another may go without it. */
    public boolean isOptional() {
        return optional;
    }
}
