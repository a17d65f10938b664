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

    /** Changes one light of this actor, and if it is selected the lights of the other selected ones. */
    void changeLights(String verb, int index, UnaryOperator<Light> change) {
        List<ActorId> selected = session.document().selection().actors();
        if (selected.size() > 1 && selected.contains(id)) {
            session.apply(ActorEdits.changeLights(session.document().scene(), selected, verb, change));
        } else {
            change(verb, index, Light.class, change);
        }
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
        change(
                verb,
                actor -> actor.withComponent(
                        index, change.apply(type.cast(actor.components().get(index)))));
    }
}
