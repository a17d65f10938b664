package patina.scene.file;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.named;

import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetId;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Scene;
import patina.scene.Transform;

class ParentsInFilesTest {
    private static final String TYPED = """
        Scene(
            actors: [
                (name: "Chair", parent: "Küche"), // oak
                (name: "Küche"),
                (name: "Garden"),
            ],
        )
        """;

    private static LevelFile read(String text) throws FindingException {
        return LevelFile.read(SourceText.of("a.scene.ron", text));
    }

    private static LevelFile saved(LevelFile file, Actor... changed) {
        Scene scene = file.scene();
        for (Actor actor : changed) {
            scene = scene.with(actor);
        }
        return file.holding(scene, AssetId.random(), UnaryOperator.identity());
    }

    private static String parentAfterReload(LevelFile file, String child) throws FindingException {
        Scene scene = LevelFile.read(file.source()).scene();
        return scene.hierarchy()
                .parent(named(scene, child).id())
                .map(Actor::name)
                .orElse("none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Küche", "KÜCHE", " küche ", "Ku\u0308che"})
    void aTypedParentIsFoundByNameWhereverItStands(String typed) throws FindingException {
        LevelFile file = read(TYPED.replace("parent: \"Küche", "parent: \"" + typed));

        assertThat(file.findings()).isEmpty();
        assertThat(parentAfterReload(file, "Chair")).isEqualTo("Küche");
    }

    @Test
    void theNameStaysInTheTextUntilItWouldLeadElsewhere() throws FindingException {
        LevelFile file = read(TYPED);
        Actor kitchen = named(file.scene(), "Küche");

        LevelFile moved = saved(
                file,
                kitchen.withTransform(Transform.at(Vec3.ONE)),
                named(file.scene(), "Chair").withLocked(true));
        LevelFile renamed = saved(
                moved, kitchen.withName("Hall"), named(file.scene(), "Garden").withName("Küche"));

        assertThat(moved.source().text()).contains("parent: \"Küche\"");
        assertThat(parentAfterReload(renamed, "Chair")).isEqualTo("Hall");
        assertThat(renamed.source().text()).contains("// oak");
    }

    @Test
    void aNewParentStoresItsIdSoThatRenamingItByHandKeepsItsChildren() throws FindingException {
        LevelFile file = read(TYPED);

        LevelFile saved = saved(
                file,
                named(file.scene(), "Chair")
                        .withParent(named(file.scene(), "Garden").id()));

        assertThat(parentAfterReload(read(saved.source().text().replace("Garden", "Park")), "Chair"))
                .isEqualTo("Park");
        assertThat(parentAfterReload(saved(file, named(file.scene(), "Chair").withParent(null)), "Chair"))
                .isEqualTo("none");
    }

    @Test
    void aMissingParentIsReportedAtItsLineAndKeptUntilAnotherIsChosen() throws FindingException {
        LevelFile file = read(TYPED.replace("parent: \"Küche", "parent: \"Gardn"));
        Actor chair = named(file.scene(), "Chair");

        assertThat(file.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(Code.MISSING_PARENT);
            assertThat(finding.place().label()).startsWith("a.scene.ron:3:");
            assertThat(finding.message()).contains("Did you mean `Garden`?");
        });
        LevelFile edited = saved(
                saved(file, chair.withHidden(true)),
                named(file.scene(), "Garden").withLocked(true));
        assertThat(edited.source().text()).contains("parent: \"Gardn\"");
        assertThat(edited.findings()).extracting(Finding::code).containsExactly(Code.MISSING_PARENT);
        LevelFile mended =
                saved(edited, chair.withParent(named(file.scene(), "Küche").id()));
        assertThat(mended.findings()).isEmpty();
        assertThat(parentAfterReload(mended, "Chair")).isEqualTo("Küche");
    }

    @Test
    void aCircleIsCutOnceAndEveryActorAndFieldStays() throws FindingException {
        LevelFile file = read("""
            Scene(actors: [(name: "A", parent: "B"), (name: "B", parent: "A"), (name: "C", parent: "B"), (name: "D", parent: "D")])\
            """);

        assertThat(file.findings()).extracting(Finding::code).containsExactly(Code.PARENT_CYCLE, Code.PARENT_CYCLE);
        assertThat(Stream.of("A", "B", "C", "D")
                        .map(name -> file.scene()
                                .hierarchy()
                                .ancestors(named(file.scene(), name).id())
                                .size()))
                .containsExactly(1, 0, 1, 0);
        assertThat(saved(file, named(file.scene(), "B").withHidden(true))
                        .source()
                        .text())
                .contains("parent: \"A\"", "parent: \"D\"");
    }

    @Test
    void namesakesAndEndlessChainsAreReported() throws FindingException {
        String chain = IntStream.range(0, 70)
                .mapToObj(i -> "(name: \"n" + (i + 1) + "\", parent: \"n" + i + "\"),")
                .collect(Collectors.joining());

        assertThat(read(TYPED.replace("Garden", "Küche")).findings())
                .singleElement()
                .asString()
                .contains("2 actors are called");
        assertThat(read("Scene(actors: [(name: \"n0\"), " + chain + "])").findings())
                .singleElement()
                .asString()
                .contains("`n65` has more than 64 ancestors");
    }
}
