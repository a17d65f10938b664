package patina.interchange;

import java.util.List;
import patina.finding.Finding;
import patina.model.Model;
import patina.model.SlotRecord;

/**
 * A model as read from a glTF file.
 *
 * @param slots one per draw, in the same order: what the sidecar should store
 * @param findings what was skipped or could not be found
 */
public record GltfModel(Model model, List<SlotRecord> slots, List<Finding> findings) {}
