package patina.interchange.glb;

import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;

/** Runs a material's evaluator over a rectangle of UVs. */
public interface SurfaceBaker {
    /** Where the fields of a {@code Surface} start among the numbers of one texel. Colours are linear. */
    int BASE_COLOR = 0;

    int ALPHA = 3;
    int EMISSIVE = 4;
    /** 1 for the unlit model, and else 0. */
    int UNLIT = 7;
    /** In tangent space, at length 1. */
    int NORMAL = 8;

    int REFLECTANCE = 11;
    int OCCLUSION = 12;
    int ROUGHNESS = 13;
    int METALLIC = 14;
    int FLOATS_PER_TEXEL = 16;

    /**
     * A plane that stands in for the surface.
     *
     * @param origin the point of the world at UV (0, 0)
     * @param alongU metres for one tile, and never parallel to {@code alongV}
     * @param normal what the evaluator is told, whichever way the plane faces
     */
    record Stand(Vec3 origin, Vec3 alongU, Vec3 alongV, Vec3 normal) {
        /** For an evaluator that does not ask where it is. */
        public static final Stand ANYWHERE = new Stand(Vec3.ZERO, Vec3.X, Vec3.Z, Vec3.Y);

        public Vec3 at(double u, double v) {
            return origin.plus(alongU.times(u)).plus(alongV.times(v));
        }
    }

    /** {@code box} is in the UVs that the evaluator is given, so after the material's tiling and offset. */
    record Patch(UvBox box, int width, int height, Stand stand) {}

    /**
     * The surface at the centre of each texel, the row of the least V first. Waits for the result.
     *
     * @throws FindingException when this machine cannot run the evaluator
     */
    float[] bake(ResolvedMaterial material, Patch patch) throws FindingException;
}
