package patina.project.exchange;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Takes the mere bulk out of a {@code .glb}, in place: what is shorter is padded, so that no offset moves. */
final class LightGlb {
    private static final int JSON_START = 20;
    private static final int MOST_MESHES = 50;
    private static final int WIDEST_IMAGE = 1024;
    private static final int NOISE_SIDE = 16;

    private LightGlb() {}

    /** Of very many meshes a few stay. A vast image becomes a small one of noise, in the same format. */
    static byte[] of(byte[] original) throws IOException {
        byte[] glb = original.clone();
        int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        JsonNode json = new ObjectMapper().readTree(glb, JSON_START, length);
        for (int i = 0;
                json.get("meshes").size() > MOST_MESHES && i < json.get("nodes").size();
                i++) {
            if (i % 40 != 1) {
                ((ObjectNode) json.get("nodes").get(i)).remove("mesh");
            }
        }
        for (JsonNode image : json.path("images")) {
            ObjectNode view = (ObjectNode)
                    json.get("bufferViews").get(image.get("bufferView").asInt());
            shrink(glb, JSON_START + length + 8 + view.path("byteOffset").asInt(), view);
        }
        byte[] shorter = new ObjectMapper().writeValueAsBytes(json);
        if (shorter.length > length) {
            return original;
        }
        Arrays.fill(glb, JSON_START, JSON_START + length, (byte) ' ');
        System.arraycopy(shorter, 0, glb, JSON_START, shorter.length);
        return glb;
    }

    private static void shrink(byte[] glb, int start, ObjectNode view) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(glb, start, view.get("byteLength").asInt()))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            if (reader.getWidth(0) > WIDEST_IMAGE) {
                BufferedImage noise = new BufferedImage(NOISE_SIDE, NOISE_SIDE, BufferedImage.TYPE_INT_RGB);
                int[] texels = new Random(start)
                        .ints(NOISE_SIDE * NOISE_SIDE)
                        .map(rgb -> rgb | 0x404080)
                        .toArray();
                noise.setRGB(0, 0, NOISE_SIDE, NOISE_SIDE, texels, 0, NOISE_SIDE);
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                ImageIO.write(noise, reader.getFormatName(), out);
                System.arraycopy(out.toByteArray(), 0, glb, start, out.size());
                view.put("byteLength", out.size());
            }
        }
    }
}
