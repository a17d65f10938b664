package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.scene.Surfaced;

/** One brush, primitive or draw, placed in the world, with a material row for each of its surfaces. */
abstract class Piece {
    final Aabb bounds;
    final List<MaterialRow> rows = new ArrayList<>(1);

    @Nullable
    Chunk chunk;

    Piece(Aabb bounds) {
        this.bounds = bounds;
    }

    /** The part that names each surface, as a {@link SurfaceId} has it. */
    abstract List<String> parts();

    /** What each surface names now, in a component that has the geometry of the one that this piece was made from. */
    abstract List<MaterialKey> materials(Surfaced component);
}
