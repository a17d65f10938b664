package patina.edit.tool;

import patina.edit.Edit;

/** What a gesture would do if it ended now. */
public sealed interface Outcome {
    Outcome NOTHING = new Nothing();

    /** The level stays as it is. */
    record Nothing() implements Outcome {}

    /** The edit is previewed, and recorded on release. The readout, such as "X 1.5 m", shows beside the pointer. */
    record Change(Edit edit, String readout) implements Outcome {}

    /** The level shows as it was. The reason shows beside the pointer and in the status bar. */
    record Refused(String reason) implements Outcome {}
}
