package patina.scene;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One actor that differs between two scenes. It was added if {@code before} is null, removed if {@code after} is. */
public record ActorChange(@Nullable Actor before, @Nullable Actor after) {
    public ActorId id() {
        return Objects.requireNonNull(after != null ? after : before).id();
    }
}
