package patina.interchange.gltf;

import patina.material.ImageSource;

/**
 * An image that came with a model, as other materials can refer to it.
 *
 * @param subasset its id within the model, such as {@code texture:poster-3f2a9c}
 * @param name for people, unique within the model
 */
public record ModelTexture(String subasset, String name, ImageSource image) {}
