package patina.render.stage;

import patina.geometry.Aabb;
import patina.geometry.Vec3;

/** A box that grows, for the loops in which a new {@link Aabb} for each step would cost too much. */
final class Extent {
    private double minX = Double.MAX_VALUE;
    private double minY = Double.MAX_VALUE;
    private double minZ = Double.MAX_VALUE;
    private double maxX = -Double.MAX_VALUE;
    private double maxY = -Double.MAX_VALUE;
    private double maxZ = -Double.MAX_VALUE;

    void add(Aabb box) {
        minX = Math.min(minX, box.min().x());
        minY = Math.min(minY, box.min().y());
        minZ = Math.min(minZ, box.min().z());
        maxX = Math.max(maxX, box.max().x());
        maxY = Math.max(maxY, box.max().y());
        maxZ = Math.max(maxZ, box.max().z());
    }

    Aabb box() {
        return new Aabb(new Vec3(minX, minY, minZ), new Vec3(maxX, maxY, maxZ));
    }
}
