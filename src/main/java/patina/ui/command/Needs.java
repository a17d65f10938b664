package patina.ui.command;

/** What the palette says of an action that waits for a selection. */
final class Needs {
    static final String ACTOR = "Select an actor first.";
    static final String SELECTION = "Select an actor or a face first.";
    static final String ASSET = "Select an asset in the dock first.";
    static final String MATERIAL = "Select one material in the dock first.";

    private Needs() {}
}
