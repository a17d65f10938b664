package patina.render.variant;

/**
 * What a level or a frame's quality adds to a pass. Each constant is a macro of the same name in the GLSL, and a program
 * that stands in for another may go without any.
 */
public enum Effect {
    SUN_SHADOW("Sun"),
    /** Several directional lights. A loop over just one would cost a software driver a fifteenth of its frame. */
    MORE_SUNS("Dirs"),
    /** Point or spot lights. Looking for none costs a software driver as much as finding one. */
    LOCAL_LIGHTS("Pts"),
    LOCAL_SHADOW("Lamp"),
    AMBIENT_OCCLUSION("Ao"),
    SKY_IMAGE("Sky"),
    FOG("Fog"),
    /** Shadows are filtered more cheaply. */
    DRAFT("Draft"),
    /** The base colour under a fixed light, in place of the level's. It compiles in a fraction of the time. */
    SKETCH("Sketch");

    private final String word;

    Effect(String word) {
        this.word = word;
    }

    /** What stands for it in a variant's key. */
    public String word() {
        return word;
    }
}
