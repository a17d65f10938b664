package patina.edit.tool;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.edit.Edit;
import patina.edit.TextureLock;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Hierarchy;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SceneBounds;
import patina.scene.Surfaced;
import patina.scene.Transform;

/** The selected actors and all that is under them, as one body to move, turn, mirror or scale. */
public final class Carried {
    private final Scene scene;
    private final List<Actor> actors;
    private final String name;
    private final Optional<String> refusal;
    private final Aabb bounds;
    private final Vec3 pivot;
    private final List<Vec3> ownAxes;
    private final Optional<Vec3> brushSize;

    private Carried(Workbench bench, List<ActorId> roots) {
        scene = bench.document().scene();
        Hierarchy hierarchy = scene.hierarchy();
        actors = hierarchy.withDescendants(roots).stream()
                .map(id -> scene.actor(id).orElseThrow())
                .toList();
        Actor first = actors.get(0);
        name = roots.size() == 1 ? first.name() : roots.size() + " actors";
        refusal = actors.stream()
                .flatMap(actor -> hierarchy.lockReason(actor.id()).stream())
                .findFirst();
        bounds = boundsOf(actors, bench);
        // The origin of a brush or a group can be anywhere, where that of a model is where its maker put it.
        boolean hasOrigin = roots.size() == 1 && !first.has(Brush.class) && !hierarchy.isGroup(first.id());
        pivot = hasOrigin ? first.transform().translation() : Transform.tidy(bounds.centre());
        ownAxes = actors.size() == 1 ? axesOf(first.transform()) : Axes.WORLD;
        boolean onlyBrushes = actors.stream().noneMatch(Carried::isScaledWhole);
        brushSize = onlyBrushes ? sizeOfBrushes() : Optional.empty();
    }

    /** Empty when no actor is selected. */
    public static Optional<Carried> selection(Workbench bench) {
        List<ActorId> roots = bench.document()
                .scene()
                .hierarchy()
                .topmost(bench.document().selection().actors());
        return roots.isEmpty() ? Optional.empty() : Optional.of(new Carried(bench, roots));
    }

    private static Aabb boundsOf(List<Actor> actors, Workbench bench) {
        Hierarchy hierarchy = bench.document().scene().hierarchy();
        Aabb all = Aabb.EMPTY;
        for (Actor actor : actors) {
            Aabb own = SceneBounds.of(actor, bench.catalog(), bench.playheads());
            all = own.isEmpty() && !hierarchy.isGroup(actor.id())
                    ? all.including(actor.transform().translation())
                    : all.union(own);
        }
        return all;
    }

    private static List<Vec3> axesOf(Transform transform) {
        Matrix4d rotation = Viewpoint.rotation(transform.rotationDegrees());
        return Axes.WORLD.stream()
                .map(axis -> axis.transformedAsDirection(rotation))
                .toList();
    }

    /** Whether the actor shows something that only its transform can resize. */
    private static boolean isScaledWhole(Actor actor) {
        return actor.has(PlacedPrefab.class)
                || actor.componentsOf(Surfaced.class).anyMatch(shown -> !(shown instanceof Brush));
    }

    private Optional<Vec3> sizeOfBrushes() {
        Aabb all = Aabb.EMPTY;
        for (Actor actor : actors) {
            for (Brush brush : actor.componentsOf(Brush.class).toList()) {
                Transform transform = actor.transform();
                all = all.union(brush.solid()
                        .bounds()
                        .transformed(
                                actors.size() == 1
                                        ? new Matrix4d()
                                                .scaling(transform.scale().toJoml())
                                        : transform.matrix()));
            }
        }
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(Transform.tidy(all.max().minus(all.min())));
    }

    /** What it turns and scales about. */
    Vec3 pivot() {
        return pivot;
    }

    /** The axes along which it scales: those of a lone actor, and otherwise the world's. */
    List<Vec3> ownAxes() {
        return ownAxes;
    }

    /** Metres along {@link #ownAxes}, if all that it shows is brushes. */
    Optional<Vec3> brushSize() {
        return brushSize;
    }

    boolean isLocked() {
        return refusal.isPresent();
    }

    public Outcome moved(Vec3 offset, ToolSettings settings) {
        return placed("Move", Readout.offset(offset), Transform.at(offset).matrix(), settings);
    }

    /** Counter-clockwise, seen from the tip of the axis. */
    Outcome turned(Vec3 axis, double degrees, String readout, ToolSettings settings) {
        return placed(
                "Rotate", readout, about(new Matrix4d().rotation(Math.toRadians(degrees), axis.toJoml())), settings);
    }

    /** Brushes shift by less than a grid step if they must, so that those on the grid stay on it. */
    public Outcome quarterTurned(int axis, boolean clockwise, ToolSettings settings) {
        Matrix4d turn = about(new Matrix4d()
                .rotation(
                        (clockwise ? -1 : 1) * Math.PI / 2, Axes.WORLD.get(axis).toJoml()));
        if (settings.snapping() && brushSize.isPresent()) {
            Vec3 drift = Transform.tidy(bounds.transformed(turn).min().minus(bounds.min()));
            // Rounding to even treats a drift and its opposite alike, so that turning back returns to the start.
            DoubleUnaryOperator back = metres -> Math.rint(metres / settings.grid()) * settings.grid() - metres;
            turn.translateLocal(
                    back.applyAsDouble(drift.x()), back.applyAsDouble(drift.y()), back.applyAsDouble(drift.z()));
        }
        return placed("Rotate", "", turn, settings);
    }

    public Outcome mirrored(int axis, ToolSettings settings) {
        return placed(
                "Mirror",
                "",
                about(new Matrix4d().scaling(Vec3.ONE.with(axis, -1).toJoml())),
                settings);
    }

    /** Puts the lowest corner of brushes on the grid, and the pivot of anything else. */
    public Outcome snappedToGrid(ToolSettings settings) {
        Vec3 anchor = Transform.tidy(brushSize.isPresent() ? bounds.min() : pivot);
        return moved(settings.withSnapping(true).snap(anchor).minus(anchor), settings);
    }

    /** {@code factors} are positive, and along {@link #ownAxes}. Brushes are resized, and their textures stay put. */
    Outcome scaled(Vec3 factors, String readout) {
        if (refusal.isPresent()) {
            return new Outcome.Refused(refusal.get());
        }
        if (actors.size() == 1 && brushSize.isEmpty() && !isScaledWhole(actors.get(0))) {
            return new Outcome.Refused(name + " has no shape to scale.");
        }
        Matrix4d axes = Viewpoint.rotation(
                actors.size() == 1 ? actors.get(0).transform().rotationDegrees() : Vec3.ZERO);
        Matrix4d change = about(new Matrix4d(axes).scale(factors.toJoml()).mul(axes.invertAffine()));
        Scene result = scene;
        for (Actor actor : factors.equals(Vec3.ONE) ? List.<Actor>of() : actors) {
            Actor scaled = Resizing.apply(actor, change, isScaledWhole(actor));
            Optional<String> fault = Resizing.faultOf(scaled)
                    .filter(any -> Resizing.faultOf(actor).isEmpty());
            if (fault.isPresent()) {
                return new Outcome.Refused(actor.name() + " would not be a solid: " + fault.get() + ".");
            }
            result = result.with(scaled);
        }
        return new Outcome.Change(new Edit("Scale " + name, result), readout);
    }

    private Matrix4d about(Matrix4dc linear) {
        return new Matrix4d()
                .translation(pivot.toJoml())
                .mul(linear)
                .translate(pivot.times(-1).toJoml());
    }

    /** {@code change} keeps lengths. */
    private Outcome placed(String verb, String readout, Matrix4dc change, ToolSettings settings) {
        if (refusal.isPresent()) {
            return new Outcome.Refused(refusal.get());
        }
        boolean slides = new Matrix3d(change).equals(new Matrix3d(), 1e-12);
        Scene result = scene;
        for (Actor actor : change.equals(new Matrix4d(), 1e-10) ? List.<Actor>of() : actors) {
            Transform was = actor.transform();
            Vec3 place = Transform.tidy(was.translation().transformedAsPoint(change));
            Transform turned = slides ? was : Transform.nearestTo(new Matrix4d(change).mul(was.matrix()));
            // A mirror means nothing to the scale of a light, a camera or a group.
            boolean shows = actor.has(Surfaced.class) || actor.has(PlacedPrefab.class);
            result = result.with(actor.withTransform(
                    new Transform(place, turned.rotationDegrees(), shows ? turned.scale() : was.scale())));
        }
        return new Outcome.Change(
                new Edit(verb + " " + name, TextureLock.applied(settings.textureLock(), scene, result)), readout);
    }
}
