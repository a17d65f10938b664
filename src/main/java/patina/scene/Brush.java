package patina.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.geometry.Vec3;

/** A convex solid with a material per face. It keeps the polygons that its planes give, which a new look shares. */
public final class Brush implements Surfaced {
    private final List<Face> faces;
    private final ConvexSolid solid;

    public Brush(List<Face> faces) {
        this(faces, ConvexSolid.of(faces.stream().map(Face::plane).toList()));
    }

    /** {@code solid} must be that of the faces' planes. */
    public Brush(List<Face> faces, ConvexSolid solid) {
        this.faces = List.copyOf(faces);
        this.solid = solid;
    }

    /** A box whose faces 1 to 6 look along +X, -X, +Y, -Y, +Z and -Z. */
    public static Brush box(Aabb box, Look look) {
        List<Face> faces = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            Plane far = new Plane(Vec3.ZERO.with(axis, 1), box.max().get(axis));
            Plane near = new Plane(Vec3.ZERO.with(axis, -1), 0 - box.min().get(axis));
            for (Plane plane : List.of(far, near)) {
                faces.add(new Face(faces.size() + 1, plane, FaceUv.projectedOn(plane.normal()), look));
            }
        }
        return new Brush(faces);
    }

    public List<Face> faces() {
        return faces;
    }

    /** Polygons in the order of {@link #faces}. The same object for as long as only looks change. */
    public ConvexSolid solid() {
        return solid;
    }

    public Optional<Face> face(String part) {
        return faces.stream().filter(face -> face.part().equals(part)).findFirst();
    }

    @Override
    public Map<String, Look> looks() {
        Map<String, Look> looks = new LinkedHashMap<>();
        faces.forEach(face -> looks.put(face.part(), face.look()));
        return looks;
    }

    @Override
    public Brush withLook(String part, Look look) {
        return restyled(face -> face.part().equals(part) ? face.withLook(look) : face);
    }

    /** With other looks or UVs and the same polygons, so {@code change} must keep each face's plane. */
    public Brush restyled(UnaryOperator<Face> change) {
        return new Brush(faces.stream().map(change).toList(), solid);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Brush that && faces.equals(that.faces);
    }

    @Override
    public int hashCode() {
        return faces.hashCode();
    }

    @Override
    public String toString() {
        return "Brush" + faces;
    }
}
