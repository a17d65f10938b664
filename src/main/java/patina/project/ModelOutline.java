package patina.project;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.geometry.Mesh;
import patina.interchange.gltf.GltfModel;
import patina.interchange.gltf.ModelTexture;
import patina.material.ImageSource;
import patina.material.ResolvedMaterial;
import patina.model.Clip;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;

/** What checks ask of a model, which is names and whether an attribute is there, without its vertices, images and keys. */
final class ModelOutline {
    private static final float[] NOTHING = {};

    private ModelOutline() {}

    static LoadedModel of(LoadedModel loaded) {
        GltfModel gltf = loaded.gltf();
        return gltf == null
                ? loaded
                : new LoadedModel(
                        loaded.stamp(),
                        loaded.version(),
                        of(gltf),
                        loaded.findings(),
                        loaded.digests(),
                        loaded.stored(),
                        loaded.unstored());
    }

    private static GltfModel of(GltfModel gltf) {
        Model model = gltf.model();
        return new GltfModel(
                new Model(
                        model.nodes(),
                        model.draws().stream().map(ModelOutline::of).toList(),
                        model.clips().stream()
                                .map(clip -> new Clip(clip.name(), List.of()))
                                .toList(),
                        gltf.ids().slots().retired()),
                gltf.ids(),
                gltf.textures().stream()
                        .map(texture -> new ModelTexture(
                                texture.subasset(),
                                texture.name(),
                                new ImageSource.Embedded(texture.image().file(), new byte[0])))
                        .toList(),
                gltf.sideFiles(),
                gltf.findings());
    }

    private static Draw of(Draw draw) {
        Map<Mesh.Attribute, float[]> present = Stream.of(Mesh.Attribute.values())
                .filter(attribute -> draw.mesh().attribute(attribute) != null)
                .collect(Collectors.toMap(attribute -> attribute, attribute -> NOTHING));
        return new Draw(
                draw.slotId(),
                draw.name(),
                draw.node(),
                new Mesh(NOTHING, NOTHING, new int[0], present),
                Deformation.NONE,
                null,
                draw.sourceName(),
                ResolvedMaterial.DEFAULT);
    }
}
