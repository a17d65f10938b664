package patina.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import patina.edit.ActorEdits;
import patina.edit.Edit;
import patina.edit.TextureLock;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.ui.session.Session;

/** The actor that the inspector's controls were built for, and the way in which they follow and change it. */
final class Subject {
    private final Session session;
    private ActorId id;
    private final List<Consumer<Actor>> followers = new ArrayList<>();

    Subject(Session session, ActorId id) {
        this.session = session;
        this.id = id;
    }

    Session session() {
        return session;
    }

    ActorId id() {
        return id;
    }

    /** Hands the controls on to another actor, which must need the same ones. */
    void become(ActorId other) {
        id = other;
    }

    /** Has a control show the actor, now and after each change. */
    void follow(Consumer<Actor> follower) {
        followers.add(follower);
    }

    <T extends Component> void follow(int index, Class<T> type, Consumer<T> follower) {
        follow(actor -> follower.accept(type.cast(actor.components().get(index))));
    }

    void show(Actor actor) {
        followers.forEach(follower -> follower.accept(actor));
    }

    void change(String verb, UnaryOperator<Actor> change) {
        session.apply(ActorEdits.change(session.document().scene(), id, verb, change));
    }

    /** Of one light of this actor, or if it is among several selected ones, of the lights of them all. */
    Edit lightEdit(String verb, int index, UnaryOperator<Light> change) {
        List<ActorId> selected = session.document().selection().actors();
        Scene scene = session.document().scene();
        return selected.size() > 1 && selected.contains(id)
                ? ActorEdits.changeLights(scene, selected, verb, change)
                : ActorEdits.change(scene, id, verb, changing(index, Light.class, change));
    }

    /** Changes the transform, and with it those of the actors under this one. */
    void place(String verb, UnaryOperator<Transform> change) {
        Scene scene = session.document().scene();
        scene.actor(id)
                .ifPresent(actor -> session.apply(new Edit(
                        verb + " " + actor.name(),
                        TextureLock.applied(
                                session.toolSettings().get().textureLock(),
                                scene,
                                ActorEdits.placed(scene, actor, change.apply(actor.transform()))))));
    }

    <T extends Component> void change(String verb, int index, Class<T> type, UnaryOperator<T> change) {
        change(verb, changing(index, type, change));
    }

    private static <T extends Component> UnaryOperator<Actor> changing(
            int index, Class<T> type, UnaryOperator<T> change) {
        return actor -> actor.withComponent(
                index, change.apply(type.cast(actor.components().get(index))));
    }
}
