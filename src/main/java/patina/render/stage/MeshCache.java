package patina.render.stage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import patina.geometry.Mesh;
import patina.model.Deformation;
import patina.render.gl.Counters;
import patina.render.gl.StreamBuffer;

/** The meshes that any view shows, counted by user. Render thread. */
public final class MeshCache {
    private final Map<GpuMesh.Key, GpuMesh> meshes = new HashMap<>();
    private final Set<GpuMesh> released = new HashSet<>();
    /** By the mesh at rest, so that every frame of a morph shares them. */
    private final Map<Mesh, Tangents> tangents = new WeakHashMap<>();

    /** Where every mesh finds the instances of the call that draws it. */
    private final StreamBuffer instances;

    private final Counters counters;

    public MeshCache(Counters counters) {
        this.counters = counters;
        instances = new StreamBuffer(counters);
    }

    GpuMesh acquire(Mesh mesh, Deformation skinning) {
        return acquire(mesh, mesh, skinning);
    }

    /** {@code atRest} is the mesh before its morph targets moved it. */
    GpuMesh acquire(Mesh mesh, Mesh atRest, Deformation skinning) {
        GpuMesh uploaded = meshes.computeIfAbsent(
                new GpuMesh.Key(mesh, skinning),
                key -> new GpuMesh(key, () -> tangents.computeIfAbsent(atRest, Tangents::new), instances, counters));
        uploaded.users++;
        return uploaded;
    }

    void release(GpuMesh mesh) {
        if (--mesh.users == 0) {
            released.add(mesh);
        }
    }

    /** Frees what has no user. Until then, a mesh that one actor lets go and another takes up is not uploaded again. */
    void trim() {
        for (GpuMesh mesh : released) {
            if (mesh.users == 0) {
                meshes.remove(mesh.key);
                mesh.close();
            }
        }
        released.clear();
    }
}
