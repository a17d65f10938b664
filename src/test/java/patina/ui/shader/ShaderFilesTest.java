package patina.ui.shader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.edit.TextDraft;
import patina.project.Project;
import patina.project.ShaderStore;
import patina.ui.shader.ShaderDesk.Part;

class ShaderFilesTest {
    @TempDir
    Path root;

    private final Map<Part, TextDraft> drafts = new EnumMap<>(Part.class);
    private ShaderStore store;
    private AssetEntry schema;

    @BeforeEach
    void openAShader() throws Exception {
        Files.writeString(root.resolve("project.ron"), "Project(name: \"Test\")");
        store = new ShaderStore(Project.open(root));
        schema = store.create("zinc");
        ShaderFiles.read(store, schema).update(drafts);
    }

    private Path file(String name) {
        return root.resolve(ShaderStore.FOLDER).resolve(name);
    }

    private void type(Part part) {
        drafts.get(part).type(drafts.get(part).text() + "// Typed.\n");
    }

    private void followAndSave() throws Exception {
        AssetEntry now = store.project().refresh().registry().find(schema.ref()).orElse(schema);
        ShaderFiles.readWhatIsThere(
                        store,
                        now,
                        drafts.values().stream().map(TextDraft::file).toList())
                .update(drafts);
        store.save(drafts.values().stream()
                .filter(TextDraft::isDirty)
                .map(TextDraft::change)
                .toList());
    }

    private void pointSchemaAt(String evaluator) throws Exception {
        Files.writeString(file("zinc.ron"), Files.readString(file("zinc.ron")).replace("zinc.wgsl", evaluator));
    }

    @Test
    void typingStaysWithItsFileWhenTheSchemaNamesAnother() throws Exception {
        type(Part.EVALUATOR);
        Files.writeString(file("other.wgsl"), "// Other.");
        pointSchemaAt("other.wgsl");
        followAndSave();

        assertThat(file("zinc.wgsl")).content().endsWith("// Typed.\n");
        assertThat(file("other.wgsl")).hasContent("// Other.");
    }

    @Test
    void typingFollowsARenameOfBothFiles() throws Exception {
        Stream.of(Part.values()).forEach(this::type);
        pointSchemaAt("tin.wgsl");
        Files.move(file("zinc.ron"), file("tin.ron"));
        Files.move(file("zinc.wgsl"), file("tin.wgsl"));
        followAndSave();

        assertThat(file("").toFile().list()).containsExactlyInAnyOrder("tin.ron", "tin.wgsl");
        assertThat(file("tin.ron")).content().contains("tin.wgsl").endsWith("// Typed.\n");
        assertThat(file("tin.wgsl")).content().endsWith("// Typed.\n");
    }

    @Test
    void aSaveWritesBothFilesOfADeletedShaderAgain() throws Exception {
        type(Part.SCHEMA);
        Files.delete(file("zinc.ron"));
        Files.delete(file("zinc.wgsl"));
        followAndSave();

        assertThat(file("zinc.wgsl")).content().contains("fn evaluate");
        assertThat(file("zinc.ron")).content().endsWith("// Typed.\n");
    }
}
