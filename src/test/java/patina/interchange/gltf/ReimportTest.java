package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.model.Draw;
import patina.model.Model;
import patina.model.identity.DrawIdentity;
import patina.model.identity.Identities;
import patina.model.identity.ModelIds;
import patina.model.identity.SlotRecord;
import patina.model.identity.SlotTable;

class ReimportTest extends GltfFixture {
    private static final BiFunction<Double, Double, Vec3> FLAT = (u, v) -> new Vec3(u, v, 0);

    private GltfModel reimport(GltfBuilder gltf, GltfModel before) throws FindingException {
        return reimport(file -> GltfBuilder.write(file, gltf.glb()), before.ids());
    }

    /** Also checks that storing the ids and reading the file afresh changes nothing. */
    private GltfModel reimport(Consumer<Path> export, ModelIds stored) throws FindingException {
        Path file = project.resolve("m.glb");
        export.accept(file);
        GltfModel live = GltfReader.read(file, "m.glb", project, stored);
        assertThat(GltfReader.read(file, "m.glb", project, live.ids()).ids()).isEqualTo(live.ids());
        return live;
    }

    private static List<String> ids(GltfModel read) {
        return read.model().draws().stream().map(Draw::slotId).toList();
    }

    private static GltfBuilder sheets(List<BiFunction<Double, Double, Vec3>> shapes) {
        GltfBuilder gltf = new GltfBuilder();
        shapes.forEach(shape ->
                gltf.place("{'mesh': %d}", gltf.mesh(gltf.grid(8, shape, gltf.material("Sheet", 1, 1, 1)))));
        return gltf;
    }

    /** One instance of a square for each letter, which names it, at the x of its index. */
    private static GltfBuilder row(String places) {
        GltfBuilder gltf = new GltfBuilder();
        gltf.mesh(gltf.quad(0, 0, gltf.material("Tyre", 0, 0, 0)));
        IntStream.range(0, places.length())
                .filter(x -> places.charAt(x) != '.')
                .forEach(x ->
                        gltf.place("{'name': '%s', 'mesh': 0, 'translation': [%d, 0, 0]}", places.charAt(x), 2 * x));
        return gltf;
    }

    private static BiFunction<Double, Double, Vec3> dented(double depth) {
        return (u, v) -> new Vec3(u, v, u == 0.5 && v < 0.3 ? depth : 0);
    }

    @Test
    void swappedNamesAndOrderMoveNoId() throws FindingException {
        GltfModel before = read(TestModels.twoSlotPanel());

        assertThat(ids(reimport(TestModels::editedPanel, before.ids())))
                .containsExactly(ids(before).get(1), ids(before).get(0));
    }

    @Test
    void aRemodelledPartIsRetiredWithItsNameAndASuggestionAndReturnsWithTheOldFile() throws FindingException {
        GltfModel before = read(TestModels.twoSlotPanel());
        String right = ids(before).get(1);

        GltfModel after = reimport(TestModels::remodelledPanel, before.ids());

        assertThat(ids(after)).startsWith(ids(before).get(0)).doesNotContain(right);
        assertThat(after.model().retiredName(right)).contains("Right");
        assertThat(after.model().suggestionFor(right))
                .contains(after.model().draws().get(1));
        GltfModel reverted = reimport(TestModels::twoSlotPanel, after.ids());
        assertThat(ids(reverted)).isEqualTo(ids(before));
        assertThat(reverted.model().retiredName(right)).isEmpty();
        assertThat(reverted.model().suggestionFor(ids(after).get(1)))
                .map(Draw::slotId)
                .contains(right);
    }

    @Test
    void aDeletedPartIsNotOfferedASurvivorAndReturnsAmongOtherChanges() throws FindingException {
        GltfModel before = read(TestModels.twoSlotPanel());
        GltfBuilder halved = TestModels.twoSlotPanel();
        halved.root.withArray("/meshes/0/primitives").remove(1);

        GltfModel after = reimport(halved, before);

        assertThat(after.model().suggestionFor(ids(before).get(1))).isEmpty();
        assertThat(ids(reimport(TestModels::editedPanel, after.ids())))
                .containsExactly(ids(before).get(1), ids(before).get(0));
    }

    @Test
    void aDentedOrStretchedPartKeepsItsId() throws FindingException {
        GltfModel before = read(sheets(List.of(FLAT)));
        GltfBuilder unmapped = sheets(List.of(dented(0.05))).set(FIRST_PRIMITIVE + "/attributes", "TEXCOORD_0", "null");

        assertThat(ids(reimport(unmapped, before))).isEqualTo(ids(before));
        assertThat(ids(reimport(sheets(List.of((u, v) -> new Vec3(1.23 * u + 0.01, 0.9 * v, 0.1))), before)))
                .isEqualTo(ids(before));
    }

    @Test
    void anotherPartWithTheSameUvsElsewhereIsNotAnEdit() throws FindingException {
        GltfModel before = read(sheets(List.of(FLAT)));

        assertThat(ids(reimport(sheets(List.of((u, v) -> new Vec3(u + 5, v, 0))), before)))
                .doesNotContainAnyElementsOf(ids(before));
    }

    @Test
    void twoEditedCopiesOfAPartLeaveItInDoubt() throws FindingException {
        GltfModel before = read(sheets(List.of(FLAT)));

        assertThat(ids(reimport(sheets(List.of(dented(0.05), dented(-0.05))), before)))
                .doesNotContainAnyElementsOf(ids(before));
    }

    @Test
    void reorderedAndRetriangulatedCornersKeepTheIdWhileTheBackOfTheFaceDoesNot() throws FindingException {
        GltfModel before = read(TestModels.twoSlotPanel());
        GltfBuilder gltf = TestModels.twoSlotPanel();
        gltf.set(
                FIRST_PRIMITIVE + "/attributes",
                "POSITION",
                "%d",
                gltf.floats("VEC3", 0, -0.5, 0, 0, 0.5, 0, -1, 0.5, 0, -1, -0.5, 0));

        assertThat(ids(reimport(gltf, before))).isEqualTo(ids(before));
        gltf.set(FIRST_PRIMITIVE, "indices", "%d", gltf.accessor(5123, "SCALAR", 2, 1, 0, 3, 2, 0));
        assertThat(ids(reimport(gltf, before)).get(0)).isNotIn(ids(before));
    }

    @Test
    void instancesKeepTheirIdsWhenOneIsAddedOrDeleted() throws FindingException {
        GltfModel before = read(row("ABC"));

        assertThat(ids(reimport(row("A.C"), before)))
                .containsExactly(ids(before).get(0), ids(before).get(2));
        assertThat(ids(reimport(row("ABCD"), before))).startsWith(ids(before).toArray(String[]::new));
    }

    @Test
    void anInstanceOnItsSiblingsPlaceIsOrphanedAndSuggestedByItsName() throws FindingException {
        GltfModel before = read(row("AB"));

        GltfModel shifted = reimport(row(".AB"), before);

        assertThat(ids(shifted)).doesNotContainAnyElementsOf(ids(before));
        assertThat(ids(before).stream()
                        .map(id -> shifted.model().suggestionFor(id).orElseThrow()))
                .containsExactlyElementsOf(shifted.model().draws());
        assertThat(ids(reimport(row("AB"), shifted))).isEqualTo(ids(before));
        assertThat(ids(reimport(row(".A"), before))).doesNotContainAnyElementsOf(ids(before));
    }

    @Test
    void aSidecarWithoutTraitsMatchesByIdenticalGeometry() throws FindingException {
        GltfModel before = read(TestModels.twoSlotPanel());
        List<SlotRecord> bare = before.ids().slots().present().stream()
                .map(slot -> new SlotRecord(
                        slot.id() + "!",
                        new DrawIdentity(
                                slot.identity().name(),
                                null,
                                slot.identity().geometry(),
                                slot.identity().placement(),
                                Identities.NO_TRAITS)))
                .toList();
        ModelIds stored = new ModelIds(new SlotTable(bare, List.of()), List.of());

        assertThat(ids(reimport(TestModels::editedPanel, stored)))
                .containsExactly(bare.get(1).id(), bare.get(0).id());
        assertThat(reimport(TestModels::remodelledPanel, stored)
                        .model()
                        .suggestionFor(bare.get(1).id()))
                .map(Draw::name)
                .contains("Right");
    }

    /** A sheet whose true identity is its number, which its material carries in a way that no matching looks at. */
    private record Part(int number, int cells, double left, double dent, double stretch) {
        static Part random(int number, Random random) {
            return new Part(number, 1 + random.nextInt(7), number, 0, 1);
        }

        JsonNode primitive(GltfBuilder gltf, Random random) {
            int material = gltf.material("Paint " + random.nextInt(3), number, 0, 0);
            ObjectNode grid =
                    gltf.grid(cells, (u, v) -> new Vec3(left + u, v * stretch, u + v == 0 ? dent : 0), material);
            return random.nextInt(8) == 0 ? grid.set("extras", GltfBuilder.json("{'id': %d}", number)) : grid;
        }
    }

    private static GltfBuilder export(List<Part> parts, Random random) {
        Collections.shuffle(parts, random);
        GltfBuilder gltf = new GltfBuilder();
        parts.forEach(part -> gltf.place(
                "{'name': 'Node %d', 'mesh': %d}", random.nextInt(3), gltf.mesh(part.primitive(gltf, random))));
        return gltf;
    }

    @Test
    void throughRenamingReorderingEditsAndRevertsAnIdLandsOnItsPartOrIsRetired() throws FindingException {
        Random random = new Random(3);
        int dents = 0;
        int dentsFollowed = 0;
        for (int round = 0; round < 25; round++) {
            List<Part> parts = new ArrayList<>(
                    IntStream.range(0, 6).mapToObj(i -> Part.random(i, random)).toList());
            List<List<Part>> history = new ArrayList<>();
            Map<String, Double> owners = new HashMap<>();
            GltfModel model = read(export(parts, random));
            for (int step = 0; step < 8; step++) {
                checkOwners(model, owners);
                history.add(List.copyOf(parts));
                Part part = parts.get(0);
                String id = ids(model).get(0);
                int change = random.nextInt(5);
                switch (change) {
                    case 0 ->
                        parts.set(
                                0,
                                new Part(
                                        part.number(),
                                        part.cells(),
                                        part.left(),
                                        random.nextDouble(0.05),
                                        part.stretch()));
                    case 1 ->
                        parts.set(
                                0,
                                new Part(
                                        part.number(),
                                        part.cells(),
                                        part.left(),
                                        part.dent(),
                                        random.nextDouble(0.5, 2)));
                    case 2 -> parts.set(0, Part.random(6 + step, random));
                    case 3 -> parts.add(Part.random(6 + step, random));
                    default -> parts = new ArrayList<>(history.get(random.nextInt(history.size())));
                }
                model = reimport(export(parts, random), model);
                if (change == 0 && part.cells() > 2) {
                    dents++;
                    dentsFollowed += ids(model).contains(id) ? 1 : 0;
                }
            }
            checkOwners(model, owners);
        }
        assertThat(dentsFollowed).isPositive().isGreaterThanOrEqualTo(dents * 9 / 10);
    }

    private static void checkOwners(GltfModel read, Map<String, Double> owners) {
        Model model = read.model();
        for (Draw draw : model.draws()) {
            double number = draw.source().param(Standard.BASE_COLOR).get(0);
            assertThat(owners.computeIfAbsent(draw.slotId(), id -> number)).isEqualTo(number);
        }
        assertThat(ids(read)).doesNotHaveDuplicates();
        assertThat(owners.keySet())
                .allMatch(id ->
                        model.draw(id).isPresent() != model.retiredName(id).isPresent());
        assertThat(owners.keySet().stream().flatMap(id -> model.suggestionFor(id).stream()))
                .doesNotHaveDuplicates();
    }
}
