package patina.edit.recovery;

import static patina.project.TestProject.LEVEL;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.finding.FindingException;
import patina.project.Project;
import patina.project.SceneUsage;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Transform;

/** The typed project with a level of namesakes, comments and unknown fields, open as the editor would have it. */
abstract class OpenProject {
    static final String TEXT = """
        // The yard.
        Scene(
            weather: "rain",
            actors: [
                (name: "Crate", owner: "first", transform: (translation: (1, 0, 0))),
                (name: "Crate", owner: "second", transform: (translation: (2, 0, 0))),
                // Lights the gate.
                (name: "Lamp", locked: true),
                (name: "Gate", components: [Hinge(angle: 3)]),
            ],
        )
        """;

    @TempDir
    Path temp;

    TestProject files;
    Project project;
    LevelDocument level;

    @BeforeEach
    void open() throws Exception {
        files = new TestProject(temp.resolve("my project"));
        files.write(LEVEL, TEXT);
        project = files.open();
        level = LevelDocument.opened(project.openLevel(LEVEL));
    }

    static void add(LevelDocument document, String name) {
        document.apply(new Edit(
                "Add", document.scene().with(new Actor(ActorId.of(name), name, Transform.IDENTITY, List.of()))));
    }

    static List<String> names(LevelDocument document) {
        return document.scene().actors().stream().map(Actor::name).toList();
    }

    void follow(LevelDocument document) {
        project.refresh();
        project.loadModels(SceneUsage.of(document.scene()).models());
        document.follow(OutsideChange.of(project, document.file()).orElse(null));
    }

    void save(LevelDocument document) throws FindingException {
        document.savedAs(project.saveLevel(document.file(), document.origin(), document.scene()));
    }
}
