package patina.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.interchange.gltf.GltfModel;
import patina.interchange.gltf.TestModels;
import patina.model.Draw;

class ContentSurveyTest {
    @TempDir
    Path temp;

    @Test
    void aModelIsKeptWithoutItsVerticesAndImages() throws Exception {
        TestProject files = new TestProject(temp.resolve("project"));
        TestModels.texturedPanel(files.file("assets/panel.glb"));
        Catalog catalog = files.open().catalog();
        ContentSurvey survey = new ContentSurvey();

        survey.read(catalog, Set.of(), (path, done, total) -> true);

        GltfModel kept =
                survey.of("assets/panel.glb", catalog).orElseThrow().model().gltf();
        assertThat(kept.model().draws()).extracting(Draw::slotId).isNotEmpty();
        assertThat(kept.model().triangleCount()).isZero();
        assertThat(kept.textures().get(0).image().read()).isEmpty();
    }

    @Test
    void aReadingThatIsStoppedInsideALevelKeepsNothingOfItAndIsTakenUpAgain() throws Exception {
        Catalog catalog = new TestProject(temp.resolve("project")).open().catalog();
        ContentSurvey survey = new ContentSurvey();
        List<String> begun = new ArrayList<>();

        survey.read(catalog, Set.of(), new ContentSurvey.Progress() {
            @Override
            public boolean reaches(String path, int done, int total) {
                return begun.add(path);
            }

            @Override
            public boolean within(double share) {
                return false;
            }
        });
        assertThat(begun).last().isEqualTo(TestProject.LEVEL);
        assertThat(survey.of(TestProject.LEVEL, catalog)).isEmpty();

        survey.read(catalog, Set.of(), (path, done, total) -> true);
        assertThat(survey.of(TestProject.LEVEL, catalog).orElseThrow().level()).isNotNull();
    }
}
