package patina.edit.brush;

import java.util.List;
import patina.edit.Selection;
import patina.edit.tool.Outcome;
import patina.edit.tool.Workbench;
import patina.scene.ActorId;

/**
 * A change to brushes, or its refusal.
 *
 * @param pieces the actors that hold what is left of the brushes
 */
public record BrushEdit(Outcome outcome, List<ActorId> pieces) {
    static BrushEdit refused(String reason) {
        return new BrushEdit(new Outcome.Refused(reason), List.of());
    }

    /** Records it as one step and selects the pieces, or says why not. */
    public void recordIn(Workbench bench) {
        bench.record(outcome);
        if (outcome instanceof Outcome.Change change) {
            bench.document().select(new Selection(pieces, null));
            bench.say(change.edit().name() + ": " + change.readout());
        }
    }
}
