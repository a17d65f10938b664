package patina.edit;

import java.util.Optional;
import org.pcollections.PVector;
import org.pcollections.TreePVector;
import patina.scene.Scene;

/**
 * The named steps of one document, as an immutable value. A step holds the whole scene, which costs little because
 * scenes share what they do not change.
 *
 * @param done how many steps are applied; the rest can be redone
 */
public record History(Scene initial, PVector<Step> steps, int done) {
    public record Step(String name, Scene result) {}

    static History startingAt(Scene scene) {
        return new History(scene, TreePVector.empty(), 0);
    }

    public Scene current() {
        return done == 0 ? initial : steps.get(done - 1).result();
    }

    public Optional<String> undoName() {
        return done == 0 ? Optional.empty() : Optional.of(steps.get(done - 1).name());
    }

    public Optional<String> redoName() {
        return done == steps.size()
                ? Optional.empty()
                : Optional.of(steps.get(done).name());
    }

    History then(Step step) {
        return new History(initial, steps.subList(0, done).plus(step), done + 1);
    }

    History at(int position) {
        return new History(initial, steps, Math.max(0, Math.min(position, steps.size())));
    }
}
