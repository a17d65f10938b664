package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetId;
import patina.geometry.Vec3;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Terrain;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/** One edit is one small difference in the saved file. */
class DiffNoiseTest extends EditFixture {
    private Organiser organiser;

    @BeforeEach
    void saveAGroup() throws Exception {
        organiser = new Organiser(document);
        document.select(new Selection(List.of(actor("panel").id(), actor("Wall").id()), null));
        organiser.group(catalog());
        diff();
    }

    /** Saves, and gives the lines between the first and the last that differ, each with a - or a +. */
    private List<String> diff() throws Exception {
        List<String> old = files.read(TestProject.LEVEL).lines().toList();
        document.savedAs(project.saveLevel(document.file(), document.scene()));
        List<String> now = files.read(TestProject.LEVEL).lines().toList();
        int shorter = Math.min(old.size(), now.size());
        int head = (int) IntStream.range(0, shorter)
                .takeWhile(i -> old.get(i).equals(now.get(i)))
                .count();
        int tail = (int) IntStream.rangeClosed(1, shorter - head)
                .takeWhile(i -> old.get(old.size() - i).equals(now.get(now.size() - i)))
                .count();
        return Stream.concat(
                        old.subList(head, old.size() - tail).stream().map(line -> "-" + line.strip()),
                        now.subList(head, now.size() - tail).stream().map(line -> "+" + line.strip()))
                .toList();
    }

    @Test
    void hidingLockingRenamingAndParentingTouchOneLine() throws Exception {
        List<ActorId> wall = List.of(actor("Wall").id());

        organiser.setHidden(wall, true);
        assertThat(diff()).containsExactly("+hidden: true,");
        organiser.showAll();
        assertThat(diff()).containsExactly("-hidden: true,");
        organiser.parent(wall, null);
        assertThat(diff()).containsExactly("-parent: \"" + actor("Group").id() + "\",");
        organiser.rename(actor("Group").id(), "Hall");
        assertThat(diff()).hasSize(2).last().asString().contains("name: \"Hall\"");
        organiser.setLocked(wall, true);
        assertThat(diff()).containsExactly("+locked: true,");
    }

    @Test
    void addingABrushIsOneHunkAndUndoingItGivesTheSameBytes() throws Exception {
        String before = files.read(TestProject.LEVEL);

        document.select(Selection.of(actor("Wall").id()));
        organiser.duplicate();
        assertThat(diff()).isNotEmpty().allMatch(line -> line.startsWith("+"));
        document.undo();
        assertThat(diff()).isNotEmpty().allMatch(line -> line.startsWith("-"));

        assertThat(files.read(TestProject.LEVEL)).isEqualTo(before);
    }

    @Test
    void openingAndSavingGivesTheSameBytesAndSoDoesIsolating() throws Exception {
        Map<String, String> before = files.snapshot();
        project = files.open();
        document = LevelDocument.opened(project.openLevel(TestProject.LEVEL));

        document.select(Selection.of(actor("Wall").id()));
        new Organiser(document).toggleIsolation();
        diff();

        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void theTextIsTheSameInEveryLocale() {
        Scene scene = document.scene()
                .with(Actor.create(
                                "Işık",
                                Transform.at(new Vec3(1234.5, 0, 0)),
                                Terrain.of(asset(TestProject.GREY).ref(), Look.EMPTY))
                        .withParent(actor("Group").id()));
        AssetId id = AssetId.random();
        String expected = LevelFile.create("a.scene.ron", id, scene).source().text();
        Locale usual = Locale.getDefault();
        try {
            for (String language : List.of("tr-TR", "de-DE", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(LevelFile.create("a.scene.ron", id, scene).source().text())
                        .isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(usual);
        }
    }
}
