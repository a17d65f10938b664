package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static patina.project.TestProject.png;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.Corpus;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.project.ProjectFixture;
import patina.scene.Look;

class ImageSetTest extends ProjectFixture {
    private Path folder(String name, String... images) throws IOException {
        Path folder = Files.createDirectories(temp.resolve(name));
        for (String image : images) {
            Files.write(folder.resolve(image), png((name + image).hashCode() | 0xff000000));
        }
        return folder;
    }

    private Importer.Result run(Path... sources) throws FindingException {
        return Importer.run(files.open(), List.of(sources), Importer.Clash.REIMPORT);
    }

    private ResolvedMaterial resolved(AssetEntry material) throws FindingException {
        return files.open().catalog().resolve(Look.of(new MaterialRef(material.ref())));
    }

    private Map<String, String> maps(AssetEntry material) throws FindingException {
        Map<String, String> maps = new HashMap<>();
        resolved(material)
                .textures()
                .forEach((slot, map) ->
                        maps.put(slot, AssetPaths.fileName(map.image().file())));
        return maps;
    }

    @ParameterizedTest
    @CsvSource({
        "color.jpg, '', COLOR",
        "rock_normal.png, rock, NORMAL",
        "Rock058_1K-JPG_NormalGL.jpg, Rock058, NORMAL",
        "Rock058_1K_AmbientOcclusion.jpg, Rock058, OCCLUSION",
        "Metal053C_2K-PNG_Metalness.png, Metal053C, METALLIC",
        "rusty_metal_rough_1k.jpg, rusty_metal, ROUGHNESS",
        "rusty_metal_nor_dx_4k.png, rusty_metal, NORMAL_DIRECTX",
        "rusty_metal_diff_1k.jpg, rusty_metal, COLOR",
        "rusty_metal_arm_1k.jpg, rusty_metal, PACKED",
        "Crate_Base_Color.png, Crate, COLOR",
        "Crate_OcclusionRoughnessMetallic.png, Crate, PACKED",
        "CrateEmissive.TGA, Crate, EMISSIVE",
        "СТЕНА ALBEDO.PNG, СТЕНА, COLOR"
    })
    void namesTellTheRole(String file, String prefix, MapName.Role role) {
        assertThat(MapName.of(file)).contains(new MapName(prefix, role));
    }

    @Test
    void everyFolderOfTheCorpusBecomesAFinishedMaterial() throws Exception {
        Importer.Result result = run(Corpus.resolve("textures"));

        assertThat(result.findings()).isEmpty();
        assertThat(result.materials())
                .extracting(AssetEntry::name)
                .containsExactly("Bark014", "Facade005", "Metal053C", "Rock058");
        for (AssetEntry material : result.materials()) {
            boolean metal = Files.exists(Corpus.resolve("textures").resolve(material.name() + "/metallic.jpg"));
            assertThat(maps(material))
                    .containsAllEntriesOf(
                            Map.of("base_color", "color.jpg", "normal", "normal.png", "roughness", "roughness.jpg"))
                    .hasSize(metal ? 4 : 3);
            assertThat(resolved(material).param(Standard.METALLIC)).isEqualTo(ParamValue.of(metal ? 1 : 0));
            assertThat(resolved(material).param(Standard.ROUGHNESS)).isEqualTo(ParamValue.of(1));
        }
    }

    @Test
    void aPackedMapBeatsSeparateOnesAndADirectXNormalIsFlipped() throws Exception {
        Path set = folder(
                "in",
                "w_diff.png",
                "w_arm.png",
                "w_rough.png",
                "w_nor_dx.png",
                "w_emissive.png",
                "w_disp.exr",
                "notes.txt");

        Importer.Result result = run(set);

        AssetEntry material = result.materials().get(0);
        assertThat(maps(material))
                .isEqualTo(Map.of(
                        "base_color",
                        "w_diff.png",
                        "metallic_roughness",
                        "w_arm.png",
                        "occlusion",
                        "w_arm.png",
                        "normal",
                        "w_nor_dx.png",
                        "emissive",
                        "w_emissive.png"));
        assertThat(resolved(material).textures().get("normal").flipGreen()).isTrue();
        assertThat(resolved(material).param(Standard.EMISSIVE)).isEqualTo(ParamValue.of(1, 1, 1, 1));
        assertThat(result.findings())
                .singleElement()
                .asString()
                .contains("w_disp.exr", "A .exr file cannot be imported");
    }

    @Test
    void setsDoNotReplaceEachOtherAndASingleImageIsJustATexture() throws Exception {
        Path rock = folder("a", "color.png", "rock_normal.png");
        AssetEntry material = run(rock.resolve("color.png"), rock.resolve("rock_normal.png"))
                .materials()
                .get(0);
        assertThat(material.name()).isEqualTo("rock");
        Map<String, String> before = files.snapshot();

        assertThat(run(rock).materials()).containsExactly(material);
        assertThat(files.snapshot()).isEqualTo(before);
        assertThat(run(folder("lone", "color.png")).materials()).isEmpty();
        assertThat(run(folder("b/moss", "color.png", "normal.png"), folder("c/moss", "color.png", "normal.png"))
                        .materials())
                .extracting(AssetEntry::name)
                .containsExactly("moss", "moss_2");

        assertThat(files.snapshot())
                .containsAllEntriesOf(before)
                .containsKeys(
                        "assets/textures/color.png",
                        "assets/textures/moss/color.png",
                        "assets/textures/moss_2/color.png");
    }

    @Test
    void aCancelledImportTakesBackTheSetsThatWereIn() throws Exception {
        Map<String, String> before = files.snapshot();
        List<Path> sets = List.of(folder("a", "color.png", "normal.png"), folder("b", "color.png", "normal.png"));

        assertThatThrownBy(() ->
                        Importer.run(files.open(), sets, Importer.Clash.KEEP_BOTH, new Headway(done -> done < 0.95)))
                .isInstanceOf(CancellationException.class);

        assertThat(files.snapshot()).isEqualTo(before);
    }
}
