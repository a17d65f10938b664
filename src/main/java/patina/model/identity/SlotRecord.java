package patina.model.identity;

/** What a model's sidecar stores for one draw. */
public record SlotRecord(String id, DrawIdentity identity) {}
