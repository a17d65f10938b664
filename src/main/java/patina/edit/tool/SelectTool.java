package patina.edit.tool;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.edit.Selection;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.FaceUvs;
import patina.scene.Hierarchy;

/** Selects actors, and nudges them by key. It gets whatever no other tool has taken. */
final class SelectTool implements Tool {
    /** Brushes whose edges an orthographic view picks out. A larger selection has only its outline. */
    private static final int MOST_TRACED = 100;

    private final Workbench bench;
    private final Markers markers;

    SelectTool(Workbench bench) {
        this.bench = bench;
        markers = new Markers(bench);
    }

    @Override
    public String hint() {
        return "Click or drag a box to select; Ctrl adds. Shift+click selects a face.";
    }

    @Override
    public boolean click(Pointer pointer) {
        Selection current = bench.document().selection();
        List<Selection> choices = choicesAt(pointer);
        Hierarchy hierarchy = bench.document().scene().hierarchy();
        Optional<Actor> group = current.lead()
                .filter(any -> pointer.clicks() > 1 && !pointer.lens().isOrthographic() && !choices.isEmpty())
                .flatMap(hierarchy::parent);
        if (group.isPresent() && !pointer.modifiers().control()) {
            // The first click took a member, and each further one goes a level up.
            bench.document().select(Selection.of(group.get().id()));
        } else if (pointer.modifiers().control()) {
            choices.stream()
                    .findFirst()
                    .flatMap(Selection::lead)
                    .ifPresent(actor -> bench.document().select(current.toggling(actor)));
        } else {
            // Clicking again goes on to the next thing under the pointer.
            int next = choices.stream().map(Selection::actors).toList().indexOf(current.actors()) + 1;
            bench.document().select(choices.isEmpty() ? Selection.NONE : choices.get(next % choices.size()));
        }
        return true;
    }

    private List<Selection> choicesAt(Pointer pointer) {
        return Stream.concat(
                        markers.at(pointer).map(Selection::of).stream(),
                        Targets.under(pointer, bench).stream().map(hit -> Selection.of(hit.surface())))
                .limit(pointer.lens().isOrthographic() ? Long.MAX_VALUE : 1)
                .toList();
    }

    Selection meantAt(Pointer pointer) {
        Set<ActorId> selected = Set.copyOf(bench.document().selection().owners());
        List<Selection> choices = choicesAt(pointer);
        return choices.stream()
                .filter(choice -> selected.containsAll(choice.actors()))
                .findFirst()
                .or(() -> choices.stream().findFirst())
                .orElse(Selection.NONE);
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        return Optional.of(new Marquee(bench, press));
    }

    @Override
    public boolean key(Key key) {
        Optional<Outcome> nudge = key.direction()
                .flatMap(direction -> Carried.selection(bench)
                        .map(body -> body.moved(direction.times(bench.settings().grid()), bench.settings())));
        nudge.ifPresent(bench::record);
        return nudge.isPresent();
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        List<ActorId> selected = bench.document().selection().actors();
        if (lens.isOrthographic() && selected.size() <= MOST_TRACED) {
            selected.forEach(id -> bench.document().shown().actor(id).ifPresent(actor -> trace(actor, drawing, lens)));
        }
        markers.draw(drawing, lens);
    }

    /** The faces that look at the camera, whose edges would otherwise be lost among those of other brushes. */
    private static void trace(Actor actor, Drawing drawing, Lens lens) {
        Matrix4d toWorld = actor.transform().matrix();
        actor.componentsOf(Brush.class).forEach(brush -> {
            for (int i = 0; i < brush.faces().size(); i++) {
                if (FaceUvs.carried(brush.faces().get(i).plane(), toWorld)
                                .normal()
                                .dot(lens.forward())
                        < -1e-9) {
                    drawing.outline(
                            brush.solid().polygons().get(i).stream()
                                    .map(corner -> corner.transformedAsPoint(toWorld))
                                    .toList(),
                            Ink.SELECTED);
                }
            }
        });
    }
}
