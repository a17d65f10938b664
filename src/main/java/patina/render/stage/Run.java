package patina.render.stage;

import patina.geometry.Aabb;
import patina.geometry.Vec3;

/** The part of one chunk that is in one bin. */
sealed interface Run {
    Bin bin();

    Aabb bounds();

    /** What it is sorted by if it blends, and so is a single face or instance. */
    default Vec3 middle() {
        return bounds().centre();
    }

    /** {@code firstIndex} is where its indices start in the {@link FaceStore}. */
    record OfFaces(Bin bin, FaceGroup faces, int firstIndex, int indexCount) implements Run {
        @Override
        public Aabb bounds() {
            return faces.bounds;
        }

        @Override
        public Vec3 middle() {
            return new Vec3(faces.facts[3], faces.facts[4], faces.facts[5]);
        }
    }

    /**
     * Instances of a mesh.
     *
     * @param values the bits of {@link GpuMesh#INTS_PER_INSTANCE} floats for each
     * @param scale the most that any of them is stretched; 0 for those that move, and are always drawn in full
     */
    @SuppressWarnings("ArrayRecordComponent")
    record OfInstances(Bin bin, GpuMesh mesh, Aabb bounds, int[] values, int count, double scale) implements Run {}
}
