package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.MOSS;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.RUST_BLUE;

import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.ParamValue;
import patina.project.Project;

class InstanceEditorTest extends InShowroom {
    private static final String INSTANCE = "assets/materials/painted/rust_blue.ron";

    private boolean isOverridden(String row) {
        return ((CheckBox) editor.node(row + "-override")).isSelected();
    }

    private MaterialDefinition saved(String path) throws Exception {
        return Project.open(project).catalog().material(AssetRef.typed(path)).orElseThrow();
    }

    @Test
    void aNewInstanceFollowsItsBaseInEverythingThatIsNotChecked() throws Exception {
        editor.click(editor.label("library-grid", "brass"))
                .choose("library-new", "Create Instance…")
                .type("sheet-input", "brass_old")
                .keys(KeyCode.ENTER);
        assertThat(editor.text("material-kind") + " " + editor.text("material-base"))
                .isEqualTo("Material Instance of brass");
        assertThat(editor.text("param-base_color-hex")).isEqualTo("#CBBC3F");
        assertThat(isOverridden("param-base_color")).isFalse();
        assertThat(editor.node("state-alpha").isDisabled()).isTrue();

        editor.type("param-metallic-value", "1")
                .keys(KeyCode.ENTER)
                .click("param-reflectance-override")
                .click("material-save");
        assertThat(isOverridden("param-metallic")).isTrue();
        assertThat(saved("assets/materials/metal/brass_old.ron").params())
                .isEqualTo(Map.of("metallic", ParamValue.of(1), "reflectance", ParamValue.of(0.5)));

        editor.click("material-overridden-only");
        assertThat(List.of(editor.shows("param-metallic"), editor.shows("param-base_color")))
                .containsExactly(true, false);
        editor.grabMaterial("brass_old").moveTo(CUBE).drop().expect(CUBE, BRASS).click("material-base");
        assertThat(editor.text("material-reach")).isEqualTo("An edit reaches 1 surface in this level and 1 instance.");
        editor.type("param-base_color-hex", "#BC7C59").keys(KeyCode.ENTER).expect(CUBE, RUST);
    }

    @Test
    void anInstanceOfAnInstanceIsASiblingWithTheSameOverrides() throws Exception {
        editor.edit("rust_blue").choose("material-more", "Create Instance…").keys(KeyCode.ENTER);

        MaterialInstance sibling = (MaterialInstance) saved("assets/materials/painted/rust_blue_variant.ron");
        assertThat(sibling.base().path()).isEqualTo("assets/materials/metal/rust.ron");
        assertThat(sibling.params()).isEqualTo(saved(INSTANCE).params());
        assertThat(textOf("assets/materials/metal/rust.ron"))
                .contains(sibling.base().id().toString());
    }

    @Test
    void overridesAreRevertedOneByOneOrAllAndTexturesOverrideWhenDropped() throws Exception {
        editor.grabMaterial("rust_blue")
                .moveTo(CUBE)
                .drop()
                .edit("rust_blue")
                .click("param-base_color-override")
                .expect(CUBE, RUST)
                .shortcut(KeyCode.Z)
                .expect(CUBE, RUST_BLUE);
        editor.type("param-base_color-hex", "fff").keys(KeyCode.ENTER);
        Point2D slot = editor.centreOf(editor.reveal("texture-base_color-pick"));

        editor.grabFromBrowser("textures", "moss").moveTo(slot).drop().expect(CUBE, MOSS);
        assertThat(isOverridden("texture-base_color")).isTrue();
        editor.click("texture-base_color-clear");
        assertThat(isOverridden("texture-base_color")).isFalse();
        editor.click("texture-base_color-override").keys(KeyCode.ENTER).expect(CUBE, MOSS);

        editor.choose("material-more", "Revert All Overrides")
                .expect(CUBE, RUST)
                .click("material-save");
        assertThat(textOf(INSTANCE)).doesNotContain("params", "textures");
    }

    @Test
    void pushToBaseMovesTheOverridesAndSavesBothFiles() throws Exception {
        editor.grabMaterial("rust")
                .moveTo(PANEL_LEFT)
                .drop()
                .edit("rust_blue")
                .choose("material-more", "Push Overrides to Base")
                .expect(PANEL_LEFT, RUST_BLUE);
        editor.shortcut(KeyCode.Z).expect(PANEL_LEFT, RUST).shortcut(KeyCode.Y).click("material-save");

        assertThat(saved(INSTANCE).params()).isEmpty();
        assertThat(saved("assets/materials/metal/rust.ron").params())
                .containsEntry("base_color", ParamValue.of(0.1, 0.2, 0.6, 1));
    }

    @Test
    void theBaseChangesOnlyToAMaterialAndFlatteningKeepsLookUsersAndComments() throws Exception {
        Showroom.file(
                project,
                INSTANCE,
                "// Mine.\n"
                        + "MaterialInstance(\n"
                        + "    base: \"assets/materials/metal/rust.ron\",\n"
                        + "    params: {\"metallic\": 0.5}, // half\n"
                        + ")\n");
        editor.keys(KeyCode.F5)
                .grabMaterial("rust_blue")
                .moveTo(CUBE)
                .drop()
                .shortcut(KeyCode.S)
                .edit("rust_blue")
                .choose("material-more", "Change Base…");
        assertThat(editor.texts("picker-list"))
                .contains("brass", "rust", "white")
                .doesNotContain("rust_blue");

        editor.type("picker-search", "brass")
                .keys(KeyCode.ENTER)
                .expect(CUBE, BRASS)
                .choose("material-more", "Flatten into a Material")
                .click("material-save");
        assertThat(textOf(INSTANCE))
                .contains("// Mine.\nMaterial(", "// half", "(0.6, 0.5, 0.05, 1.0)")
                .doesNotContain("base:");
        restart();
        editor.expect(CUBE, BRASS);
    }
}
