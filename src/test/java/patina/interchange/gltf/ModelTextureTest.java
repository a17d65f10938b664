package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.model.identity.ModelIds;
import patina.model.image.Bitmap;

class ModelTextureTest extends GltfFixture {
    /** The image on the square at that x. */
    private record Poster(int x, String name, int rgb) {}

    private GltfModel export(ModelIds stored, Poster... posters) throws FindingException {
        GltfBuilder gltf = new GltfBuilder();
        gltf.image("unused", 0);
        for (Poster poster : posters) {
            int material = gltf.paint(gltf.material("Paper", 1, 1, 1), gltf.image(poster.name(), poster.rgb()));
            gltf.place("{'mesh': %d}", gltf.mesh(gltf.quad(poster.x(), 0, material)));
        }
        return GltfReader.read(GltfBuilder.write(project.resolve("m.glb"), gltf.glb()), "m.glb", project, stored);
    }

    /** The blue of the image that each earlier id now leads to, or -1. */
    private static List<Integer> follow(GltfModel before, GltfModel after) throws FindingException {
        Map<String, Integer> blues = new HashMap<>();
        for (ModelTexture texture : after.textures()) {
            blues.put(texture.subasset(), (int) Bitmap.decode(texture.image()).rgba()[2]);
        }
        return before.textures().stream()
                .map(texture -> blues.getOrDefault(texture.subasset(), -1))
                .toList();
    }

    private GltfModel first() throws FindingException {
        return export(ModelIds.NONE, new Poster(0, "a", 1), new Poster(2, "b", 2));
    }

    @Test
    void theImagesThatMaterialsUseAreListedWithTheSameIdsEachTime() throws FindingException {
        TestModels.texturedPanel(project.resolve("p.glb"));
        ModelTexture poster = GltfReader.read(project.resolve("p.glb"), "p.glb", project, ModelIds.NONE)
                .textures()
                .get(0);

        assertThat(poster.subasset()).matches("texture:poster-[0-9a-f]{6}");
        assertThat(Bitmap.decode(poster.image()).rgba()).startsWith(200, 60, 160, 255);
        assertThat(first().textures())
                .isEqualTo(first().textures())
                .extracting(ModelTexture::name)
                .containsExactly("a", "b");
    }

    @Test
    void anIdFollowsItsBytesThroughSwappedOrderNamesAndUsers() throws FindingException {
        GltfModel before = first();

        assertThat(follow(before, export(before.ids(), new Poster(0, "a", 2), new Poster(2, "b", 1))))
                .containsExactly(1, 2);
        assertThat(follow(before, export(ModelIds.NONE, new Poster(0, "a", 2), new Poster(2, "b", 1))))
                .containsExactly(-1, -1);
    }

    @Test
    void aRepaintedImageIsKnownByItsUsersUnlessItsNameSaysOtherwise() throws FindingException {
        GltfModel before = first();

        assertThat(follow(before, export(before.ids(), new Poster(2, "b2", 20), new Poster(0, "a", 10))))
                .containsExactly(10, 20);
        assertThat(follow(before, export(before.ids(), new Poster(0, "b", 20), new Poster(2, "a", 10))))
                .containsExactly(-1, -1);
        assertThat(follow(before, export(before.ids(), new Poster(4, "a", 10), new Poster(2, "b", 2))))
                .containsExactly(-1, 2);
    }

    @Test
    void imagesWithEqualBytesKeepTheirOwnIds() throws FindingException {
        GltfModel twins = export(ModelIds.NONE, new Poster(0, "", 1), new Poster(2, "", 1));

        assertThat(follow(twins, export(twins.ids(), new Poster(2, "", 20), new Poster(0, "", 1))))
                .containsExactly(1, 20);
    }

    @Test
    void sideFilesAreListedFoundOrNotAndAnImageThatWasMissingKeepsItsId() throws Exception {
        GltfBuilder gltf = TestModels.twoSlotPanel();
        gltf.paint(0, gltf.add("images", "{'uri': '../art/wall.png'}"));
        Path model = GltfBuilder.write(
                project.resolve("models/m.gltf"), gltf.text("m.bin").getBytes(StandardCharsets.UTF_8));
        Path buffer = GltfBuilder.write(project.resolve("models/m.bin"), gltf.binary());
        Path image = GltfBuilder.write(project.resolve("art/wall.png"), GltfBuilder.plainPng(1));
        GltfModel before = GltfReader.read(model, "models/m.gltf", project, ModelIds.NONE);

        Files.delete(image);
        GltfModel without = GltfReader.read(model, "models/m.gltf", project, before.ids());
        Files.write(image, GltfBuilder.plainPng(7));

        assertThat(before.textures()).extracting(ModelTexture::name).containsExactly("wall.png");
        assertThat(without.textures()).isEmpty();
        assertThat(without.sideFiles()).containsExactly(buffer, image).isEqualTo(before.sideFiles());
        assertThat(follow(before, GltfReader.read(model, "models/m.gltf", project, without.ids())))
                .containsExactly(7);
    }
}
