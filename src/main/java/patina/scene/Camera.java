package patina.scene;

import patina.geometry.Viewpoint;

/** A named view. It looks along its actor's -Z. */
public record Camera(double fovYDegrees) implements Component {
    public static final Camera DEFAULT = new Camera(60);

    public Viewpoint viewFrom(Transform transform) {
        return new Viewpoint(transform.translation(), transform.rotationDegrees(), fovYDegrees);
    }
}
