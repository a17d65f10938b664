package patina.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/**
 * The selected actors, oldest first.
 *
 * @param surface the surface by which the newest was picked, if it was picked by one
 */
public record Selection(List<ActorId> actors, @Nullable SurfaceId surface) {
    public static final Selection NONE = new Selection(List.of(), null);

    public Selection {
        actors = List.copyOf(actors);
    }

    public static Selection of(ActorId actor) {
        return new Selection(List.of(actor), null);
    }

    public static Selection of(SurfaceId surface) {
        return new Selection(List.of(surface.actor()), surface);
    }

    /** The actor that the inspector shows. */
    public Optional<ActorId> lead() {
        return actors.isEmpty() ? Optional.empty() : Optional.of(actors.get(actors.size() - 1));
    }

    public Selection toggling(ActorId actor) {
        List<ActorId> toggled = new ArrayList<>(actors);
        if (!toggled.remove(actor)) {
            toggled.add(actor);
        }
        return new Selection(toggled, null);
    }

    Selection within(Scene scene) {
        List<ActorId> present =
                actors.stream().filter(id -> scene.actor(id).isPresent()).toList();
        return present.size() == actors.size() ? this : new Selection(present, null);
    }
}
