package patina.model;

/** What a model's sidecar stores for one draw. */
public record SlotRecord(String id, DrawIdentity identity) {}
