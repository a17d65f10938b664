package patina.edit.texture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.edit.Surfaces;
import patina.material.ResolvedMaterial;
import patina.project.Catalog;
import patina.scene.FaceUvs;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/**
 * What the face inspector says of some surfaces.
 *
 * @param faces those of the surfaces that can be aligned
 * @param material that of the newest of them
 */
public record FaceSummary(
        String title, String materialName, ResolvedMaterial material, List<WorldFace> faces, String note) {
    public static FaceSummary of(Scene scene, List<SurfaceId> selected, Catalog catalog) {
        // A preview may lack some of the actors.
        List<SurfaceId> present =
                selected.stream().filter(id -> scene.owner(id).isPresent()).toList();
        if (present.isEmpty()) {
            return new FaceSummary("", "", ResolvedMaterial.DEFAULT, List.of(), "");
        }
        List<WorldFace> faces = WorldFace.of(scene, present);
        SurfaceId newest = faces.isEmpty()
                ? present.get(present.size() - 1)
                : faces.get(faces.size() - 1).id();
        long actors = present.stream().map(SurfaceId::actor).distinct().count();
        String title = present.size() == 1
                ? Surfaces.fullName(newest, scene, catalog)
                : present.size() + " faces of "
                        + (actors == 1
                                ? scene.actor(newest.actor()).orElseThrow().name()
                                : actors + " actors");
        List<String> names = present.stream()
                .map(id -> SurfaceLooks.chosenFor(id, scene, catalog))
                .distinct()
                .map(look -> look.map(found -> Painting.nameOf(found, catalog)).orElse("The model's own material"))
                .distinct()
                .toList();
        return new FaceSummary(
                title,
                names.size() == 1 ? names.get(0) : "mixed: " + names.size() + " materials",
                Surfaces.materialOf(newest, scene, catalog),
                faces,
                present.size() == faces.size()
                        ? "Arrows slide the texture, and PgUp and PgDn turn it. Alt+click another face, or use the"
                                + " Copy Look tool, to give it this look."
                        : "A slot, a primitive or a prefab's face takes a material, and keeps its own UVs.");
    }

    public @Nullable WorldFace lead() {
        return faces.isEmpty() ? null : faces.get(faces.size() - 1);
    }

    /** One value if the faces share it, and two if they differ. */
    public List<Double> valuesOf(Alignment field) {
        return faces.isEmpty()
                ? List.of(0.0)
                : faces.stream().map(field::of).distinct().limit(2).toList();
    }

    /** "mirrored", "mixed" or nothing. */
    public String mirroring() {
        long mirrored = faces.stream()
                .filter(face -> FaceUvs.isMirrored(face.uv(), face.normal()))
                .count();
        return mirrored == 0 ? "" : mirrored == faces.size() ? "mirrored" : "mixed";
    }
}
