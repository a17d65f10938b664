package patina.edit;

import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;
import patina.scene.Scene;

/**
 * A change that is ready to be previewed or recorded.
 *
 * @param name what the history calls it, such as "Assign rust to Truck"
 * @param created an actor that it adds, to be selected
 */
public record Edit(String name, Scene result, @Nullable ActorId created) {
    public Edit(String name, Scene result) {
        this(name, result, null);
    }
}
