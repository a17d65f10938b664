package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.FaultyProject.CELLAR;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.finding.Code;
import patina.material.ParamValue;
import patina.project.ContentSurvey;
import patina.project.FaultyProject;
import patina.project.Problem;
import patina.project.Project;
import patina.project.TestProject;
import patina.project.Validator;
import patina.project.upkeep.Repair;

class FixesTest {
    private static final String MISFIT = "assets/materials/misfit.ron";

    private final ContentSurvey survey = new ContentSurvey();
    private TestProject files;
    private Project project;

    @BeforeEach
    void openTheFaultyProject(@TempDir Path temp) throws Exception {
        files = new TestProject(temp);
        FaultyProject.write(files);
        project = files.open();
    }

    private List<Problem> problems() {
        survey.read(project.refresh(), Set.of(), (path, done, total) -> true);
        return new Validator(project, survey).problems(project.catalog(), List.of());
    }

    private List<Fix> offered(String file) {
        List<Problem> all = problems();
        Fixes fixes = new Fixes(project.catalog(), all);
        return all.stream()
                .filter(problem -> problem.file().startsWith(file))
                .flatMap(problem -> fixes.of(problem).stream())
                .toList();
    }

    private Fix fix(String file, String label) {
        return offered(file).stream()
                .filter(fix -> fix.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private List<String> messages() {
        return problems().stream()
                .map(problem -> problem.file() + problem.finding().message())
                .toList();
    }

    @Test
    void everyFixMendsItsProblemMakesNoOtherAndIsUndoneAndRedoneByteForByte() throws Exception {
        List<Fix> fixes = offered("");
        List<String> before = messages();
        Map<String, String> original = files.content();
        assertThat(fixes)
                .map(Fix::label)
                .containsExactly(
                        "Update the Paths",
                        "Use stained.ron",
                        "Discard the Orphan",
                        "Remove the Brush",
                        "Give the Actor a New Id",
                        "Change to scale",
                        "Set the Colour Space to Auto",
                        "Remove the Value",
                        "Rebase on paint",
                        "Use grey.png",
                        "Change to reflectance",
                        "Remove the Value",
                        "Remove the Value",
                        "Remove the Value",
                        "Set the Colour Space to Auto",
                        "Give the Copy a New Id",
                        "Move the Sidecar");

        for (Fix fix : fixes) {
            Repair undo = fix.repair().apply(project).reverse();
            assertThat(messages())
                    .as(fix.label())
                    .hasSizeLessThan(before.size())
                    .isSubsetOf(before);
            Map<String, String> fixed = files.content();

            Repair redo = undo.apply(project).reverse();
            assertThat(files.content()).as("undoing " + fix.label()).isEqualTo(original);
            undo = redo.apply(project).reverse();
            assertThat(files.content()).as("redoing " + fix.label()).isEqualTo(fixed);
            undo.apply(project);
        }
    }

    @Test
    void rebasingGivesTheValuesOfEveryLayerAndKeepsComments() throws Exception {
        String path = "assets/materials/grandchild.ron";

        fix(path, "Rebase on paint").repair().apply(project);

        Map<String, ParamValue> values =
                files.open().catalog().resolve(TestProject.look(project, path)).params();
        assertThat(values)
                .containsEntry("base_color", ParamValue.of(0.1, 0.2, 0.6, 1))
                .containsEntry("metallic", ParamValue.of(1))
                .containsEntry("perceptual_roughness", ParamValue.of(0.7));
        assertThat(files.read(path)).contains("// shiny");
    }

    @Test
    void aRespeltNameIsAllThatChangesInAFileOfAnyEncoding() throws Exception {
        String text = "\uFEFF" + files.read(MISFIT).replace("\n", "\r\n");
        files.write(MISFIT, text.getBytes(StandardCharsets.UTF_16LE));

        fix(MISFIT, "Change to reflectance").repair().apply(project);

        assertThat(files.file(MISFIT))
                .hasBinaryContent(text.replace("reflectence", "reflectance").getBytes(StandardCharsets.UTF_16LE));
    }

    @Test
    void whatWouldBeAGuessHasNoFix() throws Exception {
        files.write("assets/materials/stoned.ron", "Material()");
        files.write("assets/textures/more/grey.png", TestProject.png(-1));
        files.replace(TestProject.BLUE, "paint.ron", "grandchild.ron");

        assertThat(offered(""))
                .map(Fix::label)
                .noneMatch(label -> label.startsWith("Use") || label.startsWith("Rebase"));
    }

    @Test
    void neitherAFixNorItsUndoOverwritesALaterChange() throws Exception {
        Fix outdated = fix(CELLAR, "Change to scale");
        Repair undo =
                fix(MISFIT, "Change to reflectance").repair().apply(project).reverse();
        files.replace(CELLAR, "Scene(", "// A new line\nScene(");
        files.replace(MISFIT, "0.9", "0.8");
        Map<String, String> changed = files.content();

        assertThat(TestProject.refusal(() -> outdated.repair().apply(project)).code())
                .isEqualTo(Code.CHANGED_ON_DISK);
        assertThat(TestProject.refusal(() -> undo.apply(project)).code()).isEqualTo(Code.CHANGED_ON_DISK);
        assertThat(files.content()).isEqualTo(changed);
    }

    @Test
    void aMisspeltFieldDoesNotOverruleTheRightOne() throws Exception {
        files.replace(CELLAR, "(scael", "(scale: (1, 1, 1), scael");

        assertThat(TestProject.refusal(
                                () -> fix(CELLAR, "Change to scale").repair().apply(project))
                        .message())
                .contains("given here already");
    }

    @Test
    void newNamesFaceIdsAndALostIdAreMendedToo() throws Exception {
        files.replace(TestProject.SCHEMA, "(name: \"stain\",", "(name: \"tint\", renamed_from: \"stain\",");
        files.replace(
                CELLAR,
                "[(normal: (0, 1, 0), distance: 1)]",
                "[(id: 7, normal: (0, 1, 0), distance: 1), (id: 7, normal: (1, 0, 0), distance: 1)]");
        files.replace(
                CELLAR,
                "\"assets/textures/data.png\"",
                "(id: \"00000000-0000-4000-8000-000000000009\", path: \"assets/textures/grey.png\")");
        String stained = files.read(TestProject.STAINED);

        Repair undo = fix(TestProject.STAINED, "Write the New Names")
                .repair()
                .apply(project)
                .reverse();
        assertThat(files.read(TestProject.STAINED)).contains("\"tint\"");
        undo.apply(project);
        fix(CELLAR, "Give the Face a New Id").repair().apply(project);
        fix(CELLAR, "Use grey.png").repair().apply(project);

        assertThat(files.read(TestProject.STAINED)).isEqualTo(stained);
        AssetEntry grey = TestProject.entry(files.open(), TestProject.GREY);
        assertThat(grey.idStored()).isTrue();
        assertThat(files.read(CELLAR))
                .contains(
                        "(id: 7, normal: (0, 1",
                        "(id: 8, normal: (1, 0",
                        grey.id().toString());
    }
}
