package patina.edit.brush;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.edit.ActorEdits;
import patina.edit.Edit;
import patina.edit.FreeNames;
import patina.edit.tool.Outcome;
import patina.finding.Phrases;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.Surfaced;

/**
 * Puts what operations make of brushes back into a level, all or nothing. A brush's first piece stays on its actor. Each
 * further one gets a sibling actor with the same transform, and with the components that describe the first.
 */
final class Rework {
    private final Scene base;
    private final Function<Actor, String> names;
    private final Map<ActorId, Map<Integer, List<Brush>>> replacements = new LinkedHashMap<>();
    private @Nullable String refusal;

    Rework(Scene base) {
        this(base, new PieceNames(base));
    }

    /** {@code names} gives the name for one more piece of an actor. */
    Rework(Scene base, Function<Actor, String> names) {
        this.base = base;
        this.names = names;
    }

    /** Reads the level's names only once one is needed, since most edits make no new actor. */
    static final class PieceNames implements Function<Actor, String> {
        private final Scene scene;
        private @Nullable FreeNames free;

        PieceNames(Scene scene) {
            this.scene = scene;
        }

        @Override
        public String apply(Actor actor) {
            if (free == null) {
                free = new FreeNames(scene);
            }
            return free.take(actor.name());
        }
    }

    /** "Wall", or "3 brushes". */
    static String naming(List<PlacedBrush> brushes) {
        return brushes.size() == 1 ? brushes.get(0).actor().name() : count(brushes.size());
    }

    static String count(int brushes) {
        return Phrases.count(brushes, "brush");
    }

    /** The operation runs only on a sound brush that is not locked. */
    Rework shape(List<PlacedBrush> brushes, Function<PlacedBrush, Shaped> operation) {
        for (PlacedBrush placed : brushes) {
            refusal = refusal != null ? refusal : placed.obstacle(base).orElse(null);
            if (refusal != null) {
                break;
            }
            Shaped shaped = operation.apply(placed);
            if (shaped instanceof Shaped.Pieces pieces) {
                replacements
                        .computeIfAbsent(placed.actor().id(), id -> new HashMap<>())
                        .put(placed.component(), pieces.brushes());
            } else if (shaped instanceof Shaped.Refused refused) {
                refusal = (brushes.size() > 1 ? placed.actor().name() + ": " : "") + refused.reason();
            }
        }
        return this;
    }

    /** {@code readout} is given the number of pieces. */
    BrushEdit finish(String stepName, IntFunction<String> readout) {
        if (refusal != null) {
            return BrushEdit.refused(refusal);
        }
        Scene scene = base;
        List<ActorId> pieces = new ArrayList<>();
        List<ActorId> emptied = new ArrayList<>();
        for (Map.Entry<ActorId, Map<Integer, List<Brush>>> entry : replacements.entrySet()) {
            for (Actor actor : rebuilt(base.actor(entry.getKey()).orElseThrow(), entry.getValue())) {
                scene = scene.with(actor);
                (actor.has(Brush.class) ? pieces : emptied).add(actor.id());
            }
        }
        for (ActorId id : emptied) {
            scene = withoutIfEmpty(scene, id);
        }
        return new BrushEdit(new Outcome.Change(new Edit(stepName, scene), readout.apply(pieces.size())), pieces);
    }

    private List<Actor> rebuilt(Actor actor, Map<Integer, List<Brush>> byComponent) {
        List<Component> kept = new ArrayList<>();
        List<Actor> actors = new ArrayList<>();
        for (int i = 0; i < actor.components().size(); i++) {
            List<Brush> pieces = byComponent.get(i);
            if (pieces == null) {
                kept.add(actor.components().get(i));
            } else {
                pieces.stream().limit(1).forEach(kept::add);
                pieces.stream().skip(1).forEach(piece -> actors.add(sibling(actor, piece)));
            }
        }
        actors.add(0, actor.withComponents(kept));
        return actors;
    }

    private Actor sibling(Actor actor, Brush piece) {
        return actor.withId(ActorId.random())
                .withName(names.apply(actor))
                .withComponents(Stream.concat(
                                Stream.of(piece), actor.components().stream().filter(Rework::describes))
                        .toList());
    }

    /** A copy of anything else would double a light or a surface. */
    private static boolean describes(Component component) {
        return !(component instanceof Surfaced || component instanceof Light || component instanceof Camera);
    }

    /** An actor with nothing left to show or to hold goes, and then so may its group. */
    private static Scene withoutIfEmpty(Scene scene, ActorId id) {
        Actor actor = scene.actor(id).orElse(null);
        if (actor == null
                || scene.hierarchy().childCount(id) > 0
                || !actor.components().stream().allMatch(Rework::describes)) {
            return scene;
        }
        return ActorEdits.withoutEmptied(scene.without(id), actor.parent());
    }
}
