package patina.edit.tool;

/** The modifier keys that are held. {@code control} is Cmd on macOS. */
public record Modifiers(boolean shift, boolean control, boolean alt) {
    public static final Modifiers NONE = new Modifiers(false, false, false);
    public static final Modifiers SHIFT = new Modifiers(true, false, false);
    public static final Modifiers CONTROL = new Modifiers(false, true, false);
    public static final Modifiers ALT = new Modifiers(false, false, true);

    public Modifiers and(Modifiers other) {
        return new Modifiers(shift || other.shift, control || other.control, alt || other.alt);
    }
}
