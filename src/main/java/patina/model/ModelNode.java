package patina.model;

import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * A node of a model in its rest pose. Nobody changes the JOML values after construction.
 *
 * @param parent an index into the model's nodes that is lower than this node's own, or -1
 * @param morphWeights one per morph target of the node's mesh
 */
public record ModelNode(
        String name,
        int parent,
        Vector3dc translation,
        Quaterniondc rotation,
        Vector3dc scale,
        List<Double> morphWeights) {}
