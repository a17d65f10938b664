package patina.geometry;

import java.util.Locale;

/** The primitive shapes. Each fits a cube of side 1 around the origin. */
public enum Shape {
    CUBE,
    SPHERE,
    /** Faces +Y. */
    PLANE,
    /** Stands along Y. */
    CYLINDER;

    /** The one mesh that every primitive of this shape shares. */
    public Mesh mesh() {
        return switch (this) {
            case CUBE -> ShapeMeshes.CUBE;
            case SPHERE -> ShapeMeshes.SPHERE;
            case PLANE -> ShapeMeshes.PLANE;
            case CYLINDER -> ShapeMeshes.CYLINDER;
        };
    }

    /** The name in files and menus, such as {@code Cube}. */
    public String label() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
