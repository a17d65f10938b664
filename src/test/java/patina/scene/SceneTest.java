package patina.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 28, 58})
    void aSceneAndItsDiffsAgreeWithAPlainMap(int sharedLowBits) {
        Random random = new Random(sharedLowBits);
        List<Scene> scenes = new ArrayList<>(List.of(Scene.EMPTY));
        List<Map<ActorId, Actor>> maps = new ArrayList<>(List.of(Map.of()));
        for (int step = 0; step < 600; step++) {
            Map<ActorId, Actor> map = new LinkedHashMap<>(maps.get(step));
            ActorId id = new ActorId((long) random.nextInt(64) << sharedLowBits);
            Actor actor = new Actor(id, "n" + random.nextInt(3), Transform.IDENTITY, List.of());
            boolean removing = random.nextInt(3) == 0;
            Scene scene =
                    removing ? scenes.get(step).without(id) : scenes.get(step).with(actor);
            map.compute(id, (key, old) -> removing ? null : actor);
            scenes.add(scene);
            maps.add(map);

            int earlier = random.nextBoolean() ? step : random.nextInt(step + 1);
            Map<ActorId, Actor> old = maps.get(earlier);
            assertThat(scene.actors()).containsExactlyElementsOf(map.values()).hasSize(scene.size());
            assertThat(scene.actor(id)).isEqualTo(Optional.ofNullable(map.get(id)));
            assertThat(scene.equals(scenes.get(earlier))).isEqualTo(map.equals(old));
            assertThat(scene.changesSince(scenes.get(earlier)))
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(old.keySet().stream(), map.keySet().stream())
                            .distinct()
                            .filter(each -> !Objects.equals(old.get(each), map.get(each)))
                            .map(each -> new ActorChange(old.get(each), map.get(each)))
                            .toList());
        }
    }
}
