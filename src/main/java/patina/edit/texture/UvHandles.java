package patina.edit.texture;

import java.util.stream.Stream;
import patina.edit.tool.Gesture;
import patina.edit.tool.Lens;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.FaceUvs;

/** The UV view of one face: a camera that looks squarely at it, and what there is to drag in its picture. */
public record UvHandles(WorldFace face, Lens lens) {
    /** Pixels within which the pointer is on a handle. */
    private static final double REACH = 8;

    /** The share of the picture that the face fills. */
    private static final double FILL = 0.8;

    /** What a drag does. All but the first are handles. */
    public enum Grip {
        SLIDE,
        SCALE_U,
        SCALE_V,
        SCALE_BOTH,
        TURN
    }

    /** The face upright and whole, in a picture of that many pixels. */
    public static UvHandles of(WorldFace face, double width, double height) {
        Vec3 normal = face.normal();
        Vec3 right = FaceUvs.rightOf(normal);
        Vec3 up = normal.cross(right);
        Vec3 centre = face.centre();
        double metresHigh = face.corners().stream()
                        .map(corner -> corner.minus(centre))
                        .mapToDouble(arm -> Math.max(Math.abs(arm.dot(up)), Math.abs(arm.dot(right)) * height / width))
                        .max()
                        .orElseThrow()
                * 2
                / FILL;
        Vec3 degrees = new Vec3(
                        Math.atan2(-normal.y(), Math.hypot(normal.x(), normal.z())),
                        Math.atan2(-right.z(), right.x()),
                        0)
                .times(180 / Math.PI);
        return new UvHandles(
                face, new Lens(Viewpoint.orthographic(centre.plus(normal), degrees, metresHigh), width, height));
    }

    /** The point of the face's plane at a place in the picture. */
    public Vec3 pointAt(double x, double y) {
        return face.centre()
                .plus(lens.right().times((x - lens.width() / 2) * metresPerPixel()))
                .plus(lens.up().times((lens.height() / 2 - y) * metresPerPixel()));
    }

    double metresPerPixel() {
        return lens.metresPerPixel(Vec3.ZERO);
    }

    /** In pixels, round the middle of the picture. Dragging it turns the texture. */
    public double ringRadius() {
        return 0.45 * Math.min(lens.width(), lens.height());
    }

    /** In pixels. The handles turn with the texture, and keep their distance whatever its scale. */
    public Vec3 placeOf(Grip grip) {
        Vec3 arm =
                switch (grip) {
                    case SLIDE -> Vec3.ZERO;
                    case SCALE_U -> face.alongU().times(0.52);
                    case SCALE_V -> face.alongV().times(0.52);
                    case SCALE_BOTH -> face.alongU().plus(face.alongV()).times(0.52);
                    case TURN -> face.alongV().times(-1);
                };
        return lens.project(face.centre().plus(arm.times(ringRadius() * metresPerPixel())));
    }

    public Grip gripAt(double x, double y) {
        boolean onRing = Math.abs(Math.hypot(x - lens.width() / 2, y - lens.height() / 2) - ringRadius()) < REACH / 2;
        return Stream.of(Grip.SCALE_BOTH, Grip.SCALE_U, Grip.SCALE_V, Grip.TURN)
                .filter(grip -> Math.hypot(placeOf(grip).x() - x, placeOf(grip).y() - y) < REACH)
                .findFirst()
                .orElse(onRing ? Grip.TURN : Grip.SLIDE);
    }

    /** The drag that a press at that place in the picture starts, on all the faces of {@code edits}. */
    public Gesture dragFrom(double x, double y, UvEdits edits) {
        return new UvDrag(this, gripAt(x, y), pointAt(x, y), edits);
    }
}
