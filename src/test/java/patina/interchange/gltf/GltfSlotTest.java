package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.model.Draw;
import patina.model.Model;
import patina.model.identity.ModelIds;
import patina.model.identity.SlotRecord;

class GltfSlotTest extends GltfFixture {
    private ModelIds reimport(GltfBuilder gltf, ModelIds stored) throws FindingException {
        return GltfReader.read(GltfBuilder.write(project.resolve("m.glb"), gltf.glb()), "m.glb", project, stored)
                .ids();
    }

    private static List<String> ids(ModelIds slots) {
        return slots.slots().present().stream().map(SlotRecord::id).toList();
    }

    @Test
    void namesGainANodeOrANumberOnlyWhereNeeded() throws FindingException {
        GltfBuilder gltf = TestModels.twoSlotPanel();
        int wheel = gltf.mesh(gltf.quad(0, 0, gltf.material("Tyre", 0, 0, 0)));
        int bolts = gltf.mesh(
                gltf.quad(0, 0, gltf.material("Bolt", 0, 0, 0)),
                gltf.quad(1, 0, 3),
                gltf.quad(2, 0, gltf.material("Bolt 1", 0, 0, 0)));
        gltf.place("{'name': 'Front', 'mesh': %d}", wheel);
        gltf.place("{'name': 'Rear', 'mesh': %d}", wheel);
        gltf.place("{'name': 'Hub', 'mesh': %d}", bolts);
        gltf.place("{'mesh': %d}", gltf.mesh(gltf.quad(0, 0, gltf.material(" \\n", 0, 0, 0))));

        assertThat(read(gltf).model().draws())
                .extracting(Draw::name)
                .containsExactly(
                        "Left", "Right", "Tyre (Front)", "Tyre (Rear)", "Bolt 2", "Bolt 3", "Bolt 1", "Material 6");
    }

    @Test
    void anIdInExtrasFollowsAnEditedPart() throws FindingException {
        GltfBuilder gltf = TestModels.twoSlotPanel().set(FIRST_PRIMITIVE, "extras", "{'id': 17}");
        ModelIds stored = read(gltf).ids();
        int edited = gltf.floats("VEC3", 0, 0, 0, 3, 0, 0, 3, 3, 0, 0, 3, 0);
        gltf.set(FIRST_PRIMITIVE + "/attributes", "POSITION", "%d", edited);

        assertThat(ids(reimport(gltf, stored))).isEqualTo(ids(stored));
        assertThat(ids(reimport(gltf.set(FIRST_PRIMITIVE, "extras", "'a note'"), stored))
                        .get(0))
                .isNotIn(ids(stored));
    }

    @Test
    void anExportThatSplitsVerticesKeepsTheIds() throws FindingException {
        ModelIds stored = read(TestModels.twoSlotPanel()).ids();
        GltfBuilder flat = TestModels.twoSlotPanel()
                .set(FIRST_PRIMITIVE + "/attributes", "NORMAL", "null")
                .set("/materials/0", "name", "'Port'");

        assertThat(ids(reimport(flat, stored))).isEqualTo(ids(stored));
    }

    @Test
    void anUnchangedFileThatRepeatsAPrimitiveKeepsEveryId() throws FindingException {
        GltfBuilder gltf = TestModels.twoSlotPanel();
        gltf.root.withArray("/meshes/0/primitives").add(gltf.root.at(FIRST_PRIMITIVE));
        ModelIds stored = read(gltf).ids();

        assertThat(ids(stored)).hasSize(3).doesNotHaveDuplicates();
        assertThat(reimport(gltf, stored)).isEqualTo(stored);
    }

    @Test
    void idsFollowPartsThroughRenamingReorderingAndReparenting() throws FindingException {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            GltfModel before = read(shuffledShelf(random));
            Path file = GltfBuilder.write(
                    project.resolve("m.glb"), shuffledShelf(random).glb());

            GltfModel after = GltfReader.read(file, "m.glb", project, before.ids());

            assertThat(centresBySlot(after.model())).hasSize(6).isEqualTo(centresBySlot(before.model()));
        }
    }

    /** Three instances of a mesh with two primitives, in random order, nesting and naming. */
    private static GltfBuilder shuffledShelf(Random random) {
        GltfBuilder gltf = new GltfBuilder();
        List<JsonNode> quads = new ArrayList<>();
        for (int left = 0; left < 2; left++) {
            quads.add(gltf.quad(left, 0, gltf.material("Paint " + random.nextInt(2), 1, 1, 1)));
        }
        Collections.shuffle(quads, random);
        gltf.mesh(quads.toArray(JsonNode[]::new));
        List<Integer> heights = new ArrayList<>(List.of(0, 2, 4));
        Collections.shuffle(heights, random);
        for (int height : heights) {
            int inParent = random.nextInt(3);
            int board = gltf.add(
                    "nodes", "{'name': 'Board %d', 'mesh': 0, 'translation': [0, %d, 0]}", random.nextInt(3), inParent);
            gltf.place("{'children': [%d], 'translation': [0, %d, 0]}", board, height - inParent);
        }
        return gltf;
    }

    private static Map<String, Vec3> centresBySlot(Model model) {
        return model.draws().stream()
                .collect(Collectors.toMap(
                        Draw::slotId,
                        draw -> draw.mesh()
                                .bounds()
                                .centre()
                                .transformedAsPoint(model.restPose().drawToModel(draw))));
    }
}
