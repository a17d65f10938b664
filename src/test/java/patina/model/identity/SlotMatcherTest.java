package patina.model.identity;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlotMatcherTest {
    private static DrawIdentity draw(String name, String sourceId, String geometry, String placement) {
        return new DrawIdentity(name, sourceId, geometry, placement, Identities.NO_TRAITS);
    }

    private static List<SlotRecord> match(List<SlotRecord> stored, List<DrawIdentity> found) {
        return SlotMatcher.match(new SlotTable(stored, List.of()), found).present();
    }

    private static List<String> ids(List<SlotRecord> slots) {
        return slots.stream().map(SlotRecord::id).toList();
    }

    /** For each draw after a reimport, the position of the earlier draw whose id it got, or -1 for a new id. */
    private static List<Integer> origins(List<DrawIdentity> before, List<DrawIdentity> after) {
        List<SlotRecord> stored = match(List.of(), before);
        List<SlotRecord> matched = match(stored, after);
        assertThat(matched).extracting(SlotRecord::identity).isEqualTo(after);
        assertThat(ids(matched)).doesNotHaveDuplicates();
        return ids(matched).stream().map(ids(stored)::indexOf).toList();
    }

    @ParameterizedTest
    @CsvSource({"WINDOW Trim, window-trim", "Café (2), cafe-2", "木, slot"})
    void anIdIsASlugAndAHashOfTheIdentity(String name, String slug) throws NoSuchAlgorithmException {
        byte[] hash =
                MessageDigest.getInstance("SHA-256").digest((name + "\n\ng\np\n1").getBytes(StandardCharsets.UTF_8));

        assertThat(ids(match(List.of(), List.of(draw(name, null, "g", "p")))))
                .containsExactly(slug + "-" + HexFormat.of().formatHex(hash, 0, 3));
    }

    @Test
    void aNameAndAPositionInTheListMatchNothing() {
        assertThat(origins(List.of(draw("Lid", null, "g", "p")), List.of(draw("Lid", null, "edited", "p"))))
                .containsExactly(-1);
    }

    @Test
    void aSourceIdBeatsGeometry() {
        assertThat(origins(
                        List.of(draw("A", "1", "g", "p"), draw("B", "2", "h", "p")),
                        List.of(draw("A", "2", "g", "p"), draw("B", "1", "h", "p"))))
                .containsExactly(1, 0);
    }

    @Test
    void aSharedSourceIdIsSplitByGeometry() {
        assertThat(origins(
                        List.of(draw("A", "node", "g", "p"), draw("B", "node", "h", "p")),
                        List.of(draw("A", "node", "h", "q"), draw("B", "node", "edited", "q"))))
                .containsExactly(1, -1);
    }

    @Test
    void aPartThatIsTheOnlyOneOfItsShapeMayMove() {
        assertThat(origins(List.of(draw("A", null, "g", "p")), List.of(draw("B", null, "g", "q"))))
                .containsExactly(0);
    }

    @Test
    void anotherSourceIdIsAnotherObjectUnlessAllElseIsEqual() {
        List<DrawIdentity> before = List.of(draw("A", "1", "g", "p"));

        assertThat(origins(before, List.of(draw("A", "2", "g", "q")))).containsExactly(-1);
        assertThat(origins(before, List.of(draw("A", "2", "g", "p")))).containsExactly(0);
    }

    @Test
    void anInstanceThatMayHaveMovedToItsSiblingsPlaceDoesNotTakeItsId() {
        assertThat(origins(
                        List.of(draw("A", null, "g", "left"), draw("B", null, "g", "right")),
                        List.of(draw("A", null, "g", "right"), draw("B", null, "g", "roof"))))
                .containsExactly(-1, -1);
    }

    @Test
    void drawsThatAreAlikeInEverythingKeepTheirIdsOnlyInAnUnchangedFile() {
        DrawIdentity paint = draw("Paint", null, "g", "p");
        DrawIdentity decal = draw("Decal", null, "g", "p");

        assertThat(origins(List.of(paint, decal, decal), List.of(paint, decal, decal)))
                .containsExactly(0, 1, 2);
        assertThat(origins(List.of(paint, decal), List.of(decal, paint))).containsExactly(-1, -1);
    }

    @Test
    void anIdThatASidecarGivesTwiceGoesToNeitherDraw() {
        List<DrawIdentity> draws = List.of(draw("A", null, "g", "p"), draw("B", null, "h", "p"));

        List<SlotRecord> matched =
                match(draws.stream().map(each -> new SlotRecord("same", each)).toList(), draws);

        assertThat(ids(matched)).hasSize(2).doesNotHaveDuplicates().doesNotContain("same");
    }

    @Test
    void renamingReorderingAddingAndRemovingNeverGiveAWrongSlot() {
        Random random = new Random(4);
        for (int round = 0; round < 1_000; round++) {
            List<DrawIdentity> before = new ArrayList<>();
            for (int i = 0; i < 8; i++) {
                String sourceId = random.nextInt(3) == 0 ? "node " + random.nextInt(3) : null;
                before.add(draw("Part " + i, sourceId, "g" + random.nextInt(4), "p" + random.nextInt(3)));
            }
            List<Integer> truth = new ArrayList<>(IntStream.range(-1, 8).boxed().toList());
            Collections.shuffle(truth, random);
            truth = truth.subList(0, 9 - random.nextInt(4));
            List<DrawIdentity> after = new ArrayList<>();
            for (int origin : truth) {
                DrawIdentity part = origin < 0 ? draw("", null, "added", "p0") : before.get(origin);
                after.add(draw("Part " + after.size(), part.sourceId(), part.geometry(), part.placement()));
            }

            List<Integer> origins = origins(before, after);

            for (int i = 0; i < after.size(); i++) {
                DrawIdentity part = after.get(i);
                long alike = before.stream()
                        .filter(other -> other.geometry().equals(part.geometry())
                                && other.placement().equals(part.placement()))
                        .count();
                assertThat(origins.get(i)).isIn(alike > 1 ? List.of(truth.get(i), -1) : List.of(truth.get(i)));
            }
        }
    }

    @Test
    void onlyTheNewestRetiredSlotsAreKept() {
        SlotTable table = SlotTable.EMPTY;
        for (int version = 0; version < 300; version++) {
            table = SlotMatcher.match(table, List.of(draw("Part " + version, null, "g" + version, "p")));
        }

        assertThat(table.retired()).hasSize(SlotMatcher.RETIRED_KEPT);
        assertThat(table.retired().get(0).slot().identity().name()).isEqualTo("Part 298");
    }
}
