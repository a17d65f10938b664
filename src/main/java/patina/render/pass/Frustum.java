package patina.render.pass;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Vec3;

/** The four sides of what a projection shows. Depth is left open, since neither cameras nor shadows clip anything by it. */
final class Frustum {
    private final List<Plane> sides = new ArrayList<>();

    /** The matrix takes points relative to {@code origin}. */
    Frustum(Matrix4dc relativeToClip, Vec3 origin) {
        for (int side : List.of(Matrix4dc.PLANE_NX, Matrix4dc.PLANE_PX, Matrix4dc.PLANE_NY, Matrix4dc.PLANE_PY)) {
            Vector4d inward = relativeToClip.frustumPlane(side, new Vector4d());
            Vec3 outward = new Vec3(-inward.x, -inward.y, -inward.z);
            sides.add(new Plane(outward, inward.w + outward.dot(origin)));
        }
    }

    boolean touches(Aabb box) {
        Vec3 min = box.min();
        Vec3 max = box.max();
        for (Plane side : sides) {
            Vec3 out = side.normal();
            double lowest = out.x() * (out.x() > 0 ? min : max).x()
                    + out.y() * (out.y() > 0 ? min : max).y()
                    + out.z() * (out.z() > 0 ? min : max).z();
            if (lowest > side.distance()) {
                return false;
            }
        }
        return true;
    }
}
