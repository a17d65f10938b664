package patina.interchange.gltf;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.interchange.GltfSpec;

/** The extensions that Patina implements, and what it says about the others. */
final class GltfExtensions {

    private static final Set<String> IMPLEMENTED = Set.of(
            GltfSpec.TEXTURE_TRANSFORM,
            GltfSpec.EMISSIVE_STRENGTH,
            GltfSpec.IOR,
            GltfSpec.UNLIT,
            "KHR_mesh_quantization");
    private static final int MAX_NAMED = 20;

    private GltfExtensions() {}

    static void check(GltfFile file) throws FindingException {
        List<String> required = lacking(file.root().get("extensionsRequired"));
        if (!required.isEmpty()) {
            throw new FindingException(
                    Code.REQUIRED_EXTENSION,
                    file.place(),
                    "The model requires " + String.join(" and ", required) + ", which Patina does not support. "
                            + "Export it again "
                            + required.stream()
                                    .map(GltfExtensions::remedy)
                                    .distinct()
                                    .collect(Collectors.joining(" and "))
                            + ".");
        }
        for (String name : lacking(file.root().get("extensionsUsed"))) {
            file.warn(
                    Code.SKIPPED_EXTENSION,
                    "The optional extension " + name + " is skipped, so the model may look plainer than where it was"
                            + " made. Export it without the extension to see the same in both.");
        }
    }

    private static List<String> lacking(GltfValue list) throws FindingException {
        Set<String> names = new LinkedHashSet<>();
        for (GltfValue item : list.items()) {
            names.add(GltfValue.label(item.text()));
        }
        names.removeAll(IMPLEMENTED);
        return names.stream().limit(MAX_NAMED).toList();
    }

    private static String remedy(String extension) {
        return switch (extension) {
            case "KHR_draco_mesh_compression" -> "with Draco compression turned off";
            case "EXT_meshopt_compression", "KHR_meshopt_compression" -> "with meshopt compression turned off";
            case "KHR_texture_basisu", "EXT_texture_webp", "EXT_texture_avif" -> "with PNG or JPEG textures";
            case "KHR_materials_pbrSpecularGlossiness" -> "with metallic-roughness materials";
            default -> "without " + extension;
        };
    }
}
