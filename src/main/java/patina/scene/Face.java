package patina.scene;

import patina.geometry.Plane;

/** One side of a brush. Its id is unique within the brush and outlives every edit. */
public record Face(int id, Plane plane, FaceUv uv, Look look) {
    public String part() {
        return Integer.toString(id);
    }

    public Face withUv(FaceUv newUv) {
        return new Face(id, plane, newUv, look);
    }

    public Face withLook(Look newLook) {
        return new Face(id, plane, uv, newLook);
    }
}
