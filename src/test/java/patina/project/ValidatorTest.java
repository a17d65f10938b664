package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.FaultyProject.CELLAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

class ValidatorTest extends ProjectFixture {
    private final ContentSurvey survey = new ContentSurvey();
    private Project project;
    private Validator validator;

    @BeforeEach
    void openTheFaultyProject() throws Exception {
        FaultyProject.write(files);
        project = files.open();
        validator = new Validator(project, survey);
    }

    /** Gives the files that had to be read. */
    private List<String> catchUp(String... open) {
        List<String> read = new ArrayList<>();
        survey.read(project.refresh(), Set.of(open), (path, done, total) -> read.add(path));
        return read;
    }

    private List<Finding> live(Validator.Open... open) {
        return validator.problems(project.catalog(), List.of(open)).stream()
                .map(Problem::finding)
                .toList();
    }

    private List<Finding> cold() throws FindingException {
        return Validator.validate(files.open(), (path, done, total) -> true).stream()
                .map(Problem::finding)
                .toList();
    }

    @Test
    void onlyChangedFilesAreReadAgainAndTheFindingsAreThoseOfAColdStart() throws Exception {
        assertThat(catchUp()).contains(CELLAR, SidedModel.MODEL, TestProject.GREY);
        assertThat(live()).isEqualTo(cold());
        assertThat(catchUp()).isEmpty();

        files.write("assets/materials/staned.ron", "Material()");
        files.write(TestProject.BLUE, "MaterialInstance(");
        files.write(TestProject.GREY, "no image");
        assertThat(catchUp()).containsExactly(TestProject.GREY);
        assertThat(live()).isEqualTo(cold());

        Files.delete(files.file(SidedModel.BUFFER));
        files.replace(CELLAR, "scael", "scale");
        assertThat(catchUp()).contains(SidedModel.MODEL, CELLAR).doesNotContain(TestProject.LEVEL);
        assertThat(live()).isEqualTo(cold());
    }

    @Test
    void aReadingThatIsCutShortGoesOnWhereItStopped() throws Exception {
        survey.read(project.catalog(), Set.of(), (path, done, total) -> !path.equals(CELLAR));

        assertThat(catchUp()).startsWith(CELLAR).doesNotContain(SidedModel.MODEL);
        assertThat(live()).isEqualTo(cold());
    }

    @Test
    void anOpenLevelCountsAsItIsEdited() throws Exception {
        LevelFile file = project.openLevel(CELLAR);
        assertThat(catchUp(CELLAR)).doesNotContain(CELLAR);
        Scene edited = file.scene();
        for (String name : List.of("Floor", "Sliver", "Smoke", "Tri")) {
            edited = edited.without(TestProject.named(edited, name).id());
        }
        edited = edited.withLook(
                TestProject.surface(edited, "Good"), Look.of(new MaterialRef(AssetRef.typed("assets/new.ron"))));

        List<String> found = FaultyProject.brief(live(new Validator.Open(file, edited)).stream());

        assertThat(found)
                .filteredOn(Predicate.not(FaultyProject.FINDINGS::contains))
                .containsExactly("unresolved-reference " + CELLAR);
        assertThat(FaultyProject.FINDINGS)
                .filteredOn(Predicate.not(found::contains))
                .containsExactly(
                        "unresolved-reference " + CELLAR + ":10",
                        "orphan " + CELLAR + ":12",
                        "invalid-brush " + CELLAR + ":13",
                        "unsupported-content " + CELLAR + ":14");
        assertThat(live(new Validator.Open(file, file.scene()))).isEqualTo(cold());
    }

    @Test
    void theProblemsOfAClosedLevelKnowTheirActors() throws Exception {
        catchUp();
        Scene scene = files.open().openLevel(CELLAR).scene();

        assertThat(validator.problems(project.catalog(), List.of()))
                .filteredOn(problem -> problem.file().equals(CELLAR))
                .map(problem ->
                        problem.actorsIn(scene).stream().map(Actor::name).collect(Collectors.joining("+")))
                .containsExactly(
                        "Wall+Tri", "", "Floor", "Statue", "Tri", "Sliver", "Smoke", "Twin", "Typo", "Poster", "Bad");
    }

    @Test
    void theManualHasARemedyForEveryCode() throws IOException {
        List<String> listed = Files.readAllLines(Path.of("docs/problems.md")).stream()
                .filter(line -> line.matches("\\| `[^|]+` \\|.*\\w.* \\|.*\\w.* \\|"))
                .flatMap(row ->
                        Stream.of(row.split("\\|", -1)[1].replaceAll("[` ]", "").split(",", -1)))
                .toList();

        assertThat(listed)
                .as("the codes in the tables of docs/problems.md")
                .containsAll(Stream.of(Code.values()).map(Code::id).toList())
                .doesNotHaveDuplicates();
    }
}
