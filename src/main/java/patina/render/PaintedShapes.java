package patina.render;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.model.Model;

/** The primitive shapes with vertex colours, which show that a material reads them. */
final class PaintedShapes {
    private static final Map<Shape, Model> MODELS =
            Arrays.stream(Shape.values()).collect(Collectors.toMap(Function.identity(), PaintedShapes::paint));

    private PaintedShapes() {}

    /** Always the same model for one shape. */
    static Model of(Shape shape) {
        return Objects.requireNonNull(MODELS.get(shape));
    }

    private static Model paint(Shape shape) {
        Mesh plain = shape.mesh();
        Map<Mesh.Attribute, float[]> attributes = new EnumMap<>(Mesh.Attribute.class);
        for (Mesh.Attribute attribute : Mesh.Attribute.values()) {
            Optional.ofNullable(plain.attribute(attribute)).ifPresent(values -> attributes.put(attribute, values));
        }
        float[] colors = new float[4 * plain.vertexCount()];
        for (int vertex = 0; vertex < plain.vertexCount(); vertex++) {
            Vec3 at = Vec3.at(plain.positions(), vertex);
            double up = shape == Shape.PLANE ? -at.z() : at.y();
            // Red to the right, green above, and blue to the lower left.
            colors[4 * vertex] = ramp(at.x());
            colors[4 * vertex + 1] = ramp(up);
            colors[4 * vertex + 2] = ramp(-0.7 * (at.x() + up));
            colors[4 * vertex + 3] = 1;
        }
        attributes.put(Mesh.Attribute.COLOR, colors);
        Mesh mesh = new Mesh(plain.positions(), plain.normals(), plain.indices(), attributes);
        return OneMesh.model(shape.label(), mesh, ResolvedMaterial.DEFAULT);
    }

    /** Even to the eye, across a shape's width of 1. */
    private static float ramp(double offset) {
        double shown = Math.max(0.2, Math.min(1, 0.65 + offset));
        return (float) (shown * shown);
    }
}
