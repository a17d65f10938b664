package patina.model;

import org.jspecify.annotations.Nullable;

/**
 * What tells a draw from the others when its file is exported again.
 *
 * @param name for people; it never decides a match
 * @param sourceId the id that the file gives in its {@code extras}, which several draws may share
 * @param geometry a digest of the triangles' corners
 * @param placement a digest of the transform in the rest pose
 */
public record DrawIdentity(String name, @Nullable String sourceId, String geometry, String placement) {}
