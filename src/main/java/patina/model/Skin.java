package patina.model;

import java.util.List;
import org.joml.Matrix4dc;

/** The joints that bend a mesh: for each, a node and the matrix from mesh space into that node's bind space. */
public record Skin(List<Integer> jointNodes, List<Matrix4dc> inverseBindMatrices) {}
