package patina.edit.pick;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import patina.geometry.Ray;
import patina.scene.ActorId;
import patina.scene.ExpandedScene;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;

/**
 * Finds the surface under a ray as the viewport shows it: in the current pose, through culled back faces and through
 * holes. Confined to one thread at a time.
 */
public final class Picker {
    private final ActorIndex index = new ActorIndex();
    private final ExpandedScene expanded = new ExpandedScene();
    private final CutoutHoles holes;

    public Picker(CutoutHoles holes) {
        this.holes = holes;
    }

    /** Has picks pass through those actors, as they do through hidden ones. */
    public void leaveOut(Set<ActorId> actors) {
        expanded.leaveOut(actors);
    }

    /** Does the work that the first pick in a large scene would otherwise do. */
    public void prepare(Scene scene, SceneAssets assets) {
        index.update(expanded.update(scene, assets), assets);
    }

    /** Where the ray first meets each actor on its way, nearest first. */
    public List<Hit> pierce(Scene scene, SceneAssets assets, Playheads playheads, Ray ray) {
        prepare(scene, assets);
        Set<ActorId> met = new HashSet<>();
        return index.along(ray).stream()
                .flatMap(actor -> {
                    RayCast cast = new RayCast(ray, assets, playheads, holes);
                    cast.test(actor);
                    return cast.nearest().stream();
                })
                .map(hit -> new Hit(expanded.inLevel(hit.surface()), hit.distance()))
                .sorted(Comparator.comparingDouble(Hit::distance))
                .filter(hit -> met.add(hit.surface().actor()))
                .toList();
    }

    public Optional<Hit> pick(Scene scene, SceneAssets assets, Playheads playheads, Ray ray) {
        prepare(scene, assets);
        RayCast cast = new RayCast(ray, assets, playheads, holes);
        index.offerTo(cast);
        return cast.nearest().map(hit -> new Hit(expanded.inLevel(hit.surface()), hit.distance()));
    }
}
