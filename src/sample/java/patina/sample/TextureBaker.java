package patina.sample;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.plugins.jpeg.JPEGImageWriteParam;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import patina.geometry.Vec3;

/** Samples a {@link Texel.Field} on a square grid and encodes the maps of the standard shader from it. */
final class TextureBaker {
    private static final String JPEG_METADATA = "javax_imageio_jpeg_image_1.0";

    private final int size;
    private final Texel[] texels;

    TextureBaker(Texel.Field field, int size) {
        this.size = size;
        texels = new Texel[size * size];
        Arrays.setAll(texels, i -> field.at((i % size + 0.5) / size, (Math.floorDiv(i, size) + 0.5) / size));
    }

    byte[] baseColorJpeg() throws IOException {
        return jpeg(i -> texels[i].color(), 0.84f);
    }

    byte[] baseColorPng() throws IOException {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < texels.length; i++) {
            image.setRGB(i % size, i / size, channel(texels[i].alpha()) << 24 | pack(texels[i].color()));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** Tangent space, with green pointing up the image. */
    byte[] normalJpeg() throws IOException {
        return jpeg(
                i -> new Vec3(height(i, -1, 0) - height(i, 1, 0), height(i, 0, 1) - height(i, 0, -1), 2.0 / size)
                        .normalized()
                        .plus(Vec3.ONE)
                        .times(0.5),
                0.86f);
    }

    /** Occlusion in red, roughness in green and metallic in blue. */
    byte[] packedJpeg() throws IOException {
        return jpeg(i -> new Vec3(openness(i), texels[i].roughness(), texels[i].metallic()), 0.75f);
    }

    /** How much of the sky the heights nearby leave a texel: 1 in the open, less in a joint. */
    private double openness(int index) {
        int reach = size / 100;
        double slopes = 0;
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            double rise = height(index, reach * (neighbour % 3 - 1), reach * (neighbour / 3 - 1)) - height(index, 0, 0);
            slopes += Math.max(0, rise * size / reach);
        }
        return 1 / (1 + 0.25 * slopes);
    }

    private double height(int index, int right, int down) {
        return texels[Math.floorMod(index / size + down, size) * size + Math.floorMod(index + right, size)].height();
    }

    private byte[] jpeg(IntFunction<Vec3> pixel, float quality) throws IOException {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < texels.length; i++) {
            image.setRGB(i % size, i / size, pack(pixel.apply(i)));
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        JPEGImageWriteParam settings = new JPEGImageWriteParam(Locale.ROOT);
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        settings.setOptimizeHuffmanTables(true);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
        // JPEG halves the resolution of colour unless told otherwise, and colour is all that a normal map holds.
        IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(JPEG_METADATA);
        IIOMetadataNode brightness =
                (IIOMetadataNode) tree.getElementsByTagName("componentSpec").item(0);
        brightness.setAttribute("HsamplingFactor", "1");
        brightness.setAttribute("VsamplingFactor", "1");
        metadata.setFromTree(JPEG_METADATA, tree);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, metadata), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static int pack(Vec3 color) {
        return channel(color.x()) << 16 | channel(color.y()) << 8 | channel(color.z());
    }

    private static int channel(double value) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
