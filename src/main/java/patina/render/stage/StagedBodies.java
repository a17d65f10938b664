package patina.render.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.render.Exclusion;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/**
 * A stage's pieces as rays take them. It follows the stage at a cost that depends on the edit, and tells changes of
 * shape from changes of material. Render thread.
 */
public final class StagedBodies implements AutoCloseable {

    private record Solid(Piece piece, Body body) {}

    private final Stage stage;
    private final Set<ActorId> unseen = new LinkedHashSet<>();
    private final Consumer<Set<ActorId>> onPlaced = unseen::addAll;
    private final Map<ActorId, List<Solid>> solids = new LinkedHashMap<>();
    private final Map<ActorId, List<MaterialRow>> rowsOfActors = new HashMap<>();
    private final Map<ActorId, List<Exclusion>> excluded = new LinkedHashMap<>();
    private final Map<MaterialRow, StagedMaterial> materials = new LinkedHashMap<>();
    private List<Exclusion> exclusions = List.of();
    private long shapeRevision;
    private long lookRevision;

    public StagedBodies(Stage stage) {
        this.stage = stage;
        unseen.addAll(stage.placements().keySet());
        stage.onPlaced.add(onPlaced);
    }

    /** Call after the stage has followed that scene. */
    public void follow(Scene scene) {
        boolean exclusionsChanged = false;
        for (ActorId id : unseen) {
            List<Solid> own = new ArrayList<>(1);
            List<Exclusion> left = new ArrayList<>(0);
            scene.actor(id).ifPresent(actor -> sort(actor, own, left));
            List<Solid> before = replace(solids, id, own);
            shapeRevision += sameShapes(before, own) ? 0 : 1;
            List<MaterialRow> rows =
                    own.stream().flatMap(solid -> solid.piece().rows.stream()).toList();
            lookRevision += replace(rowsOfActors, id, rows).equals(rows) ? 0 : 1;
            exclusionsChanged |= !replace(excluded, id, left).equals(left);
        }
        unseen.clear();
        if (exclusionsChanged) {
            exclusions = excluded.values().stream()
                    .flatMap(List::stream)
                    .sorted(Comparator.comparing(Exclusion::reason).thenComparing(Exclusion::name))
                    .toList();
        }
        for (Map.Entry<MaterialRow, StagedMaterial> known : materials.entrySet()) {
            if (!known.getKey().drawn.equals(known.getValue().drawn())) {
                known.setValue(snapshot(known.getKey()));
                lookRevision++;
            }
        }
    }

    /** An actor keeps its place in the order, so that the surfaces keep their numbers. */
    private static <T> List<T> replace(Map<ActorId, List<T>> lists, ActorId id, List<T> list) {
        return Objects.requireNonNullElse(list.isEmpty() ? lists.remove(id) : lists.put(id, list), List.of());
    }

    private static boolean sameShapes(List<Solid> before, List<Solid> after) {
        return before.size() == after.size()
                && IntStream.range(0, before.size())
                        .allMatch(i -> before.get(i).body().equals(after.get(i).body()));
    }

    private void sort(Actor actor, List<Solid> own, List<Exclusion> left) {
        List<@Nullable Placement> placements = stage.placements().getOrDefault(actor.id(), List.of());
        for (int component = 0; component < placements.size(); component++) {
            Placement placement = placements.get(component);
            if (placement == null) {
                continue;
            }
            for (Piece piece : placement.pieces) {
                if (placement.form instanceof Form.OfBrush brush) {
                    own.add(new Solid(piece, new Body.OfBrush(brush.brush(), brush.transform())));
                } else if (placement.form instanceof Form.OfShape shape) {
                    own.add(new Solid(
                            piece,
                            new Body.OfMesh(
                                    shape.shape().mesh(), shape.transform().matrix())));
                } else if (piece instanceof MeshPiece instance) {
                    Exclusion.Reason reason = reasonAgainst(instance);
                    if (reason != null) {
                        SurfaceId surface = new SurfaceId(
                                actor.id(), component, piece.parts().get(0));
                        left.add(new Exclusion(
                                surface, actor.name(), instance.draw == null ? "" : instance.draw.name(), reason));
                    }
                    if (reason == null || reason == Exclusion.Reason.NO_TANGENTS) {
                        own.add(new Solid(piece, new Body.OfMesh(instance.mesh.key.mesh(), instance.toWorld)));
                    }
                }
            }
        }
    }

    private static Exclusion.@Nullable Reason reasonAgainst(MeshPiece piece) {
        if (piece.joints != null) {
            return Exclusion.Reason.SKINNED;
        }
        if (piece.draw != null && piece.draw.deformation().hasMorphTargets()) {
            return Exclusion.Reason.MORPHED;
        }
        return piece.mesh.key.mesh().attribute(Mesh.Attribute.TANGENT) == null ? Exclusion.Reason.NO_TANGENTS : null;
    }

    private static StagedMaterial snapshot(MaterialRow row) {
        return new StagedMaterial(row.handle, row.drawn, row.state);
    }

    /** Counts the changes to {@link #bodies}. */
    public long shapeRevision() {
        return shapeRevision;
    }

    /** Counts the changes to {@link #materialsOfSurfaces}. */
    public long lookRevision() {
        return lookRevision;
    }

    public List<Body> bodies() {
        return solids.values().stream().flatMap(List::stream).map(Solid::body).toList();
    }

    /** For each surface of each body, in order. Surfaces with one row share one object. */
    public List<StagedMaterial> materialsOfSurfaces() {
        materials.clear();
        List<StagedMaterial> all = new ArrayList<>();
        for (List<Solid> own : solids.values()) {
            for (Solid solid : own) {
                solid.piece().rows.forEach(row -> all.add(materials.computeIfAbsent(row, StagedBodies::snapshot)));
            }
        }
        return all;
    }

    /** Those of the last {@link #materialsOfSurfaces}, once each. */
    public List<StagedMaterial> materials() {
        return List.copyOf(materials.values());
    }

    /** The same object for as long as it holds. */
    public List<Exclusion> exclusions() {
        return exclusions;
    }

    @Override
    public void close() {
        stage.onPlaced.remove(onPlaced);
    }
}
