package patina.project;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A .gltf of one triangle, with its buffer and its image in files of their own. */
public final class SidedModel {
    public static final String MODEL = "assets/models/tri/tri.gltf";
    public static final String BUFFER = "assets/models/tri/data.bin";
    public static final String SKIN = "assets/models/tri/maps/my skin.png";

    private SidedModel() {}

    public static String write(TestProject files) throws IOException {
        files.write(SKIN, TestProject.png(-1));
        files.write(
                BUFFER,
                ByteBuffer.allocate(36)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putFloat(12, 1)
                        .putFloat(28, 1)
                        .array());
        files.write(MODEL, """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
             "textures": [{"source": 0}], "images": [{"uri": "maps/my%20skin.png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                           {"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": 3}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "data.bin", "byteLength": 36}]}
            """);
        return MODEL;
    }
}
