package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.FaultyProject.CELLAR;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import patina.cli.Main;
import patina.finding.Finding;
import patina.geometry.Vec3;
import patina.kit.Backstage;
import patina.kit.Target;
import patina.project.FaultyProject;
import patina.project.TestProject;
import patina.render.SharedRenderer;
import patina.ui.problems.ProblemsPanel;
import patina.ui.viewport.Viewport;

class ProblemsFlowTest {
    @RegisterExtension
    final Extension screenshot = Backstage.screenshotOnFailure();

    private TestProject files;
    private EditorRobot editor;

    @BeforeEach
    void openTheFaultyProject(@TempDir Path temp) throws Exception {
        files = new TestProject(temp.toRealPath().resolve("project"));
        FaultyProject.write(files);
        editor = EditorRobot.start(files.root(), temp.resolve("settings"), SharedRenderer.get());
        editor.click("tab-problems");
    }

    @AfterEach
    void closeTheEditor() {
        editor.close();
    }

    private List<Finding> listed() {
        ProblemsPanel panel = (ProblemsPanel) editor.node("problems");
        return EditorRobot.get(() -> List.copyOf(panel.findings()));
    }

    private void expectTheCommandsFindings() throws IOException {
        StringWriter out = new StringWriter();
        Main.run(
                new PrintWriter(out),
                new PrintWriter(out),
                "validate-levels",
                "--project",
                files.root().toString(),
                "--json");
        List<String> printed = new ArrayList<>();
        new ObjectMapper()
                .readTree(out.toString())
                .get("findings")
                .forEach(each -> printed.add(
                        each.get("code").asText() + " " + each.get("file").asText()
                                + (each.get("line").isNull() ? "" : ":" + each.get("line") + ":" + each.get("column"))
                                + ": " + each.get("severity").asText() + ": "
                                + each.get("message").asText()));
        assertThat(listed())
                .map(finding -> finding.code().id() + " " + finding)
                .containsExactlyInAnyOrderElementsOf(printed);
    }

    private EditorRobot filter(String words) {
        return editor.type("problems-search", words);
    }

    @Test
    void thePanelHasTheCommandsFindingsAndLeadsToEachFault() throws IOException {
        expectTheCommandsFindings();
        assertThat(FaultyProject.brief(listed().stream())).containsExactlyInAnyOrderElementsOf(FaultyProject.FINDINGS);

        filter("discard wgsl").click("problem-go");
        CodeArea code = (CodeArea) editor.node("shader-code");
        assertThat(EditorRobot.get(code::getSelectedText)).startsWith("discard");

        filter("torn syntax").click("problem-go");
        assertThat(editor.text("source-mark"))
                .as("the bracket that is never closed")
                .isEqualTo("(");
        assertThat(editor.text("source-path"))
                .isEqualTo(files.file("assets/levels/torn.scene.ron").toString());
        editor.keys(KeyCode.ESCAPE);

        filter("staned").click("problem-go");
        assertThat(editor.state().file().path()).isEqualTo(CELLAR);
        assertThat(editor.selected()).containsExactly("Floor");
        Viewport viewport = editor.viewport();
        assertThat(editor.onScreen(new Vec3(40, 0, 0)).distance(editor.centreOf(viewport)))
                .isLessThan(5);
        assertThat(editor.text("problems-errors")).startsWith("1 of ");
        expectTheCommandsFindings();

        editor.kit().rightClick(Target.control("problem-go").offset(-300, 0)).choose("Copy");
        assertThat(EditorRobot.get(() -> Clipboard.getSystemClipboard().getString()))
                .startsWith(CELLAR + ":")
                .contains(": error: ", "staned")
                .endsWith("[unresolved-reference]");

        editor.click("problems-errors");
        assertThat(editor.shows("problem-go")).isFalse();
    }

    @Test
    void fixesAreUndoneInTheLevelAndInTheFiles() throws IOException {
        String level = files.read(CELLAR);
        List<Finding> all = listed();
        filter("scael").click("problem-fix");
        assertThat(files.read(CELLAR)).isEqualTo(level.replace("scael", "scale"));
        editor.shortcut(KeyCode.Z);
        assertThat(files.read(CELLAR)).isEqualTo(level);

        filter("invalid-brush").click("problem-go").click("problem-fix");
        assertThat(editor.steps()).containsExactly("Remove the Brush");
        assertThat(listed()).hasSize(all.size() - 1);
        assertThat(files.read(CELLAR)).isEqualTo(level);

        filter("stale-path")
                .kit()
                .rightClick(Target.control("problem-fix").offset(-300, 0))
                .choose("Update the Paths");
        assertThat(files.read(CELLAR)).isEqualTo(level.replace("assets/materials/old.ron", FaultyProject.MOVED));
        assertThat(listed()).hasSize(all.size() - 2);
        editor.click("problems-undo");
        assertThat(files.read(CELLAR)).isEqualTo(level);

        filter("scael").click("problem-fix").click("sheet-save");
        assertThat(files.read(CELLAR)).doesNotContain("Sliver", "scael");
        assertThat(editor.actor("Typo").transform().scale()).isEqualTo(new Vec3(2, 2, 2));
        expectTheCommandsFindings();
    }
}
