package patina.edit;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.project.Problem;
import patina.project.upkeep.Repair;
import patina.project.upkeep.Repairs;
import patina.scene.Scene;

/**
 * What a button beside a problem does about it.
 *
 * @param repair mends the files
 * @param inScene the same as an edit, which is what an open level or prefab takes; null where only the text is at fault
 */
public record Fix(String label, Repair repair, @Nullable UnaryOperator<Scene> inScene) {
    static Fix ofFiles(String label, Repair repair) {
        return new Fix(label, repair, null);
    }

    static Fix ofScene(String label, Problem problem, UnaryOperator<Scene> change) {
        return new Fix(label, Repairs.inScene(problem.file(), change), change);
    }

    /** Empty where the fault is not in the scene. */
    public Optional<Edit> editOf(Scene scene) {
        return Optional.ofNullable(inScene)
                .map(change -> change.apply(scene))
                .filter(result -> !result.equals(scene))
                .map(result -> new Edit(label, result));
    }
}
