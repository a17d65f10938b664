package patina.material;

/** An image in a texture slot. {@code srgb} says that its colour channels are decoded to linear when read. */
public record ResolvedTexture(ImageSource image, boolean srgb, Sampling sampling) {}
