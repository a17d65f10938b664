package patina.interchange.gltf;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import patina.asset.Digest;
import patina.finding.FindingException;
import patina.material.ImageSource;
import patina.model.Draw;
import patina.model.identity.TextureMatcher;
import patina.model.identity.TextureRecord;

/**
 * The images that a model's draws show, with their ids.
 *
 * @param records what the sidecar should store
 */
record UsedImages(List<ModelTexture> textures, List<TextureRecord> records) {
    static UsedImages of(List<GltfTextures.Named> images, List<Draw> draws, List<TextureRecord> stored)
            throws FindingException {
        // By identity, because two images with the same bytes are still two images.
        IdentityHashMap<ImageSource, List<String>> uses = new IdentityHashMap<>();
        for (Draw draw : draws) {
            draw.source()
                    .textures()
                    .forEach((slot, texture) -> uses.computeIfAbsent(texture.image(), image -> new ArrayList<>())
                            .add(draw.slotId() + "/" + slot));
        }
        List<TextureRecord.Identity> identities = new ArrayList<>();
        for (GltfTextures.Named image : images) {
            identities.add(new TextureRecord.Identity(
                    image.givenName(), Digest.of(image.source().read()), uses.getOrDefault(image.source(), List.of())));
        }
        List<TextureRecord> records = TextureMatcher.match(stored, identities);
        List<String> names = DistinctNames.numbered(
                images.stream().map(GltfTextures.Named::name).toList());
        return new UsedImages(
                IntStream.range(0, images.size())
                        .mapToObj(i -> new ModelTexture(
                                records.get(i).id(), names.get(i), images.get(i).source()))
                        .toList(),
                records);
    }
}
