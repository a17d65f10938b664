package patina.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.scene.ActorId;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;

/**
 * Temporary parameter values on renderers and slots. Immutable, and no part of a scene: they are laid over the one that
 * is shown, and so never reach a file or the history.
 */
public record PropertyBlocks(PMap<Target, PSortedMap<String, ParamValue>> blocks) {
    public static final PropertyBlocks NONE = new PropertyBlocks(HashTreePMap.empty());

    /**
     * What a block is set on.
     *
     * @param part one slot or other surface; null for every surface of the component
     */
    public record Target(
            ActorId actor, int component, @Nullable String part) {
        public static Target renderer(ActorId actor, int component) {
            return new Target(actor, component, null);
        }

        public static Target slot(SurfaceId surface) {
            return new Target(surface.actor(), surface.component(), surface.part());
        }
    }

    /** A value that a surface's shader has no such parameter for, or of another type, has no effect there. */
    public PropertyBlocks with(Target target, String parameter, ParamValue value) {
        return new PropertyBlocks(blocks.plus(target, on(target).plus(parameter, value)));
    }

    public PropertyBlocks without(Target target, String parameter) {
        PSortedMap<String, ParamValue> rest = on(target).minus(parameter);
        return new PropertyBlocks(rest.isEmpty() ? blocks.minus(target) : blocks.plus(target, rest));
    }

    /** Drops every block of the actor. */
    public PropertyBlocks without(ActorId actor) {
        return new PropertyBlocks(blocks.minusAll(targetsOn(actor)));
    }

    /** The values that are set on exactly this target. */
    public PSortedMap<String, ParamValue> on(Target target) {
        return blocks.getOrDefault(target, TreePMap.empty());
    }

    /** Those that have a block, each renderer before its slots. */
    public List<Target> targetsOn(ActorId actor) {
        return blocks.keySet().stream()
                .filter(target -> target.actor().equals(actor))
                .sorted(Comparator.comparingInt(Target::component)
                        .thenComparing(target -> target.part() == null ? "" : "/" + target.part()))
                .toList();
    }

    /** The values that reach a surface: those of its slot over those of its renderer. */
    public PSortedMap<String, ParamValue> reaching(SurfaceId surface) {
        return on(Target.renderer(surface.actor(), surface.component())).plusAll(on(Target.slot(surface)));
    }

    /** The scene as it is to be shown, and never to be saved. The cost follows the blocks. */
    public Scene applyTo(Scene scene, SceneAssets assets) {
        List<SurfaceId> surfaces = blocks.keySet().stream()
                .map(target -> Target.renderer(target.actor(), target.component()))
                .distinct()
                .flatMap(target -> scene.actor(target.actor()).stream()
                        .filter(actor -> target.component() < actor.components().size())
                        .flatMap(actor -> Surfaces.of(actor, target.component(), assets).stream()))
                .filter(surface -> !reaching(surface).isEmpty())
                .toList();
        Scene shown = scene;
        for (SurfaceId surface : surfaces) {
            shown = shown.withLook(surface, Look.of(over(Surfaces.materialOf(surface, scene, assets), surface)));
        }
        return shown;
    }

    private ResolvedMaterial over(ResolvedMaterial material, SurfaceId surface) {
        ResolvedMaterial result = material;
        for (Target target : List.of(Target.renderer(surface.actor(), surface.component()), Target.slot(surface))) {
            for (Map.Entry<String, ParamValue> set :
                    material.schema().accepted(on(target)).entrySet()) {
                result = material.unresolved() ? result : result.with(set.getKey(), set.getValue());
            }
        }
        return result;
    }
}
