package patina.interchange.quake;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.Corpus;
import patina.finding.Finding;
import patina.finding.Headway;
import patina.scene.Brush;
import patina.scene.Scene;

class MapCorpusTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "b_explob",
                "bevy_trenchbroom-example",
                "lq_e1m1",
                "lq_e1m5",
                "lq_greenwood",
                "lq_start",
                "qodot-group-hierarchy"
            })
    void aMapHasItsRecordedContentAndGoesOutAsItCameIn(String name) throws Exception {
        JsonNode expected = new ObjectMapper()
                .readTree(Corpus.resolve("map/expected.json").toFile())
                .get("maps")
                .get(name + ".map");
        Maps maps = new Maps();

        MapFile map =
                MapParser.read(Corpus.resolve("map/" + name + ".map"), name, maps.findings::add, Headway.unwatched());
        Scene level = maps.level(map);

        List<Brush> brushes = level.actors().stream()
                .flatMap(actor -> actor.componentsOf(Brush.class))
                .toList();
        assertThat(maps.findings).noneMatch(Finding::isError);
        assertThat(brushes.size()).isEqualTo(expected.get("brushes").asInt());
        assertThat(brushes.stream().mapToInt(brush -> brush.faces().size()).sum())
                .isEqualTo(expected.get("faces").asInt());
        assertThat(map.entities().size()).isEqualTo(expected.get("entities").asInt());
        assertThat(map.textureNames()).hasSize(expected.get("distinctTextures").asInt());
        Maps.assertAlike(maps.exported(level), map);
    }
}
