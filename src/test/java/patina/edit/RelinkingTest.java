package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Transform;

class RelinkingTest {
    private static Scene naming(String folder) {
        AssetRef texture = AssetRef.typed(folder + "/a.png");
        Look shared =
                Look.of(new MaterialRef(AssetRef.typed(folder + "/a.ron"))).withTexture(texture);
        Look inline =
                Look.of(new MaterialInstance(AssetRef.typed(folder + "/b.ron"), Map.of(), Map.of("normal", texture)));
        AssetRef model = AssetRef.typed(folder + "/a.glb");
        return Scene.of(new Actor(
                ActorId.of("all"),
                "All",
                Transform.IDENTITY,
                List.of(
                        Brush.box(Aabb.around(Vec3.ZERO, 1), inline),
                        new StaticRenderer(model, TreePMap.empty()).removing("lid"),
                        new SkinnedRenderer(model, TreePMap.empty(), "Walk"),
                        PlacedPrefab.of(AssetRef.typed(folder + "/a.prefab.ron"))
                                .withLook("0000000000000001/0/", shared))));
    }

    @Test
    void everyKindOfComponentFollowsAndKeepsTheRest() {
        Relinking relinking = new Relinking(ref -> AssetRef.typed(ref.path().replace("old/", "new/")));

        assertThat(relinking.apply(naming("old"))).isEqualTo(naming("new"));
        assertThat(relinking.apply(Scene.EMPTY)).isEqualTo(Scene.EMPTY);
    }
}
