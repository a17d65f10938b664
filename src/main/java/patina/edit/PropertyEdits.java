package patina.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import patina.interchange.quake.MapEntities;
import patina.interchange.quake.MapSpace;
import patina.scene.Actor;
import patina.scene.Component;
import patina.scene.Properties;
import patina.scene.Scene;

/**
 * Edits one {@link Properties} component of an actor. A row is a place among the pairs that are shown.
 *
 * @param index of the component; past the end for an actor that has none yet
 */
public record PropertyEdits(Scene scene, Actor actor, int index) {
    /** As an export would write them: an origin follows its actor, and the keys of a light follow the light. */
    public List<Properties.Pair> shown() {
        return current().pairs().stream()
                .filter(pair -> !MapEntities.isPrivate(pair))
                .toList();
    }

    public Edit add(Properties.Pair pair) {
        return edit("Add " + pair.key() + " to ", all -> all.plus(pair));
    }

    public Edit set(int row, Properties.Pair pair) {
        return edit("Set " + pair.key() + " of ", all -> all.withPair(placeOf(row, all), pair));
    }

    public Edit remove(int row) {
        return edit("Remove " + shown().get(row).key() + " from ", all -> all.withoutPair(placeOf(row, all)));
    }

    private static int placeOf(int row, Properties all) {
        return IntStream.range(0, all.pairs().size())
                .filter(i -> !MapEntities.isPrivate(all.pairs().get(i)))
                .skip(row)
                .findFirst()
                .orElseThrow();
    }

    private Properties stored() {
        return index < actor.components().size() && actor.components().get(index) instanceof Properties own
                ? own
                : Properties.EMPTY;
    }

    private Properties current() {
        return stored().pairs().isEmpty()
                ? Properties.EMPTY
                : MapEntities.current(actor, stored(), scene, MapSpace.of(scene));
    }

    private Edit edit(String verb, UnaryOperator<Properties> change) {
        List<Component> components = new ArrayList<>(actor.components());
        if (index >= components.size()) {
            components.add(Properties.EMPTY);
        }
        Properties before = current();
        Properties after = change.apply(before);
        Actor edited =
                MapEntities.edited(actor.withComponents(components), index, before, after, scene, MapSpace.of(scene));
        // Surfaces are known by the index of their component, so only the last can go.
        boolean spent = after.pairs().isEmpty() && index == components.size() - 1;
        Scene result =
                scene.with(spent ? edited.withComponents(edited.components().subList(0, index)) : edited);
        return new Edit(verb + actor.name(), MapEntities.withSunOf(result, before, after));
    }
}
