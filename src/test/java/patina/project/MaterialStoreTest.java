package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.asset.Disk;
import patina.finding.SourceText;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialField;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.project.starter.Starter;
import patina.scene.Look;

class MaterialStoreTest {
    @TempDir
    Path folder;

    private Project project;
    private MaterialStore store;

    @BeforeEach
    void makeAProject() throws Exception {
        Starter.createProject(folder);
        project = Project.open(folder);
        store = new MaterialStore(project);
    }

    private AssetEntry asset(String name) {
        return project.catalog()
                .registry()
                .atPath("assets/materials/" + name + ".ron")
                .orElseThrow();
    }

    private MaterialChange metallic(String name) {
        MaterialDefinition before =
                project.catalog().material(asset(name).ref()).orElseThrow();
        return new MaterialChange(
                asset(name).ref(),
                before,
                new MaterialField.Param("metallic").with(before, Optional.of(ParamValue.of(0.25))));
    }

    @Test
    void anInstanceIsRefusedAsABase() {
        MaterialInstance chained = new MaterialInstance(asset("paint_teal").ref(), Map.of(), Map.of());

        assertThatThrownBy(() -> store.create(MaterialStore.FOLDER, "chained", chained))
                .hasMessageContaining("a base must be a Material");
        assertThat(folder.resolve("assets/materials/chained.ron")).doesNotExist();
    }

    @Test
    void oneConflictKeepsEveryFileOfASaveAsItIs() throws Exception {
        List<MaterialChange> changes = List.of(metallic("paint"), metallic("copper"));
        Path paint = folder.resolve(asset("paint").path());
        Path copper = folder.resolve(asset("copper").path());
        String paintText = Files.readString(paint);
        Files.writeString(copper, Files.readString(copper).replace("0.3,", "0.9,"));

        assertThatThrownBy(() -> store.save(changes)).hasMessageContaining("changed on disk");
        assertThat(paint).hasContent(paintText);
        assertThat(copper).content().contains("0.9,").doesNotContain("0.25");
    }

    @Test
    void aCommentAddedOnDiskIsNoConflictAndSurvives() throws Exception {
        MaterialChange change = metallic("paint");
        Path paint = folder.resolve(asset("paint").path());
        Files.writeString(paint, "// theirs\n" + Files.readString(paint));

        store.save(List.of(change));
        assertThat(paint).content().startsWith("// theirs\n").contains("\"metallic\": 0.25");
    }

    @Test
    void anInstanceThatIsSavedWhileItsShaderIsBrokenKeepsEveryValue() throws Exception {
        SourceText schema = SourceText.of(
                "assets/shaders/worn.ron",
                "ShaderSchema(params: [(name: \"wear\", kind: Float), (name: \"metallic\", kind: Float)])");
        Disk.write(folder, schema);
        Disk.write(folder, SourceText.of("assets/materials/worn.ron", "Material(shader: \"assets/shaders/worn.ron\")"));
        Disk.write(
                folder,
                SourceText.of(
                        "assets/materials/old.ron",
                        "MaterialInstance(base: \"assets/materials/worn.ron\", params: {\"wear\": 0.75})"));
        project.refresh();

        Disk.write(folder, schema.withText("ShaderSchema(params: ["));
        store.save(List.of(metallic("old")));
        Disk.write(folder, schema);

        assertThat(Project.open(folder)
                        .catalog()
                        .resolve(Look.of(new MaterialRef(asset("old").ref())))
                        .params())
                .isEqualTo(Map.of("wear", ParamValue.of(0.75), "metallic", ParamValue.of(0.25)));
    }

    @Test
    void aNameIsMadeSafeAndNeverReplacesAFile() throws Exception {
        Material plain = new Material(null, RenderState.DEFAULT, Map.of(), Map.of());

        assertThat(store.create(MaterialStore.FOLDER, "PAINT", plain).path()).isEqualTo("assets/materials/PAINT_2.ron");
        assertThat(store.create(MaterialStore.FOLDER, "../up", plain).path()).isEqualTo("assets/materials/_._up.ron");
    }
}
