package patina.edit.tool;

/**
 * A key press.
 *
 * @param name as JavaFX's {@code KeyCode} spells it, such as ENTER, TAB, LEFT, PAGE_UP or A
 * @param lens the view that has the focus, which says what left and up mean
 */
public record Key(String name, Modifiers modifiers, Lens lens) {}
