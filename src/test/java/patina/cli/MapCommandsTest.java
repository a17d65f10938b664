package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static patina.interchange.quake.Maps.box;
import static patina.interchange.quake.Maps.world;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.Corpus;
import patina.asset.AssetPaths;
import patina.asset.Digest;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.interchange.quake.MapFile;
import patina.interchange.quake.MapParser;
import patina.interchange.quake.Maps;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.model.image.Bitmap;
import patina.project.Project;
import patina.project.exchange.MapImport;
import patina.project.starter.Starter;
import patina.scene.Brush;
import patina.scene.Face;

class MapCommandsTest extends CommandFixture {
    private static final String LEVEL = "assets/levels/hall.scene.ron";
    private static final String BRICK = "assets/materials/map/Brick.ron";

    private Path project;
    private Path map;
    private Path images;

    @BeforeEach
    void makeProject() throws Exception {
        project = temp.resolve("maps");
        Starter.createProject(project);
        images = Files.createDirectories(temp.resolve("my textures"));
        map = Files.writeString(temp.resolve("hall.MAP"), world(box("Brick")));
    }

    private void image(String name, int width, int height, int rgb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, width * height).forEach(i -> image.setRGB(i % width, i / width, rgb));
        Files.createDirectories(images.resolve(name).getParent());
        ImageIO.write(image, "png", images.resolve(name).toFile());
    }

    private Outcome importMap(Object... options) {
        return run(Stream.concat(Stream.of("import", "--json", "--project", project, map), Stream.of(options))
                .toArray());
    }

    private MapFile export(String level) throws Exception {
        Path out = temp.resolve("out.map");
        assertThat(run("export", "--project", project, "--level", level, "--out", out)
                        .status())
                .isZero();
        return read(out);
    }

    private static MapFile read(Path file) throws FindingException {
        return MapParser.read(
                file, file.toString(), finding -> assertThat(finding.isError()).isFalse(), Headway.unwatched());
    }

    private Map<String, String> digests() throws IOException {
        Map<String, String> digests = new TreeMap<>();
        try (Stream<Path> all = Files.walk(project.resolve("assets"))) {
            for (Path file : all.toList()) {
                digests.put(
                        AssetPaths.relative(project, file),
                        Files.isDirectory(file) ? "" : Digest.of(Files.readAllBytes(file)));
            }
        }
        return digests;
    }

    private List<Face> firstFaces() throws FindingException {
        return Project.open(project).openLevel(LEVEL).scene().actors().stream()
                .flatMap(actor -> actor.componentsOf(Brush.class))
                .map(brush -> brush.faces().get(0))
                .toList();
    }

    @Test
    void everyTextureBecomesAMaterialAndKeepsItsNameThroughAnExport() throws Exception {
        List<String> names = List.of(
                "Brick", "*Water1", "+0button", "{grate", "base/grid", "../../../evil", "a:b", "a?b", "CON", "x.scene");
        Files.writeString(map, world(names.stream().map(Maps::box).toArray(String[]::new)));
        image("BRICK.PNG", 128, 32, 0x804020);
        image("Star_water1.png", 16, 16, 0x000080);
        image("wads/plus_0button_fbr.png", 32, 32, 0x800000);
        image("{grate.png", 8, 8, 0x9F5B53);
        image("base/grid.png", 256, 256, 0x404040);

        Outcome outcome = importMap("--textures", images);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.codes()).containsExactly("missing-texture");
        assertThat(outcome.json().get("materials"))
                .extracting(path -> path.asText().replace("assets/materials/map/", ""))
                .containsExactly(
                        "Brick.ron",
                        "star_Water1.ron",
                        "plus_0button.ron",
                        "{grate.ron",
                        "base_grid.ron",
                        "_________evil.ron",
                        "a_b.ron",
                        "a_b_2.ron",
                        "CON_.ron",
                        "x_scene.ron");
        List<Face> faces = firstFaces();
        assertThat(faces)
                .extracting(face -> 32 / face.uv().uAxis().length())
                .startsWith(128.0, 16.0, 32.0, 8.0, 256.0, 64.0);
        Project opened = Project.open(project);
        ResolvedMaterial grate = opened.catalog().resolve(faces.get(3).look());
        assertThat(grate.renderState().alpha()).isEqualTo(RenderState.Alpha.CUTOUT);
        assertThat(Bitmap.decode(grate.textures().get(Standard.BASE_COLOR).image())
                        .rgba()[3])
                .isZero();
        assertThat(opened.findings(opened.catalog())).isEmpty();

        // Neither a new name nor a sharper image changes what the map says.
        Files.move(project.resolve(BRICK), project.resolve("assets/materials/renamed.ron"));
        Files.copy(
                images.resolve("base/grid.png"),
                project.resolve("assets/textures/map/Brick.png"),
                StandardCopyOption.REPLACE_EXISTING);
        Maps.assertAlike(export(LEVEL), read(map));
    }

    @Test
    void aSkipFaceOfAVisibleBrushIsNotDrawn() throws Exception {
        String start = Maps.entity("info_player_start", "'origin' '-64 16 -14'");
        List<Integer> middles = new ArrayList<>();
        for (String brush : List.of(box("stone"), box("skip").replaceFirst("(?s)(.*)skip", "$1stone"), box("clip"))) {
            Files.writeString(map, world(brush) + start);
            importMap();
            Path picture = temp.resolve("view.png");
            run(
                    "render",
                    "--project",
                    project,
                    "--level",
                    LEVEL,
                    "--size",
                    "16x16",
                    "--view",
                    "base-color",
                    "--out",
                    picture);
            middles.add(ImageIO.read(picture.toFile()).getRGB(8, 8));
        }
        assertThat(middles.get(1))
                .as("what a hidden brush leaves")
                .isEqualTo(middles.get(2))
                .isNotEqualTo(middles.get(0));
    }

    @Test
    void aPlaceholderShowsTheNameAndGivesWayToTheImage() throws Exception {
        importMap();
        BufferedImage label = ImageIO.read(
                project.resolve("assets/textures/map/Brick.placeholder.png").toFile());
        assertThat(Arrays.stream(label.getRGB(0, 0, 128, 32, null, 0, 128))
                        .filter(argb -> argb == 0xFFD8D8D8)
                        .count())
                .isBetween(100L, 600L);
        Files.writeString(
                project.resolve(BRICK), Files.readString(project.resolve(BRICK)).replace("0.8", "0.3"));
        image("brick.png", 128, 32, 0x804020);

        assertThat(importMap("--textures", images).codes()).isEmpty();

        assertThat(project.resolve(BRICK))
                .content()
                .contains("0.3", "map/Brick.png", "(128, 32)")
                .doesNotContain("placeholder");
        assertThat(firstFaces().get(0).uv().uAxis().length()).isEqualTo(0.25);
    }

    @Test
    void importingAgainChangesNothingAndNeverOverwritesEditsUnasked() throws Exception {
        image("brick.png", 16, 16, 0x804020);
        importMap("--textures", images);
        Map<String, String> first = digests();
        assertThat(importMap("--textures", images)
                        .json()
                        .at("/imported/0/reimported")
                        .asBoolean())
                .isTrue();
        assertThat(digests()).isEqualTo(first);

        String edited = Files.readString(project.resolve(LEVEL)).replace("Brush 1", "Altar");
        Files.writeString(project.resolve(LEVEL), edited);
        image("brick.png", 16, 16, 0x00FF00);
        Outcome kept = importMap("--textures", images);
        assertThat(kept.codes()).containsExactly("kept-existing", "kept-existing");
        assertThat(kept.json().at("/imported/0/asset").asText()).isEqualTo("assets/levels/hall_2.scene.ron");
        assertThat(project.resolve(LEVEL)).hasContent(edited);

        importMap("--replace-edited");
        assertThat(digests()).containsAllEntriesOf(first);
        try (Stream<Path> backups = Files.walk(project.resolve(".patina/backups"))) {
            assertThat(backups.filter(Files::isRegularFile).toList().get(0)).hasContent(edited);
        }
    }

    @Test
    void anImportThatFailsOrIsCancelledLeavesNothingBehind() throws Exception {
        Map<String, String> before = digests();
        MapImport.Options options = new MapImport.Options(null, null, MapImport.Namesake.KEEP);

        assertThatThrownBy(() -> MapImport.run(Project.open(project), map, options, new Headway(done -> done < 1)))
                .isInstanceOf(CancellationException.class);
        assertThat(importMap("--textures", temp.resolve("nowhere")).status()).isEqualTo(2);
        assertThat(importMap("--units-per-metre", "0").status()).isEqualTo(2);
        assertThat(digests()).isEqualTo(before);
    }

    @Test
    void theScaleIsStatedAndKeptAndABadBrushMakesTheStatusOne() throws Exception {
        Files.writeString(map, world(box("a"), "{\n}\n"));

        Outcome outcome = importMap("--units-per-metre", "64");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.json().at("/findings/0/line").asInt()).isEqualTo(11);
        assertThat(outcome.json().at("/imported/0/brushes").asInt()).isEqualTo(1);
        assertThat(outcome.json().at("/imported/0/units_per_metre").asInt()).isEqualTo(64);
        assertThat(firstFaces().get(0).plane().distance()).isEqualTo(0.5);
        assertThat(export(LEVEL)
                        .entities()
                        .get(0)
                        .brushes()
                        .get(0)
                        .sides()
                        .get(5)
                        .plane()
                        .distance())
                .isEqualTo(64);
    }

    @Test
    void prefabsAreExpandedAndTheProjectsOwnMaterialsComeBackByName() throws Exception {
        Files.createDirectories(project.resolve("assets/prefabs"));
        Files.writeString(project.resolve("assets/prefabs/door.prefab.ron"), """
            Prefab(actors: [
                (id: "door", name: "Door", components: [Properties(pairs: [("classname", "func_door")])]),
                (name: "Leaf", parent: "door", components: [Primitive(shape: Cube, material: "assets/materials/copper.ron")]),
            ])\
            """);
        Files.writeString(project.resolve("assets/levels/doors.scene.ron"), """
            Scene(actors: [
                (transform: (translation: (4, 0, 0)), components: [PlacedPrefab(prefab: "assets/prefabs/door.prefab.ron")]),
                (components: [PlacedPrefab(prefab: "assets/prefabs/door.prefab.ron")]),
            ])\
            """);

        MapFile doors = export("assets/levels/doors.scene.ron");

        assertThat(doors.entities().stream()
                        .filter(each ->
                                each.properties().get("classname").orElseThrow().equals("func_door")))
                .extracting(door -> door.brushes().get(0).sides().get(0).plane().distance())
                .containsExactly(144.0, 16.0);
        assertThat(doors.textureNames()).containsExactly("copper");
        Files.copy(temp.resolve("out.map"), map, StandardCopyOption.REPLACE_EXISTING);
        assertThat(importMap().json().get("materials")).isEmpty();
    }

    @Test
    void aRealLevelIsTexturedLitAndWrittenBack() throws Exception {
        map = Corpus.resolve("map/lq_e0m1.map");
        String level = "assets/levels/lq_e0m1.scene.ron";

        JsonNode json = importMap("--textures", Corpus.resolve("map/textures")).json();

        assertThat(json.get("findings")).isEmpty();
        assertThat(json.at("/imported/0/brushes").asInt()).isEqualTo(1074);
        assertThat(json.get("materials")).hasSize(72);
        Maps.assertAlike(export(level), read(map));
        Path picture = temp.resolve("start.png");
        assertThat(run("render", "--json", "--project", project, "--level", level, "--size", "96x54", "--out", picture)
                        .codes())
                .isEmpty();
        int[] lowerHalf = ImageIO.read(picture.toFile()).getRGB(0, 27, 96, 27, null, 0, 96);
        assertThat(Arrays.stream(lowerHalf)
                        .map(argb -> argb >> 8 & 0xFF)
                        .average()
                        .orElseThrow())
                .isBetween(40.0, 160.0);
        assertThat(Arrays.stream(lowerHalf).distinct().count()).isGreaterThan(500);
    }
}
