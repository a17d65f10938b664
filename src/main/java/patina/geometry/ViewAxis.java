package patina.geometry;

/** The orthographic views. */
public enum ViewAxis {
    /** Down, with X to the right and -Z up the picture. */
    TOP(new Vec3(-90, 0, 0)),
    /** Along -Z, with X to the right. */
    FRONT(Vec3.ZERO),
    /** Along -X, with -Z to the right. */
    SIDE(new Vec3(0, 90, 0));

    /** Metres from the origin to the camera, which sees only what is in front of it. */
    private static final double STAND_OFF = 16_384;

    @SuppressWarnings("ImmutableEnumChecker") // Vec3 is a record of doubles.
    private final Vec3 rotationDegrees;

    ViewAxis(Vec3 rotationDegrees) {
        this.rotationDegrees = rotationDegrees;
    }

    /** The world axis, 0 to 2, against which the view looks. */
    public int axis() {
        return this == TOP ? 1 : this == FRONT ? 2 : 0;
    }

    /** The view with that point in its middle, whose picture is that many metres high. */
    public Viewpoint viewOf(Vec3 centre, double metresHigh) {
        return Viewpoint.orthographic(centre.with(axis(), STAND_OFF), rotationDegrees, metresHigh);
    }
}
