package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.MOSS;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.RUST_BLUE;
import static patina.ui.Showroom.WHITE;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import patina.geometry.Vec3;
import patina.interchange.gltf.TestModels;
import patina.render.SharedRenderer;

class MaterialEditorTest extends InShowroom {
    private static final String WHITE_FILE = "assets/materials/white.ron";
    private static final String RUST_FILE = "assets/materials/metal/rust.ron";

    private Color middleOf(Node node) {
        Image image = editor.snapshot(node);
        return image.getPixelReader().getColor((int) (image.getWidth() / 2), (int) (image.getHeight() / 2));
    }

    @Test
    void anEditShowsEverywhereAsADraftAndASaveChangesItsOneLine() throws Exception {
        String before = """
            // Wall paint.
            Material(
                version: 1,
                id: "0e0e0e0e-0000-4000-8000-000000000001",
                params: {
                    "base_color": (1, 1, 1, 1), // fresh
                    "perceptual_roughness": 0.70, // matte
                },
                note: "not ours",
            )
            """;
        Showroom.file(project, WHITE_FILE, before);
        editor.keys(KeyCode.F5).edit("white");
        assertThat(editor.text("material-reach")).isEqualTo("An edit reaches 3 surfaces in this level.");
        assertThat(editor.node("material-save").isDisabled()).isTrue();
        long meshUploads = SharedRenderer.get().stats().meshUploads();

        editor.type("param-base_color-hex", "#BC7C59")
                .keys(KeyCode.ENTER)
                .expect(CUBE, RUST)
                .expect(BLOCK_FRONT, RUST);
        Color preview = middleOf(editor.node("material-preview"));
        Color thumbnail =
                middleOf(editor.label("library-grid", "white").getParent().lookup(".thumbnail"));
        assertThat(preview.getHue()).isCloseTo(RUST.getHue(), within(8.0));
        assertThat(thumbnail.getRed()).isCloseTo(preview.getRed(), within(0.03));
        assertThat(SharedRenderer.get().stats().meshUploads()).isEqualTo(meshUploads);
        assertThat(textOf(WHITE_FILE)).isEqualTo(before);
        assertThat(editor.state().isDirty()).isFalse();

        editor.click("material-revert").expect(CUBE, WHITE);
        editor.type("param-perceptual_roughness-value", "0.25").shortcut(KeyCode.S);
        assertThat(textOf(WHITE_FILE)).isEqualTo(before.replace("0.70", "0.25"));
        assertThat(editor.text("material-title")).isEqualTo("white");
        editor.type("param-perceptual_roughness-value", "0.5").click("material-save");
        assertThat(textOf(WHITE_FILE)).isEqualTo(before.replace("0.70", "0.5"));
        assertThat(editor.node("material-save").isDisabled()).isTrue();
    }

    @Test
    void oneScrubIsOneStepAndUndoGoesToWhateverWasTouchedLast() {
        editor.grabMaterial("brass").moveTo(PANEL_LEFT).drop().edit("white").click("param-base_color-swatch");
        Point2D thumb =
                editor.centreOf(editor.reveal("param-base_color-brightness").lookup(".thumb"));

        editor.moveTo(thumb).press(MouseButton.PRIMARY).moveTo(thumb.subtract(40, 0));
        assertThat(editor.pixel(CUBE).getRed()).isBetween(0.5, 0.95);
        editor.keys(KeyCode.ESCAPE).release(MouseButton.PRIMARY).expect(CUBE, WHITE);
        editor.moveTo(thumb)
                .press(MouseButton.PRIMARY)
                .moveTo(thumb.subtract(40, 0))
                .moveTo(thumb.subtract(400, 0))
                .release(MouseButton.PRIMARY)
                .expect(CUBE, Color.BLACK);
        assertThat(editor.text("material-undo-hint")).endsWith("undoes: Set Base colour of white");

        editor.shortcut(KeyCode.Z).expect(CUBE, WHITE).shortcut(KeyCode.Z).expect(PANEL_LEFT, BRASS);
        editor.shortcut(KeyCode.Y).expect(CUBE, Color.BLACK).click(Showroom.SKY);
        assertThat(editor.text("material-undo-hint")).contains("acts on the level");
        editor.shortcut(KeyCode.Z).expect(PANEL_LEFT, RED).expect(CUBE, Color.BLACK);
    }

    @Test
    void thePreviewOrbitsTurnsItsLightAndChangesShape() {
        Node preview = editor.edit("rust").node("material-preview");
        Point2D middle = editor.centreOf(preview);
        List<Color> seen = new ArrayList<>(List.of(middleOf(preview)));

        editor.moveTo(middle)
                .press(MouseButton.SECONDARY)
                .moveTo(middle.add(120, 0))
                .release(MouseButton.SECONDARY);
        seen.add(middleOf(preview));
        editor.moveTo(middle)
                .press(MouseButton.PRIMARY)
                .moveTo(middle.add(0, -70))
                .release(MouseButton.PRIMARY);
        seen.add(middleOf(preview));
        assertThat(seen).doesNotHaveDuplicates();

        List<Long> areas = new ArrayList<>(List.of(colouredArea(preview)));
        Stream.of("preview-cube", "preview-plane")
                .forEach(shape -> areas.add(colouredArea(editor.click(shape).node("material-preview"))));
        editor.click("preview-model").type("picker-search", "arm").keys(KeyCode.ENTER);
        areas.add(colouredArea(preview));
        assertThat(areas).doesNotHaveDuplicates().allMatch(pixels -> pixels > 3000);
    }

    /** The backdrop is grey, so this is the area of the shape. */
    private long colouredArea(Node node) {
        Image image = editor.snapshot(node);
        int width = (int) image.getWidth();
        return IntStream.range(0, width * (int) image.getHeight())
                .filter(i ->
                        image.getPixelReader().getColor(i % width, i / width).getSaturation() > 0.25)
                .count();
    }

    @Test
    void tilingAndOffsetApplyToTheSamplesOfAShaderWithAnEvaluator() throws Exception {
        BufferedImage halves = new BufferedImage(64, 1, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(x -> halves.setRGB(x, 0, x < 32 ? 0xFF0000 : 0x00FF00));
        ImageIO.write(
                halves, "png", project.resolve("assets/textures/halves.png").toFile());
        Showroom.file(
                project,
                "assets/shaders/own.wgsl",
                "fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface { var s ="
                        + " surface_default(); s.base_color = samples.values[0]; return s; }");
        Showroom.file(
                project,
                "assets/shaders/own.ron",
                "ShaderSchema(evaluator: \"assets/shaders/own.wgsl\", textures: [(name: \"albedo\", role: Color)])");
        Showroom.file(
                project,
                WHITE_FILE,
                "Material(shader: \"assets/shaders/own.ron\", textures: {\"albedo\": \"assets/textures/halves.png\"})");
        Vec3 aQuarterAcross = CUBE.with(0, -0.25);

        editor.keys(KeyCode.F5).edit("white").expect(aQuarterAcross, RED);
        editor.type("param-tiling-x", "3").keys(KeyCode.ENTER).expect(aQuarterAcross, Showroom.GREEN);
        editor.type("param-offset-x", "0.5").keys(KeyCode.ENTER).expect(aQuarterAcross, RED);
    }

    @Test
    void leavingADraftAsksAndInvalidValuesNeverReachIt() throws Exception {
        editor.edit("white")
                .type("param-metallic-value", "7")
                .keys(KeyCode.ENTER)
                .type("param-base_color-hex", "#12")
                .keys(KeyCode.ENTER);
        assertThat(editor.text("material-title")).isEqualTo("white");

        editor.type("param-base_color-hex", "597ccb").keys(KeyCode.ENTER).edit("rust");
        assertThat(editor.text("sheet-title")).isEqualTo("Save changes to white?");
        editor.keys(KeyCode.ESCAPE)
                .expect(CUBE, RUST_BLUE)
                .shortcut(KeyCode.Q)
                .click("sheet-cancel")
                .edit("rust")
                .click("sheet-discard")
                .expect(CUBE, WHITE);
        assertThat(editor.text("material-title")).isEqualTo("rust");

        editor.click("param-emissive-swatch")
                .type("param-emissive-r", "12.5")
                .keys(KeyCode.ENTER)
                .choose("state-alpha", "Cutout")
                .type("state-cutoff", "0.3")
                .click("state-double-sided");
        editor.type("param-tiling-x", "4")
                .choose("param-roughness_channel-value", "Alpha")
                .click("material-close")
                .click("sheet-save");
        assertThat(textOf(RUST_FILE))
                .contains(
                        "\"emissive\": (12.5, 0.0, 0.0, 1.0)",
                        "\"tiling\": (4.0, 1.0)",
                        "\"roughness_channel\": Alpha",
                        "(alpha: Cutout, cutoff: 0.3, double_sided: true)");
        assertThat(textOf(WHITE_FILE)).isEqualTo("Material()");
    }

    @Test
    void aChangeOnDiskReloadsACleanDraftAndIsAConflictForAnEditedOne() throws Exception {
        editor.edit("white");
        Showroom.file(project, WHITE_FILE, "Material(params: {\"metallic\": 0.5})");
        assertThat(editor.keys(KeyCode.F5).text("param-metallic-value")).isEqualTo("0.5");

        editor.type("param-metallic-value", "0.1").keys(KeyCode.ENTER);
        String theirs = "Material(params: {\"metallic\": 0.75}) // theirs";
        Showroom.file(project, WHITE_FILE, theirs);
        editor.shortcut(KeyCode.S).click("sheet-cancel");
        assertThat(textOf(WHITE_FILE)).isEqualTo(theirs);
        assertThat(editor.text("material-notice")).contains("changed on disk");

        assertThat(editor.click("material-take-theirs").text("param-metallic-value"))
                .isEqualTo("0.75");
        editor.shortcut(KeyCode.Z).click("material-save");
        assertThat(textOf(WHITE_FILE)).contains("\"metallic\": 0.1}", "// theirs");
    }

    @Test
    void revertingEndsAConflictAndUndoDoesNotReachBackPastTheReload() throws Exception {
        editor.edit("white").type("param-metallic-value", "0.1").keys(KeyCode.ENTER);
        Showroom.file(project, WHITE_FILE, "Material(params: {\"metallic\": 0.75})");
        editor.keys(KeyCode.F5).click("material-revert").shortcut(KeyCode.Z);

        assertThat(editor.shows("material-notice")).isFalse();
        assertThat(editor.text("param-metallic-value")).isEqualTo("0.75");
    }

    @Test
    void aDraftWhoseFileIsGoneCanBeSavedAsACopy() throws Exception {
        editor.edit("brass").type("param-metallic-value", "0.1").keys(KeyCode.ENTER);
        Files.delete(project.resolve("assets/materials/metal/brass.ron"));
        assertThat(editor.keys(KeyCode.F5).text("material-notice")).contains("is gone");

        editor.choose("material-more", "Save a Copy");
        assertThat(textOf("assets/materials/metal/brass_copy.ron"))
                .contains("(0.6, 0.5, 0.05, 1.0)", "\"metallic\": 0.1");
        assertThat(editor.text("material-title")).isEqualTo("brass_copy");
    }

    @Test
    void aDraftFollowsARenameOfItsBaseAndOfItself() throws Exception {
        editor.edit("rust_blue").type("param-metallic-value", "0.1").keys(KeyCode.ENTER);
        editor.click(editor.label("library-grid", "rust"))
                .keys(KeyCode.F2)
                .type("sheet-input", "iron")
                .keys(KeyCode.ENTER);
        editor.click(editor.label("library-grid", "rust_blue"))
                .keys(KeyCode.F2)
                .type("sheet-input", "navy")
                .keys(KeyCode.ENTER);

        assertThat(editor.text("material-title")).isEqualTo("navy  ● draft");
        editor.click("material-save");
        assertThat(textOf("assets/materials/painted/navy.ron"))
                .contains("assets/materials/metal/iron.ron", "\"metallic\": 0.1");
    }

    @Test
    void theDraftOfACopiedFileStaysWithTheCopyWhenThatGetsANewId() throws Exception {
        String original = editor.edit("white")
                .type("param-metallic-value", "1")
                .click("material-save")
                .text("material-title");
        String saved = textOf(WHITE_FILE);
        Showroom.file(project, "assets/materials/white (1).ron", saved);
        editor.keys(KeyCode.F5)
                .edit(original + " (1)")
                .type("param-metallic-value", "0.1")
                .keys(KeyCode.ENTER);

        editor.click("tab-problems")
                .click(editor.label("problems-list", "Give the Copy a New Id"))
                .click("material-save");
        assertThat(textOf(WHITE_FILE)).isEqualTo(saved);
        assertThat(textOf("assets/materials/white (1).ron")).contains("\"metallic\": 0.1");
    }

    @Test
    void aHueChosenOnWhiteHoldsUntilThereIsSaturationToShowIt() {
        editor.edit("white")
                .click("param-base_color-swatch")
                .click("param-base_color-hue")
                .click("param-base_color-saturation");

        assertThat(editor.pixel(CUBE).getHue()).isCloseTo(180, within(10.0));
        assertThat(editor.pixel(CUBE).getSaturation()).isCloseTo(0.5, within(0.05));
    }

    @Test
    void uncheckingAnOverrideLeavesAMaterialThatIsEditedAlongsideAlone() {
        editor.grabMaterial("brass")
                .moveTo(CUBE)
                .drop()
                .grabMaterial("rust_blue")
                .moveTo(BLOCK_FRONT)
                .drop();
        editor.holding(KeyCode.SHORTCUT, () -> editor.click(editor.label("library-grid", "brass")))
                .keys(KeyCode.ENTER);

        editor.click("param-base_color-override").expect(BLOCK_FRONT, RUST).expect(CUBE, BRASS);
    }

    @Test
    void severalMaterialsAreEditedTogether() throws Exception {
        editor.click(editor.label("library-grid", "rust"))
                .holding(KeyCode.SHORTCUT, () -> editor.click(editor.label("library-grid", "white")))
                .keys(KeyCode.ENTER);
        assertThat(editor.text("material-title")).isEqualTo("2 materials");
        assertThat(editor.text("param-base_color-hex")).isEmpty();

        editor.click("param-base_color-swatch")
                .type("param-base_color-b", "0")
                .keys(KeyCode.ENTER)
                .expect(CUBE, Color.YELLOW)
                .click("material-save");
        assertThat(textOf(RUST_FILE)).contains("(0.5, 0.2, 0.0, 1.0)");
        assertThat(textOf(WHITE_FILE)).contains("(1.0, 1.0, 0.0, 1.0)");
    }

    @Test
    void aSlotTakesATextureByDropOrPickerAndIgnoresOtherThings() throws Exception {
        editor.edit("white");
        Point2D slot = editor.centreOf(editor.reveal("texture-base_color-pick"));
        assertThat(editor.grabMaterial("rust").moveTo(slot).card().state()).isEqualTo("blocked");
        assertThat(editor.drop().text("material-title")).isEqualTo("white");

        editor.grabFromBrowser("textures", "moss")
                .moveTo(slot)
                .drop()
                .expect(CUBE, MOSS)
                .shortcut(KeyCode.Z)
                .expect(CUBE, WHITE);
        TestModels.texturedPanel(project.resolve("assets/models/poster.glb"));
        editor.keys(KeyCode.F5)
                .click("texture-base_color-pick")
                .type("picker-search", "poster")
                .keys(KeyCode.ENTER)
                .click("material-save");
        restart();
        editor.expect(CUBE, Color.rgb(200, 60, 160))
                .edit("white")
                .click("texture-base_color-clear")
                .expect(CUBE, WHITE);
    }

    @Test
    void theSidecarOverrulesTheSlotsColourSpaceAndThatIsAFinding() throws Exception {
        editor.edit("white")
                .click("texture-base_color-pick")
                .keys(KeyCode.ENTER)
                .click("material-save")
                .expect(CUBE, MOSS);

        editor.click("texture-base_color-settings")
                .choose("texture-color-space", "Linear")
                .choose("texture-wrap", "Clamp")
                .click("sheet-accept");
        // (40, 160, 90) / 255 taken as linear, and then encoded as sRGB.
        editor.expect(CUBE, Color.rgb(110, 208, 160));
        assertThat(textOf("assets/textures/moss.png.meta")).contains("color_space: Linear", "wrap: Clamp");
        assertThat(editor.click("tab-problems").texts("problems-list"))
                .anyMatch(text -> text.startsWith(WHITE_FILE) && text.endsWith("color-space-mismatch"));
    }

    @Test
    void aSourceMaterialIsReadOnlyUntilItIsExtractedAndAssigned() throws Exception {
        editor.click(PANEL_LEFT).click(editor.slotRow("Left") + "-edit");
        assertThat(editor.text("material-kind")).isEqualTo("Source material of panel");
        assertThat(editor.node("param-base_color-hex").isDisabled()).isTrue();

        editor.click("material-extract").keys(KeyCode.ENTER).expect(PANEL_LEFT, RED);
        assertThat(editor.steps()).containsExactly("Assign panel_Left to Panel › slot Left");
        editor.type("param-base_color-hex", "#CBBC3F")
                .keys(KeyCode.ENTER)
                .expect(PANEL_LEFT, BRASS)
                .expect(Showroom.SIGN_LEFT, RED)
                .expect(PANEL_RIGHT, Showroom.GREEN);
    }

    @Test
    void theRowsComeFromTheSchemaAndTheBrowserOpensAndCreatesAlike() throws Exception {
        Showroom.file(
                project,
                "assets/shaders/stain.ron",
                "ShaderSchema(params: [(name: \"wear\", kind: Float(min: 2, max: 8), default: 3)], textures: [(name:"
                        + " \"mask\", role: Data)])");
        Showroom.file(project, "assets/materials/stained.ron", "Material(shader: \"assets/shaders/stain.ron\")");
        editor.keys(KeyCode.F5)
                .click("tab-browser")
                .type("browser-search", "stained")
                .doubleClick(editor.label("browser-grid", "stained"));

        assertThat(editor.text("param-wear-value")).isEqualTo("3");
        assertThat(editor.texts("texture-mask")).contains("Mask", "None", "Linear");
        assertThat(editor.shows("param-metallic")).isFalse();

        editor.choose("browser-new", "New Material…")
                .type("sheet-input", "slate")
                .keys(KeyCode.ENTER);
        assertThat(editor.text("material-title")).isEqualTo("slate");
        assertThat(textOf("assets/materials/slate.ron")).startsWith("Material(\n    version: 1,");
    }
}
