package patina.render.stage;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.geometry.Shape;
import patina.model.Draw;
import patina.model.Model;
import patina.model.terrain.Heightfield;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Playheads;
import patina.scene.Primitive;
import patina.scene.SceneAssets;
import patina.scene.SkinnedRenderer;
import patina.scene.Surfaced;
import patina.scene.Terrain;
import patina.scene.Transform;

/** All that decides where the triangles of one component are. While it stays equal, no geometry is touched. */
sealed interface Form {
    static Form of(Actor actor, Surfaced component, SceneAssets assets, Playheads playheads) {
        if (component instanceof Brush brush) {
            return new OfBrush(brush, actor.transform());
        }
        if (component instanceof Terrain terrain) {
            return new OfTerrain(terrain.field(assets), actor.transform());
        }
        if (component instanceof ModelRenderer renderer) {
            Model model = assets.model(renderer.model()).orElse(null);
            String clip = renderer instanceof SkinnedRenderer skinned ? skinned.clip() : null;
            return model == null
                    ? new OfShape(Shape.CUBE, actor.transform())
                    : new OfModel(
                            model,
                            renderer.draws(model),
                            clip,
                            clip == null ? 0 : playheads.of(actor.id()),
                            actor.transform());
        }
        return new OfShape(((Primitive) component).shape(), actor.transform());
    }

    record OfShape(Shape shape, Transform transform) implements Form {}

    record OfTerrain(Heightfield field, Transform transform) implements Form {}

    record OfModel(Model model, List<Draw> draws, @Nullable String clip, double time, Transform transform)
            implements Form {}

    /** Equal to another whatever the looks of the faces are. */
    record OfBrush(Brush brush, Transform transform) implements Form {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof OfBrush that
                    && transform.equals(that.transform)
                    && bareFaces().equals(that.bareFaces());
        }

        @Override
        public int hashCode() {
            return Objects.hash(transform, bareFaces());
        }

        private List<Face> bareFaces() {
            return brush.faces().stream()
                    .map(face -> new Face(face.id(), face.plane(), face.uv(), Look.EMPTY))
                    .toList();
        }
    }
}
