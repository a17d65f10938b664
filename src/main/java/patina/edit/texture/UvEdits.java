package patina.edit.texture;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.joml.Matrix4d;
import patina.edit.Edit;
import patina.edit.Verdict;
import patina.finding.Phrases;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;
import patina.scene.Hierarchy;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** The edits of the UVs of some faces. They pass over locked actors, and over surfaces that are no brush faces. */
public final class UvEdits {
    /** A number that moves by less than this has not changed, and keeps its spelling in the file. */
    private static final double NOISE = 1e-10;

    private final Scene scene;
    private final List<SurfaceId> selected;
    private final List<WorldFace> faces;

    public UvEdits(Scene scene, List<SurfaceId> selected) {
        this.scene = scene;
        this.selected = selected;
        Hierarchy hierarchy = scene.hierarchy();
        this.faces = WorldFace.of(
                scene,
                selected.stream().filter(id -> !hierarchy.isLocked(id.actor())).toList());
    }

    /** All turn and flip about the centre of the newest, so that textures which met at a seam still do. */
    private Vec3 pivot() {
        return faces.isEmpty() ? Vec3.ZERO : faces.get(faces.size() - 1).centre();
    }

    public Verdict set(Alignment field, double value) {
        String what =
                switch (field) {
                    case OFFSET_U, OFFSET_V -> "Offset";
                    case SCALE_U, SCALE_V -> "Scale";
                    case ANGLE -> "Angle";
                };
        return each("Set Texture " + what, face -> field.set(face, value));
    }

    /** {@code right} and {@code up} are those of the viewer. */
    public Verdict slide(Vec3 right, Vec3 up, double tilesRight, double tilesUp) {
        return each("Slide Texture", face -> UvMoves.slidAsSeen(face, right, up, tilesRight, tilesUp));
    }

    public Verdict turn(double degrees) {
        Vec3 pivot = pivot();
        return each("Turn Texture", face -> UvMoves.turned(face, degrees, pivot));
    }

    /** Swaps the texture's left and right, or else its top and bottom. */
    public Verdict flip(boolean horizontally) {
        Vec3 pivot = pivot();
        double factorU = horizontally ? -1 : 1;
        return each("Flip Texture", face -> UvMoves.scaled(face.uv(), factorU, -factorU, pivot));
    }

    /** One tile a metre, upright, and in line with the world's grid. */
    public Verdict reset() {
        return each("Reset Texture", face -> FaceUv.projectedOn(face.normal()));
    }

    public Verdict square() {
        return each("Project Texture onto Face", UvMoves::squared);
    }

    /** With {@code asOne}, the faces of each plane share the newest one's mapping and are placed as one outline. */
    public Verdict layOut(Layout layout, boolean asOne) {
        Map<SurfaceId, FaceUv> placed = new HashMap<>();
        Collection<List<WorldFace>> groups =
                asOne ? Coplanar.groups(faces) : faces.stream().map(List::of).toList();
        for (List<WorldFace> group : groups) {
            FaceUv uv = layout.of(
                    group.get(group.size() - 1),
                    group.stream().flatMap(face -> face.corners().stream()).toList());
            group.forEach(face -> placed.put(face.id(), uv));
        }
        return each(layout.label(), face -> placed.getOrDefault(face.id(), face.uv()));
    }

    Verdict each(String action, Function<WorldFace, FaceUv> change) {
        if (faces.isEmpty()) {
            return new Verdict.Blocked(selected.stream()
                    .flatMap(id -> scene.hierarchy().lockReason(id.actor()).stream())
                    .findFirst()
                    .orElse(
                            selected.isEmpty()
                                    ? "Select a brush face first, with Shift+click."
                                    : "Only the faces of this level's own brushes can be aligned. For a"
                                            + " prefab's, open the prefab."));
        }
        Map<SurfaceId, FaceUv> changed = new HashMap<>();
        faces.forEach(face -> changed.put(face.id(), change.apply(face)));
        String target = count(faces.size());
        return new Verdict.Accepted(target, action, new Edit(action + " (" + target + ")", withUvs(scene, changed)));
    }

    /** Such as "1 face" or "3 faces". */
    static String count(int faces) {
        return Phrases.count(faces, "face");
    }

    /** As faces if all are on brushes, and otherwise as surfaces. */
    static String count(Set<SurfaceId> surfaces, Scene scene) {
        return surfaces.stream().allMatch(surface -> scene.owner(surface).orElse(null) instanceof Brush)
                ? count(surfaces.size())
                : Phrases.count(surfaces.size(), "surface");
    }

    /** Stores mappings that are given in world space, for surfaces that have a {@link WorldFace}. */
    static Scene withUvs(Scene scene, Map<SurfaceId, FaceUv> inWorld) {
        Scene result = scene;
        for (ActorId id :
                inWorld.keySet().stream().map(SurfaceId::actor).distinct().toList()) {
            Actor before = scene.actor(id).orElseThrow();
            Matrix4d toWorld = before.transform().matrix();
            Actor after = before;
            for (int i = 0; i < before.components().size(); i++) {
                int index = i;
                if (before.components().get(i) instanceof Brush brush) {
                    after = after.withComponent(i, brush.restyled(face -> {
                        FaceUv wanted = inWorld.get(new SurfaceId(id, index, face.part()));
                        return wanted == null
                                ? face
                                : face.withUv(updated(face.uv(), FaceUvs.tidy(FaceUvs.pulledBack(wanted, toWorld))));
                    }));
                }
            }
            result = after.equals(before) ? result : result.with(after);
        }
        return result;
    }

    private static FaceUv updated(FaceUv old, FaceUv wanted) {
        if (!Double.isFinite(wanted.u(Vec3.ONE) + wanted.v(Vec3.ONE))) {
            return old;
        }
        return new FaceUv(
                wanted.uAxis().minus(old.uAxis()).length() < NOISE ? old.uAxis() : wanted.uAxis(),
                wanted.vAxis().minus(old.vAxis()).length() < NOISE ? old.vAxis() : wanted.vAxis(),
                Math.abs(wanted.uOffset() - old.uOffset()) < NOISE ? old.uOffset() : wanted.uOffset(),
                Math.abs(wanted.vOffset() - old.vOffset()) < NOISE ? old.vOffset() : wanted.vOffset());
    }
}
