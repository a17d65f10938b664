package patina.render.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.texture.TextureCache;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;
import patina.scene.Surfaced;

/** One view's copy of a scene on the GPU. It follows edits at a cost that depends on the edit. Render thread. */
public final class Stage implements AutoCloseable {
    /** Per actor, one entry for each component; null for a component with nothing to draw. */
    private final Map<ActorId, List<@Nullable Placement>> placements = new HashMap<>();

    private final Roster roster = new Roster();
    private final ShapeLog shapes = new ShapeLog();
    private final MeshCache meshes;
    private final TextureCache textures;
    private final Counters counters;
    private final MaterialTable materials;
    private final Chunks chunks;
    private Scene scene = Scene.EMPTY;
    private Playheads playheads = Playheads.START;
    private @Nullable SceneAssets assets;
    /** Each is told of the actors that were placed anew or removed. */
    final List<Consumer<Set<ActorId>>> onPlaced = new ArrayList<>();

    private long revision;

    public Stage(MeshCache meshes, TextureCache textures, Evaluators evaluators, Counters counters) {
        this.meshes = meshes;
        this.textures = textures;
        this.counters = counters;
        this.materials = new MaterialTable(textures, evaluators, counters);
        this.chunks = new Chunks(counters);
    }

    public void follow(Scene newScene, SceneAssets newAssets, Playheads newPlayheads) {
        Set<ActorId> affected = new LinkedHashSet<>(roster.movedBetween(playheads, newPlayheads));
        if (newAssets != assets) {
            Set<String> changed = assets == null
                    ? null
                    : newAssets.materialsChangedSince(assets).orElse(null);
            MaterialTable.Edits edits = materials.resolveAgain(newAssets, changed);
            chunks.regroup(edits.regrouped());
            if (edits.holesChanged()) {
                shapes.changedEverywhere();
            }
            affected.addAll(changed == null ? roster.reloadModels(newAssets) : Set.of());
        }
        for (ActorChange change : newScene.changesSince(scene)) {
            affected.add(change.id());
            if (change.before() != null) {
                roster.remove(change.before());
            }
            if (change.after() != null) {
                roster.add(change.after(), newAssets);
            }
        }
        scene = newScene;
        assets = newAssets;
        playheads = newPlayheads;
        affected.forEach(id -> place(id, newAssets));
        if (materials.showTime(newPlayheads.materials())) {
            shapes.changedEverywhere();
        }

        onPlaced.forEach(listener -> listener.accept(affected));
        materials.upload();
        revision += chunks.refresh() ? 1 : 0;
        meshes.trim();
        textures.trim();
    }

    private void place(ActorId id, SceneAssets from) {
        List<@Nullable Placement> before = placements.getOrDefault(id, List.of());
        List<@Nullable Placement> after = new ArrayList<>(1);
        Actor actor = scene.actor(id).orElse(null);
        for (int i = 0; actor != null && i < actor.components().size(); i++) {
            Placement placement = null;
            if (actor.components().get(i) instanceof Surfaced component) {
                Form form = Form.of(actor, component, from, playheads);
                Placement old = i < before.size() ? before.get(i) : null;
                placement = old != null && old.form.equals(form) ? old : add(form);
                placement.pieces.forEach(piece -> assign(piece, component, from));
            }
            after.add(placement);
        }
        for (Placement old : before) {
            if (old != null && !after.contains(old)) {
                remove(old);
            }
        }
        if (actor == null) {
            placements.remove(id);
        } else {
            placements.put(id, after);
        }
    }

    private Placement add(Form form) {
        Placement placement = new Placement(form, meshes, counters);
        placement.pieces.forEach(piece -> chunks.add(piece, placement.kind()));
        placement.pieces.forEach(piece -> shapes.changed(piece.bounds));
        return placement;
    }

    private void remove(Placement placement) {
        for (Piece piece : placement.pieces) {
            chunks.remove(piece);
            piece.rows.forEach(materials::release);
            shapes.changed(piece.bounds);
        }
        placement.release(meshes);
    }

    private void assign(Piece piece, Surfaced component, SceneAssets from) {
        List<MaterialKey> keys = piece.materials(component);
        for (int surface = 0; surface < keys.size(); surface++) {
            if (surface == piece.rows.size()) {
                // Most faces of a brush look alike, and comparing a look is quicker than finding it.
                boolean alike = surface > 0 && keys.get(surface).equals(keys.get(surface - 1));
                piece.rows.add(
                        alike
                                ? materials.share(piece.rows.get(surface - 1))
                                : materials.acquire(keys.get(surface), from));
            } else if (!piece.rows.get(surface).key.equals(keys.get(surface))) {
                MaterialRow row = materials.acquire(keys.get(surface), from);
                MaterialRow old = piece.rows.set(surface, row);
                materials.release(old);
                chunks.materialsChanged(piece, old);
                if (old.state.altersShadow() || row.state.altersShadow()) {
                    shapes.changed(piece.bounds);
                }
            }
        }
    }

    Map<ActorId, List<@Nullable Placement>> placements() {
        return placements;
    }

    /** Counts the changes to batches. */
    public long revision() {
        return revision;
    }

    /** All that a shadow depends on. */
    public ShapeLog shapes() {
        return shapes;
    }

    public int imagesLoading() {
        return materials.imagesLoading();
    }

    /** The loading images that may cut holes in a shadow. */
    public int holesLoading() {
        return materials.holesLoading();
    }

    /** Those of all its batches. */
    public Set<Shading> shadings() {
        return chunks.shadings();
    }

    public Aabb bounds() {
        return chunks.bounds();
    }

    public List<PlacedLight> lights() {
        return roster.lights();
    }

    /** Both sides of all whose bounds pass the test, in full detail, roughly in order of distance from a point. */
    public List<Batch> batches(Predicate<Aabb> wanted, Vec3 from) {
        return chunks.whole(chunks.lists(wanted, from), wanted);
    }

    /** What an eye may see, short of what blends, roughly from front to back. Back faces may be left out. */
    public List<Batch> seen(Sight sight) {
        return chunks.gather(sight, Gathering.Purpose.SEEN);
    }

    /** Those triangles of {@link #seen} that are solid and hide much. Their materials count only for their sides. */
    public List<Batch> occluders(Sight sight) {
        return chunks.gather(sight, Gathering.Purpose.OCCLUDERS);
    }

    /** What blends, the farthest face or instance first. An instance of a double-sided mesh has a batch to itself. */
    public List<Batch> blended(Sight sight) {
        return chunks.gather(sight, Gathering.Purpose.BLENDED);
    }

    /** Both sides of what casts a shadow. The materials count only for their holes. */
    public List<Batch> casters(Sight sight) {
        return chunks.gather(sight, Gathering.Purpose.CASTERS);
    }

    /**
     * Metres from a point to the bounds of the nearest thing; infinite on an empty stage. From inside a thing's bounds
     * it is a small share of that thing's size, and 5 cm at most.
     */
    public double clearance(Vec3 point) {
        return chunks.clearance(point);
    }

    /** Draws the edges of the brushes in and near the sight, with the program in use. A draft of many has only the larger ones'. */
    public void drawEdges(Sight sight) {
        chunks.drawEdges(sight);
    }

    /** For the view that gives each material a colour. */
    public void bindMaterialColors() {
        materials.bindColors(Objects.requireNonNull(assets));
    }

    public void bindMaterials() {
        materials.bind();
    }

    /** Every surface of those actors. The caller closes it. */
    public Subset subset(Set<ActorId> actors) {
        Map<Chunk, List<Piece>> byChunk = new HashMap<>();
        for (ActorId actor : actors) {
            for (Placement placement : placements.getOrDefault(actor, List.of())) {
                for (Piece piece : placement == null ? List.<Piece>of() : placement.pieces) {
                    byChunk.computeIfAbsent(Objects.requireNonNull(piece.chunk), chunk -> new ArrayList<>())
                            .add(piece);
                }
            }
        }
        return new Subset(
                byChunk.entrySet().stream()
                        .map(members -> members.getKey().list(members.getValue(), Chunk.EVERY_SURFACE))
                        .toList(),
                chunks);
    }

    /** Those of the surfaces that are there. The caller closes it. */
    public Subset subsetOfSurfaces(Set<SurfaceId> surfaces) {
        record Place(Chunk chunk, int surface) {}
        Map<Place, List<Piece>> byPlace = new HashMap<>();
        for (SurfaceId surface : surfaces) {
            List<@Nullable Placement> ofActor = placements.getOrDefault(surface.actor(), List.of());
            Placement placement = surface.component() < ofActor.size() ? ofActor.get(surface.component()) : null;
            for (Piece piece : placement == null ? List.<Piece>of() : placement.pieces) {
                int index = piece.parts().indexOf(surface.part());
                if (index >= 0) {
                    byPlace.computeIfAbsent(
                                    new Place(Objects.requireNonNull(piece.chunk), index), place -> new ArrayList<>())
                            .add(piece);
                }
            }
        }
        return new Subset(
                byPlace.entrySet().stream()
                        .map(members -> members.getKey()
                                .chunk()
                                .list(members.getValue(), members.getKey().surface()))
                        .toList(),
                chunks);
    }

    @Override
    public void close() {
        for (List<@Nullable Placement> ofActor : placements.values()) {
            for (Placement placement : ofActor) {
                if (placement != null) {
                    placement.release(meshes);
                }
            }
        }
        chunks.close();
        materials.close();
        meshes.trim();
        textures.trim();
    }
}
