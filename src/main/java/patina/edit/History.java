package patina.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * The named steps of one document, as an immutable value. A step holds the document's whole content, which costs little
 * because values share what they do not change.
 *
 * @param done how many steps are applied; the rest can be redone
 */
public record History<T>(T initial, PVector<Step<T>> steps, int done) {
    public record Step<T>(String name, T result) {}

    static <T> History<T> startingAt(T content) {
        return new History<>(content, TreePVector.empty(), 0);
    }

    public T current() {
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

    /** The position nearest to the present one whose content passes the test. */
    OptionalInt nearest(Predicate<T> test) {
        return IntStream.rangeClosed(0, steps.size())
                .flatMap(distance -> IntStream.of(done - distance, done + distance))
                .filter(position -> position >= 0
                        && position <= steps.size()
                        && test.test(at(position).current()))
                .findFirst();
    }

    History<T> then(Step<T> step) {
        return new History<>(initial, steps.subList(0, done).plus(step), done + 1);
    }

    /** The last step that is applied takes the place of the one before it. */
    History<T> joined() {
        return at(done - 2).then(steps.get(done - 1));
    }

    /** Every state replaced, from the first to the last. */
    History<T> map(UnaryOperator<T> change) {
        T first = change.apply(initial);
        List<Step<T>> changed = new ArrayList<>();
        steps.forEach(step -> changed.add(new Step<>(step.name(), change.apply(step.result()))));
        return new History<>(first, TreePVector.from(changed), done);
    }

    History<T> at(int position) {
        return new History<>(initial, steps, Math.max(0, Math.min(position, steps.size())));
    }
}
