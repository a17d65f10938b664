package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.geometry.Mesh;
import patina.geometry.MeshHit;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.model.terrain.Heightfield;
import patina.project.LevelCheck;
import patina.project.TestProject;
import patina.project.starter.StarterTerrain;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Trash;
import patina.scene.Terrain;
import patina.scene.file.LevelFile;

class TerrainTest extends EditFixture {
    private static final String HEIGHTS = "assets/textures/höhe 1.png";
    private static final String LEVEL = "assets/levels/land.scene.ron";

    /** Two by two texels of 16 bits, in reading order. */
    private void writeHeights(int... texels) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setSamples(0, 0, 2, 2, 0, texels);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        files.write(HEIGHTS, bytes.toByteArray());
    }

    @BeforeEach
    void openLand() throws Exception {
        writeHeights(100, 1100, 2100, 3100);
        files.write(LEVEL, """
            Scene(actors: [(name: "Land", transform: (translation: (0, 1, 0)), components: [
                Terrain(heightmap: "%s", width: 10, depth: 20, height: 65.535, resolution: 4),
            ])])\
            """.formatted(HEIGHTS));
        project.refresh();
        document = LevelDocument.opened(project.openLevel(LEVEL));
    }

    private Aim down(double x, double z) {
        Ray ray = new Ray(new Vec3(x, 100, z), Vec3.Y.times(-1));
        return new Aim(ray, picker.pick(document.scene(), catalog(), playheads, ray));
    }

    private List<Code> codes() {
        return LevelCheck.withDependencies(document.file(), catalog()).stream()
                .filter(Finding::isError)
                .map(Finding::code)
                .toList();
    }

    @Test
    void allSixteenBitsShapeTheGroundWithTheTopOfTheImageAtTheBack() {
        assertThat(down(-5, -10).point().y()).isCloseTo(1.1, within(1e-6));
        assertThat(down(4, -10).point().y()).isCloseTo(2.0, within(1e-6));
        assertThat(down(0.3, 5).point().y()).isCloseTo(3.13, within(1e-6));
        assertThat(down(5.1, 0).hit()).isEmpty();
    }

    @Test
    void itTakesAMaterialAndATextureAndSavesThem() throws FindingException {
        for (String dragged : List.of(TestProject.BLUE, TestProject.GREY)) {
            AssetDrag drag = drag(dragged);
            drag.hover(down(0, 0), catalog());
            assertThat(drag.release().orElseThrow().name()).endsWith("Land › Terrain surface");
        }

        project.saveLevel(document.file(), document.scene());

        assertThat(project.openLevel(LEVEL).scene()).isEqualTo(document.scene());
    }

    @Test
    void itFollowsItsImageAndKeepsTheLastGoodShape() throws IOException {
        writeHeights(5000, 5000, 5000, 5000);
        project.refresh();
        assertThat(down(1, 1).point().y()).isCloseTo(6, within(1e-6));

        files.write(HEIGHTS, "half a file");
        project.refresh();
        assertThat(down(1, 1).point().y()).isCloseTo(6, within(1e-6));
        assertThat(codes()).hasSize(1);

        Files.delete(files.file(HEIGHTS));
        project.refresh();
        assertThat(down(1, 1).point().y()).isCloseTo(1, within(1e-6));
        assertThat(codes()).containsExactly(Code.UNRESOLVED_REFERENCE);
    }

    @Test
    void itCountsAsAUserOfItsImageAndFollowsARename() throws FindingException {
        assertThat(new Trash(project).usersOf(List.of(HEIGHTS), Headway.unwatched()))
                .containsExactly(LEVEL);

        new AssetMover(project).rename(HEIGHTS, "dunes");
        document = LevelDocument.opened(project.openLevel(LEVEL));

        assertThat(down(-5, -10).point().y()).isCloseTo(1.1, within(1e-6));
    }

    @Test
    void aTerrainInsideAPrefabIsShapedToo() throws Exception {
        files.write("assets/prefabs/isle.prefab.ron", files.read(LEVEL).replace("Scene(", "Prefab("));
        files.write(LEVEL, "Scene(actors: [(components: [PlacedPrefab(prefab: \"assets/prefabs/isle.prefab.ron\")])])");
        project = files.open();
        document = LevelDocument.opened(project.openLevel(LEVEL));

        assertThat(down(0.3, 5).point().y()).isCloseTo(3.13, within(1e-6));
    }

    @Test
    void aResolutionPastTheLimitIsRefused() throws FindingException {
        LevelFile file = LevelFile.read(document.file()
                .source()
                .withText(document.file().source().text().replace("resolution: 4", "resolution: 100000")));

        assertThat(file.findings()).singleElement().asString().contains(":2:", "from 1 to 512");
    }

    @Test
    void aNewTerrainHasHillsAndRaysMeetItWhereItsMeshIs() throws FindingException {
        Terrain terrain = new StarterTerrain(project).create().withResolution(24);
        Heightfield field = terrain.field(catalog());
        Mesh mesh = terrain.mesh(catalog());
        assertThat(mesh.bounds().max().y()).isGreaterThan(8);
        assertThat(catalog().resolve(terrain.look()).unresolved()).isFalse();
        assertThat(new StarterTerrain(project).create()).satisfies(second -> {
            assertThat(second.heightmap()).isNotEqualTo(terrain.heightmap());
            assertThat(second.look()).isEqualTo(terrain.look());
        });

        Random random = new Random(3);
        Supplier<Vec3> anywhere =
                () -> new Vec3(random.nextDouble(-90, 90), random.nextDouble(-5, 20), random.nextDouble(-90, 90));
        int hits = 0;
        for (int i = 0; i < 400; i++) {
            Vec3 origin = anywhere.get();
            Ray ray = new Ray(origin, anywhere.get().minus(origin).normalized());
            Optional<MeshHit> expected = MeshHit.nearest(mesh, ray, Double.MAX_VALUE, hit -> true);
            List<Heightfield.Crossing> crossings = field.crossings(ray);
            assertThat(crossings.isEmpty()).isEqualTo(expected.isEmpty());
            if (expected.isPresent()) {
                hits++;
                assertThat(crossings.get(0).distance()).isCloseTo(expected.get().distance(), within(0.01));
                assertThat(crossings.get(0).front()).isEqualTo(expected.get().front());
            }
        }
        assertThat(hits).isGreaterThan(100);
    }
}
