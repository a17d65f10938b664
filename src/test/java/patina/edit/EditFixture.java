package patina.edit;

import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.named;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.edit.pick.CutoutHoles;
import patina.edit.pick.Picker;
import patina.geometry.Aabb;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.interchange.gltf.TestModels;
import patina.model.Model;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/**
 * An open level with one target of each kind, in a row along X and facing +Z. The typed project's cubes stand at y = 0;
 * at y = 5 are "panel" at x = 0, "arm" at x = 5 and the brush "Wall" at x = 10.
 */
public abstract class EditFixture {
    protected static final String PANEL = "assets/panel.glb";
    protected static final String ARM = "assets/arm.glb";

    @TempDir
    protected Path temp;

    protected TestProject files;
    protected Project project;
    protected LevelDocument document;
    protected Playheads playheads = Playheads.START;
    protected final Picker picker = new Picker(new CutoutHoles(Runnable::run));

    @BeforeEach
    void openLevel() throws Exception {
        files = new TestProject(temp);
        TestModels.twoSlotPanel(files.file(PANEL));
        TestModels.swingingArm(files.file(ARM));
        project = files.open();
        LevelFile typed = project.openLevel(LEVEL);
        project.saveLevel(
                typed,
                typed.scene()
                        .with(showing(PANEL, new Vec3(0, 5, 0)))
                        .with(showing(ARM, new Vec3(5, 5, 0)))
                        .with(Actor.create(
                                "Wall",
                                Transform.at(new Vec3(10, 5, 0)),
                                Brush.box(Aabb.around(Vec3.ZERO, 0.5), Look.EMPTY))));
        document = LevelDocument.opened(project.openLevel(LEVEL));
    }

    protected Actor showing(String path, Vec3 position) {
        AssetEntry asset = asset(path);
        Model model =
                project.loadModels(List.of(asset.ref())).model(asset.ref()).orElseThrow();
        return ActorEdits.showing(asset, model).withTransform(Transform.at(position));
    }

    protected AssetEntry asset(String path) {
        return project.refresh().registry().atPath(path).orElseThrow();
    }

    protected Catalog catalog() {
        return project.catalog();
    }

    protected Actor actor(String name) {
        return named(document.scene(), name);
    }

    protected Assignments assignments() {
        return new Assignments(document.scene(), catalog());
    }

    /** From z = 10, straight ahead. */
    protected Aim aim(double x, double y) {
        Ray ray = new Ray(new Vec3(x, y, 10), Vec3.Z.times(-1));
        return new Aim(ray, picker.pick(document.scene(), catalog(), playheads, ray));
    }

    protected SurfaceId at(double x, double y) {
        return aim(x, y).hit().orElseThrow().surface();
    }

    protected AssetDrag drag(String path) {
        return new AssetDrag(document, asset(path));
    }

    protected Verdict drop(String path, double x, double y) {
        AssetDrag drag = drag(path);
        Verdict verdict = drag.hover(aim(x, y), catalog());
        drag.release();
        return verdict;
    }

    /** The surfaces whose stored look differs between two scenes. */
    protected static Set<SurfaceId> changed(Scene before, Scene after) {
        Set<SurfaceId> surfaces = new HashSet<>();
        Stream.concat(before.actors().stream(), after.actors().stream())
                .forEach(actor -> actor.forEachLook((surface, look) -> surfaces.add(surface)));
        surfaces.removeIf(surface -> before.look(surface).equals(after.look(surface)));
        return surfaces;
    }
}
