package patina.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.finding.Spelling;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Camera;
import patina.scene.ExpandedScene;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import picocli.CommandLine.Option;

/** The {@code --camera} option. */
final class CameraOption {
    @Option(
            names = "--camera",
            paramLabel = "ACTOR_NAME",
            description = "Default: the level's first camera, or else a view of everything.")
    private @Nullable String camera;

    boolean isGiven() {
        return camera != null;
    }

    /** Empty for a view of everything. */
    Optional<String> nameIn(Scene scene) {
        return Optional.ofNullable(camera)
                .or(() -> scene.actors().stream()
                        .filter(actor -> actor.has(Camera.class))
                        .map(Actor::name)
                        .findFirst());
    }

    /** A camera that is asked for by name may be inside a placed prefab. */
    Viewpoint viewOf(Scene scene, SceneAssets assets, double aspect) throws FindingException {
        if (camera == null) {
            return SceneBounds.openingView(scene, assets, aspect);
        }
        Map<String, Viewpoint> cameras = new LinkedHashMap<>();
        for (Actor actor : new ExpandedScene().update(scene, assets).actors()) {
            actor.componentsOf(Camera.class)
                    .forEach(lens -> cameras.putIfAbsent(actor.name(), lens.viewFrom(actor.transform())));
        }
        Viewpoint named = cameras.get(camera);
        if (named == null) {
            throw Usage.wrong("The level has no camera `" + camera + "`. "
                    + (cameras.isEmpty() ? "Leave out --camera." : Spelling.hint(camera, cameras.keySet())));
        }
        return named;
    }
}
