package patina.render.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.render.stage.Body;

/**
 * Where a scene's triangles are, as one buffer for {@code trace/geometry.glsl}: blocks, their instances, and a tree over
 * those. It knows surfaces by number and no materials, so it outlives every edit of a look. Built on any thread.
 *
 * @param parts the texels, to be laid end to end
 */
record RayGeometry(List<int[]> parts, Layout layout) {
    /** Three rows of the matrix from the world, then the block's start, its root and the first surface. */
    private static final int INSTANCE_TEXELS = 4;
    /** A mesh whose copies have no more triangles than this joins the brushes, where rays find it sooner. */
    private static final int MERGED_TRIANGLES = 4096;

    /** A block in the world. {@code texel} and {@code blockTexel} are places in the buffer. */
    record Instance(int texel, int blockTexel, RayBlock.Facets facets, int firstSurface, Matrix4dc cofactors) {
        int texelOf(int triangle) {
            return blockTexel + facets.texel(triangle);
        }
    }

    /** What is still needed once the texels have gone to the GPU. */
    record Layout(int root, List<Instance> instances) {}

    private record Placed(RayBlock block, Matrix4dc toWorld, int firstSurface) {}

    /**
     * Surfaces are numbered in the order of the bodies.
     *
     * @param known the blocks of meshes from the last build, which this one updates
     * @param maxTexels what the driver's buffer holds
     */
    static RayGeometry of(List<Body> bodies, Map<Mesh, RayBlock> known, long maxTexels) throws Untraceable {
        Map<Mesh, Long> triangles = new HashMap<>();
        for (Body body : bodies) {
            if (body instanceof Body.OfMesh placed) {
                triangles.merge(placed.mesh(), (long) placed.mesh().triangleCount(), Long::sum);
            }
        }
        known.keySet().retainAll(triangles.keySet());
        TriangleSoup merged = new TriangleSoup();
        List<Placed> placed = new ArrayList<>();
        int surface = 0;
        for (Body body : bodies) {
            if (body instanceof Body.OfBrush brush) {
                merged.add(brush.brush(), brush.transform().matrix(), surface);
            } else if (body instanceof Body.OfMesh mesh) {
                if (triangles.getOrDefault(mesh.mesh(), 0L) <= MERGED_TRIANGLES || isFlattened(mesh.toWorld())) {
                    merged.add(mesh.mesh(), mesh.toWorld(), surface);
                } else {
                    placed.add(new Placed(
                            known.computeIfAbsent(mesh.mesh(), RayGeometry::blockOf), mesh.toWorld(), surface));
                }
            }
            surface += body.surfaces();
        }
        placed.add(new Placed(merged.build(), new Matrix4d(), 0));
        placed.removeIf(each -> each.block().root() == BoxTree.END);
        return join(placed, maxTexels);
    }

    /** A ray cannot be taken into the space of such a matrix. */
    private static boolean isFlattened(Matrix4dc toWorld) {
        Vector3d scale = toWorld.getScale(new Vector3d());
        return !(Math.abs(toWorld.determinant3x3()) > 1e-6 * Math.pow(scale.length(), 3))
                || !new Matrix4f(toWorld).isFinite();
    }

    private static RayBlock blockOf(Mesh mesh) {
        TriangleSoup soup = new TriangleSoup();
        soup.add(mesh, new Matrix4d(), 0);
        return soup.build();
    }

    private static RayGeometry join(List<Placed> placed, long maxTexels) throws Untraceable {
        int instanceTexels = INSTANCE_TEXELS * placed.size();
        BoxTree tree = new BoxTree(
                boxes(placed), 1, instanceTexels, (first, size) -> BoxTree.leaf(INSTANCE_TEXELS * first, 0));
        List<int[]> parts = new ArrayList<>(List.of(tree.nodes()));
        long end = (long) instanceTexels + parts.get(0).length / 4;
        IdentityHashMap<RayBlock, Integer> starts = new IdentityHashMap<>();
        List<Instance> instances = new ArrayList<>();
        Texels records = new Texels();
        for (int index : tree.order) {
            Placed each = placed.get(index);
            RayBlock block = each.block();
            int start = starts.getOrDefault(block, (int) end);
            if (starts.putIfAbsent(block, start) == null) {
                parts.addAll(block.parts());
                end += block.texels();
            }
            if (end > maxTexels) {
                throw new Untraceable("The level's triangles need more than the " + ((16 * maxTexels) >> 20)
                        + " MiB that one buffer of this driver holds. Hide a part of the level.");
            }
            instances.add(new Instance(
                    records.count(),
                    start,
                    block.facets(),
                    each.firstSurface(),
                    each.toWorld().cofactor3x3(new Matrix4d())));
            Matrix4d toLocal = each.toWorld().invertAffine(new Matrix4d());
            for (int row = 0; row < 3; row++) {
                records.add(toLocal.get(0, row), toLocal.get(1, row), toLocal.get(2, row), toLocal.get(3, row));
            }
            records.addInts(start, block.root(), each.firstSurface(), 0);
        }
        parts.add(0, records.toArray());
        return new RayGeometry(parts, new Layout(tree.root, instances));
    }

    private static float[] boxes(List<Placed> placed) {
        float[] boxes = new float[6 * placed.size()];
        for (int i = 0; i < placed.size(); i++) {
            Aabb box = placed.get(i).block().bounds().transformed(placed.get(i).toWorld());
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * i + axis] = Math.nextDown((float) box.min().get(axis));
                boxes[6 * i + 3 + axis] = Math.nextUp((float) box.max().get(axis));
            }
        }
        return boxes;
    }
}
