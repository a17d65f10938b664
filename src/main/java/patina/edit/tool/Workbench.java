package patina.edit.tool;

import java.util.List;
import java.util.Optional;
import patina.edit.Aim;
import patina.edit.LevelDocument;
import patina.edit.pick.Hit;
import patina.geometry.Ray;
import patina.project.Catalog;
import patina.scene.Playheads;

/** What tools work on. Every answer is of this moment, so a tool asks again and keeps none. */
public interface Workbench {
    LevelDocument document();

    Catalog catalog();

    Playheads playheads();

    ToolSettings settings();

    /** Picks in the level as it is recorded, blind to any preview. */
    Aim aim(Ray ray);

    /** Where the ray first meets each actor on its way, nearest first. */
    List<Hit> pierce(Ray ray);

    /** Puts words in the status bar. */
    void say(String message);

    /** Records a change as one step and names it in the status bar, or says there why it is refused. */
    default void record(Outcome outcome) {
        if (outcome instanceof Outcome.Change change) {
            Optional<String> refusal = document().refusalOf(change.edit().result());
            boolean changes = !change.edit().result().equals(document().scene());
            document().apply(change.edit());
            if (changes) {
                say(refusal.orElse(change.edit().name()));
            }
        } else if (outcome instanceof Outcome.Refused refused) {
            say(refused.reason());
        }
    }
}
