package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.look;
import static patina.project.TestProject.png;
import static patina.project.TestProject.surface;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.interchange.gltf.TestModels;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.model.Model;
import patina.scene.Look;
import patina.scene.file.LevelFile;

class LiveCatalogTest extends ProjectFixture {
    private static final String PANEL = "assets/panel.glb";

    private static Model model(Project project, String path) {
        AssetRef ref = AssetRef.typed(path);
        return project.loadModels(List.of(ref)).model(ref).orElseThrow();
    }

    private static List<String> slots(Project project) {
        return model(project, PANEL).draws().stream().map(Draw::slotId).toList();
    }

    private static List<Finding> errors(Project project) {
        return project.findings(project.refresh()).stream()
                .filter(Finding::isError)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {PAINT, BLUE, STAINED, SCHEMA})
    void aHalfWrittenFileKeepsItsLastGoodLookAndDoesNotBlockASave(String path) throws Exception {
        Project project = files.open();
        LevelFile level = project.openLevel(LEVEL);
        Look look = look(project, path.equals(SCHEMA) ? STAINED : path);
        ResolvedMaterial good = project.catalog().resolve(look);
        AssetEntry identity = entry(project, path);
        String text = files.read(path);

        for (String broken : List.of("", text.substring(0, text.length() - 9))) {
            files.write(path, broken);
            assertThat(errors(project)).extracting(each -> each.place().file()).containsExactly(path);
            assertThat(project.catalog().resolve(look)).isEqualTo(good);
            assertThat(entry(project, path)).isEqualTo(identity);
        }
        assertThat(files.open().catalog().resolve(look).unresolved()).isTrue();
        project.saveLevel(level, level.scene().withLook(surface(level.scene(), "Base"), look));

        files.write(path, text);
        assertThat(errors(project)).isEmpty();
        assertThat(shownOn("Base")).isEqualTo(good);
    }

    @Test
    void aBrokenSidecarKeepsItsIdAndSettings() throws Exception {
        AssetId id = AssetId.random();
        files.write(GREY + ".meta", "TextureMeta(id: \"" + id + "\", flip_green: true)");
        Project project = files.open();

        files.write(GREY + ".meta", "TextureMeta(i");

        assertThat(errors(project)).hasSize(1);
        assertThat(entry(project, GREY).id()).isEqualTo(id);
        assertThat(project.catalog().settingsOf(entry(project, GREY)).flipGreen())
                .isTrue();
    }

    @Test
    void aMissingEvaluatorComesAndGoes() throws Exception {
        Project project = files.open();
        String evaluator = files.read(TestProject.EVALUATOR);
        Files.delete(files.file("assets/shaders/stain.wgsl"));
        assertThat(errors(project)).singleElement().asString().contains(SCHEMA + ":3", "stain.wgsl");

        files.write(TestProject.EVALUATOR, evaluator);
        assertThat(errors(project)).isEmpty();
    }

    @Test
    void touchingAModelStoringItsSidecarOrBreakingItKeepsTheSameMeshes() throws Exception {
        TestModels.twoSlotPanel(files.file(PANEL));
        byte[] bytes = Files.readAllBytes(files.file(PANEL));
        Project project = files.open();
        Model first = model(project, PANEL);
        String thumbnail = project.catalog().stampOf(entry(project, PANEL));

        files.write(PANEL, bytes);
        project.refresh();
        assertThat(files.file(PANEL + ".meta")).doesNotExist();
        project.storeId(entry(project, PANEL));
        project.refresh();
        files.write(PANEL, Arrays.copyOf(bytes, 200));
        assertThat(errors(project)).extracting(Finding::code).containsExactly(Code.INVALID_MODEL);
        assertThat(model(project, PANEL)).isSameAs(first);
        files.write(PANEL, bytes);

        assertThat(errors(project)).isEmpty();
        assertThat(model(project, PANEL)).isSameAs(first);
        assertThat(project.catalog().stampOf(entry(project, PANEL))).isEqualTo(thumbnail);
        assertThat(project.refresh()).isSameAs(project.refresh());
    }

    @Test
    void slotIdsHoldOverSuccessiveEditsOfAModelWithNoSidecarAndOnAColdOpen() throws Exception {
        TestModels.twoSlotPanel(files.file(PANEL));
        Map<String, String> before = files.snapshot();
        Project project = files.open();
        List<String> first = slots(project);
        project.refresh();
        assertThat(files.snapshot()).isEqualTo(before);

        TestModels.editedPanel(files.file(PANEL));
        project.refresh();
        assertThat(slots(project)).containsExactly(first.get(1), first.get(0)).isEqualTo(slots(files.open()));
        TestModels.remodelledPanel(files.file(PANEL));
        project.refresh();

        assertThat(slots(project)).contains(first.get(0)).doesNotContain(first.get(1));
        assertThat(slots(project)).isEqualTo(slots(files.open()));
    }

    @Test
    void sideFilesAreFollowedAndALiveReimportEqualsAColdOne() throws Exception {
        String path = SidedModel.write(files);
        Files.move(files.file(SidedModel.BUFFER), temp.resolve("late"));
        Project project = files.open();
        project.loadModels(List.of(AssetRef.typed(path)));
        assertThat(errors(project)).hasSize(1);
        Files.move(temp.resolve("late"), files.file(SidedModel.BUFFER));
        assertThat(errors(project)).isEmpty();
        Draw first = model(project, path).draws().get(0);
        String thumbnail = project.catalog().stampOf(entry(project, path));

        files.write(SidedModel.SKIN, new byte[3]);
        assertThat(errors(project)).hasSize(1);
        assertThat(model(project, path).draws()).containsExactly(first);
        files.write(SidedModel.SKIN, png(0xff102030));
        assertThat(errors(project)).isEmpty();
        Draw repainted = model(project, path).draws().get(0);
        assertThat(repainted.mesh()).isSameAs(first.mesh());
        assertThat(repainted.source()).isNotEqualTo(first.source());
        assertThat(project.catalog().stampOf(entry(project, path))).isNotEqualTo(thumbnail);

        files.replace(path, "\"baseColorTexture\": {\"index\": 0}", "");
        project.refresh();
        ResolvedMaterial bare = model(project, path).draws().get(0).source();
        assertThat(bare.textures()).isEmpty();
        assertThat(bare).isEqualTo(model(files.open(), path).draws().get(0).source());
    }

    @Test
    void aSidecarFollowsAFileThatIsRenamedWhileTheProjectIsOpen() throws Exception {
        Project project = files.open();
        project.storeId(entry(project, GREY));
        AssetId id = project.refresh().registry().atPath(GREY).orElseThrow().id();

        Files.move(files.file(GREY), files.file("assets/ash.png"));
        project.refresh();

        assertThat(entry(project, "assets/ash.png").id()).isEqualTo(id);
        assertThat(entry(files.open(), "assets/ash.png").id()).isEqualTo(id);
        assertThat(findings(Code.STRANDED_SIDECAR)).isEmpty();
    }
}
