package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.interchange.gltf.TestModels;
import patina.material.ResolvedMaterial;
import patina.project.Project;
import patina.render.SharedRenderer;
import patina.render.ViewMode;

class RenderCommandTest extends CommandFixture {
    private static final String FLAT = "--view base-color --size 64x64 ";

    private Path out() {
        return temp.resolve("shots/out.png");
    }

    private Outcome render(String options) {
        return run(Stream.concat(
                        Stream.of("render", "--json", "--project", files.root(), "--out", out()),
                        Arrays.stream(options.split(" ")))
                .toArray());
    }

    private BufferedImage picture() throws IOException {
        return ImageIO.read(out().toFile());
    }

    private void assertPixel(int x, int y, int red, int green, int blue) throws IOException {
        int rgb = picture().getRGB(x, y);
        assertThat(new double[] {(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255})
                .containsExactly(new double[] {red, green, blue}, within(1.0));
    }

    private Set<Integer> colours(int x, int y, int side) throws IOException {
        return Arrays.stream(picture().getRGB(x, y, side, side, null, 0, side))
                .boxed()
                .collect(Collectors.toSet());
    }

    @Test
    void theTypedProjectRendersAsItIsAndNothingIsWritten() throws Exception {
        files.write("assets/unused.ron", "Material(");
        Map<String, String> before = files.snapshot();

        Outcome outcome = render("--level " + LEVEL + " --view base-color --camera Front --size 800x200");

        assertThat(outcome.status()).isZero();
        assertThat(List.of(picture().getWidth(), picture().getHeight())).containsExactly(800, 200);
        assertPixel(100, 100, 188, 124, 89);
        assertPixel(300, 100, 89, 124, 203);
        assertPixel(700, 100, 203, 188, 63);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void anUnresolvedMaterialIsACheckerInAPictureThatIsStillWritten() throws Exception {
        files.replace(LEVEL, PAINT, "assets/gone.ron");

        Outcome outcome = render("--view base-color --size 400x100");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.codes()).contains("unresolved-reference");
        assertThat(outcome.json().get("written").asBoolean()).isTrue();
        assertThat(colours(35, 35, 30))
                .anyMatch(rgb -> (rgb & 0x808080) == 0x800080)
                .anyMatch(rgb -> (rgb & 0x808080) == 0);
        assertPixel(150, 50, 89, 124, 203);
    }

    @Test
    void aTracedPictureSaysHowItWasMade() throws Exception {
        Outcome outcome = render("--traced --samples 2 --size 32x8");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.json().at("/traced/samples").asInt()).isEqualTo(2);
        assertThat(outcome.json().at("/traced/fallback").isNull()).isTrue();
        assertThat(colours(0, 0, 8)).hasSizeGreaterThan(3);
    }

    @Test
    void samplesNeedATracedLitPicture() throws Exception {
        for (String options :
                List.of("--samples 4", "--traced --samples 0", "--traced --samples 65537", "--traced --view normal")) {
            assertThat(render(options).status()).as(options).isEqualTo(2);
        }
        assertThat(out()).doesNotExist();
    }

    @Test
    void aMisspeltStartLevelIsReported() throws Exception {
        files.replace("project.ron", "row.scene", "rwo.scene");

        Outcome outcome = render(FLAT);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("project.ron", "Did you mean `" + LEVEL);
    }

    @Test
    void aMaterialIsDrawnByItself() throws Exception {
        assertThat(render(FLAT + "--asset " + BLUE).status()).isZero();
        assertPixel(32, 32, 89, 124, 203);
    }

    @Test
    void aColourIsTheSameAsADefaultSetInheritedOrFromAModel() throws Exception {
        TestModels.rustyPanel(files.file("assets/panel.glb"));
        files.write(
                "assets/rusty.ron",
                "ShaderSchema(params: [(name: \"base_color\", kind: Color, default: (0.5, 0.2, 0.1))])");
        files.write(LEVEL, """
            Scene(actors: [
                (transform: (translation: (0, 0, 4.5)), components: [Camera(fov_y_degrees: 28.07)]),
                (transform: (translation: (-3, 0, 0)), components: [Primitive(shape: Cube, material: Material(shader: "assets/rusty.ron"))]),
                (transform: (translation: (-1, 0, 0)), components: [Primitive(shape: Cube, material: "%1$s")]),
                (transform: (translation: (1, 0, 0)), components: [Primitive(shape: Cube, material: MaterialInstance(base: "%1$s"))]),
                (transform: (translation: (3, 0, 0.5)), components: [StaticRenderer(model: "assets/panel.glb")]),
            ])
            """.formatted(PAINT));

        assertThat(render("--view base-color --size 80x20").status()).isZero();

        for (int x = 10; x < 80; x += 20) {
            assertPixel(x, 10, 188, 124, 89);
        }
    }

    @Test
    void timePosesSkinsInALevelAndByThemselves() throws Exception {
        TestModels.swingingArm(files.file("assets/arm.glb"));
        files.write(LEVEL, """
            Scene(actors: [
                (transform: (translation: (0, 0, 2)), components: [Camera(fov_y_degrees: 90)]),
                (components: [SkinnedRenderer(model: "assets/arm.glb", clip: "Raise")]),
            ])\
            """);

        // At 16 pixels a metre, the blue tip rises from (1, 0) to (1, 1.5).
        render(FLAT + "--time 1");
        assertPixel(48, 8, 0, 0, 255);
        assertThat(colours(48, 32, 1)).doesNotContain(0xff0000ff);

        render(FLAT + "--asset assets/arm.glb");
        byte[] atRest = Files.readAllBytes(out());
        assertThat(colours(0, 0, 64)).contains(0xffff0000, 0xff00ff00, 0xff0000ff);
        render(FLAT + "--asset assets/arm.glb --time 1");
        assertThat(Files.readAllBytes(out())).isNotEqualTo(atRest);
    }

    @Test
    void aNewProjectRendersLitWithNoFindings() throws Exception {
        Path fresh = temp.resolve("fresh");
        assertThat(run("new", fresh, "--json").codes()).isEmpty();

        Outcome outcome = run("render", "--json", "--project", fresh, "--out", out(), "--size", "96x96");

        Project project = Project.open(fresh);
        assertThat(project.findings(project.catalog())).isEmpty();
        assertThat(outcome.status()).isZero();
        assertThat(outcome.codes()).isEmpty();
        assertThat(colours(0, 0, 96)).hasSizeGreaterThan(100);
        assertThat(picture().getRGB(48, 90) & 255).as("the floor").isBetween(90, 230);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--camera Frnt | Did you mean `Front`?",
                "--view base_colour | Did you mean `base-color`?",
                "--size 9000x10 | from 1 to 8192",
                "--time NaN | seconds",
                "--level assets/levels/row.ron | no level",
                "--asset assets/textures/grey.png | no model or material",
                "--asset a --level b | Leave out"
            })
    void aWrongOptionIsExplainedAndNothingIsDrawn(String options, String advice) throws Exception {
        Outcome outcome = render(options);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).contains(advice);
        assertThat(out()).doesNotExist();
    }

    @Test
    void aLevelThatDoesNotLoadIsAContentError() throws Exception {
        files.replace(LEVEL, "28.07)]", "28.07]");

        Outcome outcome = render(FLAT);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.json().at("/findings/0/line").asInt()).isEqualTo(7);
        assertThat(outcome.json().get("written").asBoolean(true)).isFalse();
    }

    @Test
    void aCommandLeavesAnotherRendererInTheProcessWorking() throws Exception {
        Callable<byte[]> draw = () -> SharedRenderer.get()
                .materialPicture(ResolvedMaterial.DEFAULT, 16, 16, ViewMode.BASE_COLOR)
                .get()
                .toPng();
        byte[] before = draw.call();

        assertThat(render(FLAT).status()).isZero();

        assertThat(draw.call()).isEqualTo(before);
    }
}
