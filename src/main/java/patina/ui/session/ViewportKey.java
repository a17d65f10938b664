package patina.ui.session;

import java.util.List;

/** The keys that the viewport takes itself. Each counts whatever modifiers are held, and is rebound as an action is. */
public enum ViewportKey {
    FORWARD("fly-forward", "Fly forward", "W"),
    BACK("fly-back", "Fly back", "S"),
    PORT("fly-left", "Fly left", "A"),
    STARBOARD("fly-right", "Fly right", "D"),
    SINK("fly-down", "Fly down", "Q"),
    RISE("fly-up", "Fly up", "E"),
    LEFT("nudge-left", "Nudge or slide left", "Left"),
    RIGHT("nudge-right", "Nudge or slide right", "Right"),
    UP("nudge-ahead", "Nudge ahead, or slide up", "Up"),
    DOWN("nudge-back", "Nudge back, or slide down", "Down"),
    PAGE_UP("nudge-up", "Nudge up, or turn the texture left", "PgUp"),
    PAGE_DOWN("nudge-down", "Nudge down, or turn the texture right", "PgDn"),
    NEXT("tool-next", "Next shape, or next side to keep", "Tab"),
    CONFIRM("tool-confirm", "Make the clip", "Enter"),
    REMOVE("tool-remove", "Remove the last clip point", "Backspace Delete");

    private final String id;
    private final String text;
    private final String usual;

    ViewportKey(String id, String text, String usual) {
        this.id = id;
        this.text = text;
        this.usual = usual;
    }

    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    public List<String> usualKeys() {
        return List.of(usual.split(" "));
    }

    /** Whether it counts while the right button is held. Each of the others is the tool key of its name. */
    public boolean flies() {
        return id.startsWith("fly-");
    }
}
