package patina.render;

import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;

/** Everything that decides one picture. */
public record FrameRequest(Scene scene, SceneAssets assets, Playheads playheads, View view, Overlays overlays) {}
