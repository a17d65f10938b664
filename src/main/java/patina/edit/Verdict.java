package patina.edit;

/** Whether a drop or an assignment can be made, in the words that the user reads. */
public sealed interface Verdict {
    /**
     * The edit can be made.
     *
     * @param target the actor and its slot or face, or where a model will stand
     * @param effect what will happen there
     */
    record Accepted(String target, String effect, Edit edit) implements Verdict {}

    record Blocked(String reason) implements Verdict {}
}
