package patina.ui.viewport;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;
import patina.ui.session.LevelState;

/** The drawn actors that have the selection's outline. It is worked out once per change of the level, and not per frame. */
final class Outlined {
    private @Nullable LevelState state;
    private Set<ActorId> actors = Set.of();

    /** The selected actors, all that is under them, and the members of the prefabs among those. */
    Set<ActorId> in(LevelState now) {
        if (!now.equals(state)) {
            state = now;
            actors = Set.copyOf(now.level()
                    .expanded()
                    .drawn(now.scene()
                            .hierarchy()
                            .withDescendants(now.selection().actors())));
        }
        return actors;
    }
}
