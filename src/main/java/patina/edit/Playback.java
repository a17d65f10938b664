package patina.edit;

import java.util.Optional;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;
import patina.model.Clip;
import patina.scene.ActorId;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SkinnedRenderer;

/** Which skinned actors are playing, and where their clips stand. Immutable, and no part of the level or its history. */
public record Playback(Playheads playheads, PSet<ActorId> playing, boolean materialsPlay) {
    /** How every level opens. */
    public static final Playback PAUSED = new Playback(Playheads.START, HashTreePSet.empty(), false);

    /** Whether time passes. Animated materials move whenever it does. */
    public boolean isRunning() {
        return materialsPlay || !playing.isEmpty();
    }

    /** Lets time pass with no clip playing, or stops that. */
    public Playback togglingMaterials() {
        return new Playback(playheads, playing, !materialsPlay);
    }

    public Playback toggling(ActorId actor) {
        return new Playback(
                playheads, playing.contains(actor) ? playing.minus(actor) : playing.plus(actor), materialsPlay);
    }

    /** Pauses the actor at that time. */
    public Playback scrubbed(ActorId actor, double seconds) {
        return new Playback(playheads.with(actor, seconds), playing.minus(actor), materialsPlay);
    }

    /** Lets time pass. An actor that has lost its clip, or is gone, stops playing. */
    public Playback after(double seconds, Scene scene, SceneAssets assets) {
        Playback next = isRunning()
                ? new Playback(playheads.withMaterialsAt(playheads.materials() + seconds), playing, materialsPlay)
                : this;
        for (ActorId id : playing) {
            Optional<Clip> clip = scene.actor(id).stream()
                    .flatMap(actor -> actor.componentsOf(SkinnedRenderer.class))
                    .flatMap(renderer ->
                            assets.model(renderer.model()).flatMap(model -> model.clip(renderer.clip())).stream())
                    .findFirst();
            next = clip.isEmpty()
                    ? next.toggling(id)
                    : new Playback(
                            next.playheads.with(id, clip.get().wrap(playheads.of(id) + seconds)),
                            next.playing,
                            materialsPlay);
        }
        return next;
    }
}
