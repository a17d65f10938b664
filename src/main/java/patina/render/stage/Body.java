package patina.render.stage;

import org.joml.Matrix4dc;
import patina.geometry.Mesh;
import patina.scene.Brush;
import patina.scene.Transform;

/** The triangles of one piece, for rays. Immutable, so that a tree can be built over it on another thread. */
public sealed interface Body {
    int surfaces();

    /** Only the planes and UVs of the faces count; their looks may be out of date. */
    record OfBrush(Brush brush, Transform transform) implements Body {
        @Override
        public int surfaces() {
            return brush.faces().size();
        }
    }

    record OfMesh(Mesh mesh, Matrix4dc toWorld) implements Body {
        @Override
        public int surfaces() {
            return 1;
        }
    }
}
