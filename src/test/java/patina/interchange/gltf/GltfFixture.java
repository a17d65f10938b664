package patina.interchange.gltf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.FindingException;
import patina.model.Draw;
import patina.model.identity.ModelIds;

/** A project folder, and short ways to read models in it. */
abstract class GltfFixture {
    static final String FIRST_PRIMITIVE = "/meshes/0/primitives/0";

    @TempDir
    Path project;

    GltfModel read(GltfBuilder gltf) throws FindingException {
        return read("m.glb", gltf.glb());
    }

    GltfModel read(String name, byte[] bytes) throws FindingException {
        return GltfReader.read(GltfBuilder.write(project.resolve(name), bytes), name, project, ModelIds.NONE);
    }

    Draw firstDraw(GltfBuilder gltf) throws FindingException {
        return read(gltf).model().draws().get(0);
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** One texel of that colour. */
    static byte[] png(int rgb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** The two-slot panel with these images as the base colours of its first materials. */
    static GltfBuilder panelWithImages(String... uris) {
        GltfBuilder gltf = TestModels.twoSlotPanel();
        for (int i = 0; i < uris.length; i++) {
            gltf.root.withArray("images").addObject().put("uri", uris[i]);
            gltf.add("textures", "{'source': %d}", i);
            gltf.set("/materials/" + i + "/pbrMetallicRoughness", "baseColorTexture", "{'index': %d}", i);
        }
        return gltf;
    }
}
