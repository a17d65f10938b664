package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.LEVEL;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/** The typed project on disk, opened anew for each step as a user's next start would. */
public abstract class ProjectFixture {
    @TempDir
    protected Path temp;

    protected TestProject files;

    @BeforeEach
    void copyProject() throws IOException {
        files = new TestProject(temp.resolve("project"));
    }

    /** Opens the level, edits it, saves it, and checks that it reads back as it was saved. */
    protected Scene save(BiFunction<Project, Scene, Scene> edit) throws FindingException {
        Project project = files.open();
        LevelFile level = project.openLevel(LEVEL);
        Scene edited = edit.apply(project, level.scene());
        project.saveLevel(level, edited);
        assertThat(scene().actors()).isEqualTo(edited.actors());
        return edited;
    }

    protected void assign(String actor, String material) throws FindingException {
        save((project, scene) ->
                scene.withLook(TestProject.surface(scene, actor), TestProject.look(project, material)));
    }

    protected Scene scene() throws FindingException {
        return files.open().openLevel(LEVEL).scene();
    }

    protected ResolvedMaterial shownOn(String actor) throws FindingException {
        return files.open().catalog().resolve(scene().look(TestProject.surface(scene(), actor)));
    }

    /** Of the level and of every asset. */
    protected List<Finding> findings(Code code) throws FindingException {
        Project project = files.open();
        return Stream.concat(
                        LevelCheck.withDependencies(project.openLevel(LEVEL), project.catalog()).stream(),
                        project.findings(project.catalog()).stream())
                .filter(finding -> finding.code() == code)
                .distinct()
                .toList();
    }

    protected Finding only(Code code) throws FindingException {
        assertThat(findings(code)).hasSize(1);
        return findings(code).get(0);
    }

    protected static Actor brush(String name, Look look) {
        return new Actor(
                ActorId.of(name), name, Transform.IDENTITY, List.of(Brush.box(Aabb.around(Vec3.ZERO, 0.5), look)));
    }
}
