package patina.edit.brush;

import patina.geometry.Vec3;

/** Which way a wedge or stairs go up. */
public enum Rise {
    AS_DRAGGED("As dragged"),
    PLUS_X("To +X"),
    MINUS_X("To -X"),
    PLUS_Z("To +Z"),
    MINUS_Z("To -Z");

    private final String label;

    Rise(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    Vec3 uphill(Vec3 dragged) {
        return switch (this) {
            case AS_DRAGGED -> dragged;
            case PLUS_X -> Vec3.X;
            case MINUS_X -> Vec3.X.times(-1);
            case PLUS_Z -> Vec3.Z;
            case MINUS_Z -> Vec3.Z.times(-1);
        };
    }
}
