package patina.interchange.quake;

import java.util.function.UnaryOperator;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Properties;

/** What an import put into a hidden group is no child of its entity or group, and stays behind when that moves. */
final class Gathered {
    private static final String SEPARATOR = " in ";

    private Gathered() {}

    /** The actor, whose last component is its properties, with a note of where it and its owner are. */
    static Actor withPlaces(Actor actor, Actor owner) {
        return actor.withComponent(
                actor.components().size() - 1,
                Properties.of(actor).with(Keys.PLACES, placeOf(actor) + SEPARATOR + placeOf(owner)));
    }

    /** For a copy, or a member of a prefab, whose entity gets a new id too. */
    static Actor withOwnerRenamed(Actor actor, UnaryOperator<ActorId> renamed) {
        return actor.withComponents(actor.components().stream()
                .map(component -> component instanceof Properties own && own.has(Keys.OWNER)
                        ? own.with(
                                Keys.OWNER,
                                renamed.apply(ActorId.of(own.get(Keys.OWNER).orElseThrow()))
                                        .toString())
                        : component)
                .toList());
    }

    /** Whether it is where the import put it, and its owner is not. */
    static boolean stayedBehind(Actor actor, Actor owner) {
        String start = placeOf(actor) + SEPARATOR;
        return Properties.of(actor)
                .get(Keys.PLACES)
                .filter(places -> places.startsWith(start) && !places.equals(start + placeOf(owner)))
                .isPresent();
    }

    private static String placeOf(Actor actor) {
        return Numbers.format(actor.transform().translation(), 3) + " "
                + Numbers.format(actor.transform().rotationDegrees(), 1);
    }
}
