package patina.render.stage;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What all the triangles of one draw call have in common. A stage has one object for each, so a frame compares none. */
final class Bin {
    /** {@code mesh} is null for merged faces. */
    record Key(
            MaterialState state,
            @Nullable GpuMesh mesh,
            @Nullable Joints joints,
            boolean mirrored) {
        static Key ofFaces(MaterialState state) {
            return new Key(state, null, null, false);
        }
    }

    /** The bins that some run still has. Render thread. */
    static final class Shelf {
        private final Map<Key, WeakReference<Bin>> bins = new WeakHashMap<>();

        Bin of(Key key) {
            WeakReference<Bin> known = bins.get(key);
            Bin bin = known == null ? null : known.get();
            if (bin == null) {
                bin = new Bin(key);
                bins.remove(key);
                bins.put(key, new WeakReference<>(bin));
            }
            return bin;
        }
    }

    final Key key;
    final Shading shading;
    final boolean blends;
    /** Whether it hides all that is behind it, whatever its textures are. */
    final boolean solid;

    private Bin(Key key) {
        this.key = key;
        shading = key.mesh() == null
                ? key.state().on(Features.OF_BRUSH)
                : key.mesh().preparedFor(key.state());
        blends = key.state().blends();
        solid = !blends && !key.state().cutsOut();
    }
}
