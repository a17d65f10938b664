package patina.edit.tool;

/** What a key means to tools, whichever key the user has bound to it. */
public enum ToolKey {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    PAGE_UP,
    PAGE_DOWN,
    NEXT,
    CONFIRM,
    REMOVE;

    /** Whether it moves something: the arrows and the page keys do. */
    public boolean nudges() {
        return compareTo(PAGE_DOWN) <= 0;
    }
}
