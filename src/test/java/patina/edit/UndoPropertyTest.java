package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.edit.tool.ToolRig;
import patina.finding.FindingException;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.ExpandedScene;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Random commands, undone, redone, saved and read again. The history is checked against a plain list of states. */
class UndoPropertyTest extends EditFixture {
    private static final int STEPS = 180;

    private final Outline outline = new Outline();
    private final ExpandedScene drawn = new ExpandedScene();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyCommandIsOneStepThatUndoRedoAndTheFileGiveBackExactly(int seed) throws FindingException {
        Random random = new Random(seed);
        LevelFile file = document.file();
        ToolRig rig = new ToolRig(file.scene(), catalog());
        document = rig.document();
        RandomCommands user = new RandomCommands(
                random,
                rig,
                Stream.of(TestProject.PAINT, TestProject.BLUE, TestProject.GREY)
                        .map(this::asset)
                        .toList());
        List<List<Actor>> states = new ArrayList<>(List.of(document.scene().actors()));
        int at = 0;

        for (int step = 0; step < STEPS; step++) {
            if (random.nextInt(5) == 0) {
                at = Math.max(0, Math.min(at + random.nextInt(-3, 4), states.size() - 1));
                document.goTo(at);
            } else {
                Scene before = document.scene();
                user.next();
                assertLocksHeld(before);
                if (!document.scene().actors().equals(states.get(at))) {
                    states.subList(++at, states.size()).clear();
                    states.add(document.scene().actors());
                }
            }
            assertThat(document.history().done()).isEqualTo(at);
            assertThat(document.history().steps()).hasSize(states.size() - 1);
            assertThat(document.shown().actors()).isEqualTo(states.get(at));
            assertFollowersAgree();
            if (step % 30 == 29) {
                file = project.saveLevel(file, document.scene());
                assertReloads(states.get(at));
            }
        }

        assertThat(states.size()).isGreaterThan(STEPS / 6);
        for (; at > 0; at--) {
            document.undo();
            assertThat(document.scene().actors()).isEqualTo(states.get(at - 1));
        }
        for (List<Actor> state : states) {
            assertThat(document.scene().actors()).isEqualTo(state);
            document.redo();
        }
    }

    private void assertReloads(List<Actor> expected) throws FindingException {
        LevelFile read = project.openLevel(TestProject.LEVEL);
        assertThat(read.findings()).isEmpty();
        assertThat(read.scene().actors()).isEqualTo(expected);
    }

    private static boolean inherits(Scene scene, Actor actor, Predicate<Actor> mark) {
        return mark.test(actor)
                || (actor.parent() != null
                        && inherits(scene, scene.actor(actor.parent()).orElseThrow(), mark));
    }

    private void assertLocksHeld(Scene before) {
        for (Actor was : before.actors()) {
            if (inherits(before, was, Actor::locked)) {
                assertThat(document.scene()
                                .actor(was.id())
                                .map(now -> now.withHidden(was.hidden()).withLocked(was.locked())))
                        .contains(was);
            }
        }
    }

    /** What follows edits by diffing must equal what is worked out afresh. */
    private void assertFollowersAgree() {
        Scene scene = document.scene();
        assertThat(new HashSet<>(drawn.update(scene, catalog()).actors()))
                .isEqualTo(scene.actors().stream()
                        .filter(actor -> !inherits(scene, actor, Actor::hidden))
                        .collect(Collectors.toSet()));
        outline.update(scene);
        scene.actors().forEach(actor -> outline.setOpen(actor.id(), true));
        assertThat(outline.rows()).isEqualTo(rowsUnder(null, 0, scene.actors()).toList());
    }

    private static Stream<Outline.Row> rowsUnder(ActorId parent, int depth, List<Actor> all) {
        return all.stream()
                .filter(actor -> Objects.equals(actor.parent(), parent))
                .flatMap(actor -> Stream.concat(
                        Stream.of(new Outline.Row(actor.id(), depth)), rowsUnder(actor.id(), depth + 1, all)));
    }
}
