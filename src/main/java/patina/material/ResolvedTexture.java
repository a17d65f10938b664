package patina.material;

/**
 * An image in a texture slot.
 *
 * @param srgb whether its colour channels are decoded to linear when read
 * @param flipGreen whether it is a normal map whose green points down the image
 */
public record ResolvedTexture(ImageSource image, boolean srgb, Sampling sampling, boolean flipGreen) {
    public ResolvedTexture(ImageSource image, boolean srgb, Sampling sampling) {
        this(image, srgb, sampling, false);
    }
}
