package patina.model.identity;

import java.util.List;

/**
 * What a model's sidecar stores for one of its images.
 *
 * @param id the subasset id, such as {@code texture:poster-3f2a9c}
 */
public record TextureRecord(String id, Identity identity) {
    /**
     * What tells an image from the others when its model is exported again.
     *
     * @param name as the file gives it, perhaps empty; it can forbid a match and never makes one
     * @param bytes a digest of the encoded image
     * @param uses where it is shown, each as a slot id, a slash and a texture slot; sorted
     */
    public record Identity(String name, String bytes, List<String> uses) {
        public Identity {
            uses = uses.stream().distinct().sorted().toList();
        }
    }
}
