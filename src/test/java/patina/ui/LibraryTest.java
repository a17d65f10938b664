package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.RUST;

import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class LibraryTest extends InShowroom {
    private List<String> names() {
        return editor.texts("library-grid").stream()
                .filter(text -> !text.startsWith("Material") && !text.startsWith("Instance"))
                .toList();
    }

    @Test
    void searchAndFiltersNarrowTheMaterialsOfEveryFolder() throws Exception {
        Showroom.file(project, "assets/materials/stock/amber.ron", "Material()");
        editor.keys(KeyCode.F5);
        editor.menu("window", "show-problems").menu("window", "show-library");
        assertThat(names()).containsExactly("brass", "rust", "rust_blue", "white", "amber");

        editor.type("library-search", "RUST  metal");
        assertThat(names()).containsExactly("rust");
        editor.type("library-search", "").click("library-filter-instance");
        assertThat(names()).containsExactly("rust_blue");
        editor.click("library-filter-instance").click("library-filter-material");
        assertThat(names()).containsExactly("brass", "rust", "white", "amber");
        editor.click("library-filter-used");
        assertThat(editor.texts("library-grid")).containsExactly("white", "Material · 3 uses");
    }

    @Test
    void usageRowsNameEachSurfaceAndAClickSelectsAndFramesItsActor() {
        editor.grabMaterial("white").moveTo(PANEL_LEFT).drop();
        assertThat(editor.texts("library-usages"))
                .containsSubsequence(
                        "4 uses in this level",
                        "Panel › slot Left",
                        "Cube › Cube surface",
                        "Block › face 2 (left)",
                        "Block › face 5 (front)");

        editor.click(editor.label("library-usages", "Block › face 2 (left)"));
        assertThat(editor.selected()).containsExactly("Block");
        assertThat(editor.onScreen(BLOCK_FRONT).distance(editor.centreOf(editor.viewport())))
                .isLessThan(2);
        assertThat(editor.viewport().viewpoint().get().position().z()).isLessThan(6);
    }

    private Color thumbnail(String name) {
        Node picture = editor.label("library-grid", name).getParent().lookup(".thumbnail");
        return editor.snapshot(picture).getPixelReader().getColor(36, 40);
    }

    @Test
    void thumbnailsAreRenderedAndAnInstanceShowsItsBaseUnderItsOverrides() throws Exception {
        Showroom.file(
                project,
                "assets/materials/rust_matte.ron",
                "MaterialInstance(base: \"assets/materials/metal/rust.ron\", params: {\"perceptual_roughness\": 0.9})");
        editor.keys(KeyCode.F5);

        assertThat(thumbnail("rust").getHue()).isCloseTo(RUST.getHue(), within(12.0));
        assertThat(thumbnail("rust_matte").getHue()).isCloseTo(RUST.getHue(), within(12.0));
        assertThat(thumbnail("rust_blue").getHue()).isCloseTo(Showroom.RUST_BLUE.getHue(), within(12.0));

        Showroom.file(
                project, "assets/materials/metal/rust.ron", "Material(params: {\"base_color\": (0.0, 0.5, 0.0, 1.0)})");
        editor.keys(KeyCode.F5);
        assertThat(thumbnail("rust_matte").getHue()).isCloseTo(120, within(12.0));
    }

    @Test
    void aBrokenDependencyShowsInTheLibraryOnTheCardAndInProblems() throws Exception {
        Files.delete(project.resolve("assets/materials/metal/rust.ron"));
        editor.keys(KeyCode.F5).grabMaterial("rust_blue").moveTo(CUBE);

        assertThat(editor.card().detail()).contains("has errors");
        assertThat(editor.drop().texts("library-usages"))
                .startsWith("Dependencies: 1 error")
                .anyMatch(text -> text.contains("assets/materials/metal/rust.ron"));
        assertThat(editor.click("tab-problems").texts("problems-list"))
                .contains("assets/materials/painted/rust_blue.ron:1:24 · unresolved-reference");
    }

    @Test
    void theListDragsLikeTheGridAndBothMakeOnlyTheCellsThatShow() throws Exception {
        for (int i = 0; i < 600; i++) {
            Showroom.file(project, "assets/materials/bulk/tile" + i + ".ron", "Material()");
        }
        editor.keys(KeyCode.F5);
        assertThat(editor.text("library-count")).isEqualTo("604 of 604");
        assertThat(editor.node("library-grid").lookupAll(".tile")).hasSizeBetween(4, 80);

        editor.click("library-as-list")
                .waitUntil("the list shows", () -> editor.stage().getScene().lookup("#library-list") != null);
        assertThat(editor.node("library-list").lookupAll(".table-row-cell")).hasSizeBetween(3, 40);
        editor.grab("library-list", "rust").moveTo(CUBE).drop().expect(CUBE, RUST);
        assertThat(editor.texts("library-list"))
                .containsSequence("rust", "Material", "1", "Healthy", "assets/materials/metal");

        editor.shortcut(KeyCode.S);
        restart();
        assertThat(editor.shows("library-list")).isTrue();
    }
}
