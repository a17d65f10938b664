package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetId;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile;
import patina.interchange.quake.MapParser;
import patina.project.Project;
import patina.project.ProjectFixture;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.FaceUv;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class MapTexturesTest extends ProjectFixture {
    private static final String MATERIAL = "assets/materials/brick.ron";

    private void writeMaterial(String mapTexture) throws IOException {
        files.write(TestProject.GREY, TestProject.png(new int[8]));
        files.write(MATERIAL, """
            Material(
                params: {"tiling": (2, -3), "offset": (0.25, 0.5)},
                textures: {"base_color": "assets/textures/grey.png"},
                %s
            )
            """.formatted(mapTexture));
    }

    private MapFile export(Project project, LevelFile level, List<Finding> findings) throws FindingException {
        Path out = temp.resolve("out.map");
        new LevelExport(level, level.scene(), project.catalog(), null).write(out, findings::add, done -> true);
        return MapParser.read(out, "out.map", findings::add, Headway.unwatched());
    }

    /** The image has 8 by 1 texels, unless the material says that it stands for another. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|8|1", "map_texture: (name: \"brick\", size: (64, 32)),|64|32"})
    void aMaterialsTilingAndOffsetGoIntoTheMapAndComeOutOfItAgain(String stated, int width, int height)
            throws Exception {
        writeMaterial(stated);
        Project project = files.open();
        Brush box = Brush.box(Aabb.around(Vec3.ZERO, 1), TestProject.look(project, MATERIAL));
        LevelFile level = LevelFile.create(
                TestProject.LEVEL, AssetId.random(), Scene.of(Actor.create("Box", Transform.IDENTITY, box)));

        MapFile map = export(project, level, new ArrayList<>());
        String imported = MapImport.run(
                        project, temp.resolve("out.map"), new MapImport.Options(null, null, MapImport.Namesake.KEEP))
                .level()
                .path();

        Brush back = TestProject.named(project.openLevel(imported).scene(), "Brush 1")
                .componentsOf(Brush.class)
                .findFirst()
                .orElseThrow();
        Vec3 inLevel = new Vec3(1, 2, 3);
        Vec3 inMap = new Vec3(32, -96, 64);
        for (int i = 0; i < 6; i++) {
            FaceUv uv = box.faces().get(i).uv();
            MapFile.Side side = map.entities().get(0).brushes().get(0).sides().get(i);
            assertThat(side.s().at(inMap)).isCloseTo((2 * uv.u(inLevel) + 0.25) * width, within(1e-5));
            assertThat(side.t().at(inMap)).isCloseTo((-3 * uv.v(inLevel) + 0.5) * height, within(1e-5));
            assertThat(back.faces().get(i).uv().u(inLevel)).isCloseTo(uv.u(inLevel), within(1e-6));
            assertThat(back.faces().get(i).uv().v(inLevel)).isCloseTo(uv.v(inLevel), within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(name: 3, size: (8, 8))", "(name: \"*wet\", size: (0, 8))", "(name: \"*wet\")", "\"*wet\""})
    void aMapTextureThatCannotBeReadIsReportedByTheExportThatGoesWithoutIt(String written) throws Exception {
        writeMaterial("map_texture: " + written);
        assign("Base", MATERIAL);
        Project project = files.open();
        List<Finding> findings = new ArrayList<>();

        assertThat(export(project, project.openLevel(TestProject.LEVEL), findings)
                        .textureNames())
                .contains("brick");
        assertThat(findings)
                .filteredOn(finding -> finding.code() == Code.INVALID_VALUE)
                .singleElement()
                .asString()
                .startsWith(MATERIAL + ":6:")
                .contains("warning", "`map_texture`");
    }
}
