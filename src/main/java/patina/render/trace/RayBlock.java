package patina.render.trace;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import patina.geometry.Aabb;
import patina.geometry.Vec3;

/**
 * Triangles with their vertices and their tree. Its links count from its own start, so it can lie anywhere in the
 * buffer. Nobody writes to the arrays.
 *
 * @param parts the texels, to be laid end to end
 */
record RayBlock(List<int[]> parts, int root, Aabb bounds, Facets facets) {
    /** What is still known of the triangles once the texels have gone to the GPU. */
    static final class Facets {
        private final int firstTexel;
        private final int[] surfaces;
        /** For each triangle, a vector along its normal that is as long as its area. */
        private final float[] areas;

        private final boolean oneSurface;

        Facets(int firstTexel, int[] surfaces, float[] areas) {
            this.firstTexel = firstTexel;
            this.surfaces = surfaces;
            this.areas = areas;
            oneSurface = IntStream.of(surfaces).allMatch(surface -> surface == surfaces[0]);
        }

        boolean hasOneSurface() {
            return oneSurface;
        }

        int count() {
            return surfaces.length;
        }

        int texel(int triangle) {
            return firstTexel + TriangleSoup.TRIANGLE_TEXELS * triangle;
        }

        int surface(int triangle) {
            return surfaces[triangle];
        }

        /** Square metres, given the cofactors of the matrix that places the block. */
        double area(int triangle, Matrix4dc cofactors) {
            return new Vec3(areas[3 * triangle], areas[3 * triangle + 1], areas[3 * triangle + 2])
                    .transformedAsDirection(cofactors)
                    .length();
        }
    }

    long texels() {
        return parts.stream().mapToLong(part -> part.length / 4).sum();
    }
}
