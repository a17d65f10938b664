package patina.scene.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Memory;
import patina.finding.SourceText;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.ModelRenderer;

/** Holds the shortcuts of reading and saving a level to what decoding every actor gives. */
public final class BothDecoders {
    private BothDecoders() {}

    public static void requireAgreement(SourceText source) {
        assertThat(outcome(() -> LevelFile.read(source))).as(source::text).isEqualTo(outcome(() -> decodeAll(source)));
    }

    /** For the result of a save, which has read only part of its text. */
    static void requireAsIfRead(LevelFile saved) {
        assertThat(outcome(() -> saved)).as(saved.source()::text).isEqualTo(outcome(() -> decodeAll(saved.source())));
    }

    private static LevelFile decodeAll(SourceText source) throws FindingException {
        return LevelReader.read(source, table -> start -> null, Headway.unwatched());
    }

    private static List<Object> outcome(Memory.Work<LevelFile> reading) {
        try {
            LevelFile file = reading.run();
            List<Actor> actors = file.scene().actors();
            return List.of(
                    actors,
                    actors.stream().map(actor -> file.placeOf(actor.id())).toList(),
                    actors.stream()
                            .flatMap(actor -> actor.componentsOf(Brush.class))
                            .map(Brush::solid)
                            .toList(),
                    actors.stream()
                            .flatMap(actor -> actor.componentsOf(ModelRenderer.class))
                            .map(renderer -> file.mentions().of(renderer.model()))
                            .toList(),
                    Set.copyOf(file.listedMaterials()),
                    file.findings());
        } catch (FindingException refused) {
            return List.of(refused.finding());
        }
    }
}
