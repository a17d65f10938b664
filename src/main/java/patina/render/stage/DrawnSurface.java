package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.material.ResolvedMaterial;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.ModelRenderer;
import patina.scene.Primitive;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;
import patina.scene.Terrain;

/**
 * One surface of an actor with what it is drawn from, found with no GPU.
 *
 * @param geometry as {@link Features} gives them
 * @param mesh null for a face of a brush
 * @param draw null unless it is part of a model
 */
public record DrawnSurface(
        SurfaceId id,
        ResolvedMaterial material,
        Set<Feature> geometry,
        @Nullable Mesh mesh,
        @Nullable Draw draw) {
    /** A placed prefab has none: its members are actors of the expanded scene. A missing model has one, its cube. */
    public static List<DrawnSurface> allOf(Actor actor, SceneAssets assets) {
        List<DrawnSurface> surfaces = new ArrayList<>();
        for (int index = 0; index < actor.components().size(); index++) {
            Component component = actor.components().get(index);
            SurfaceId whole = new SurfaceId(actor.id(), index, Primitive.PART);
            if (component instanceof Brush brush) {
                for (Face face : brush.faces()) {
                    SurfaceId id = new SurfaceId(actor.id(), index, face.part());
                    surfaces.add(new DrawnSurface(id, assets.resolve(face.look()), Features.OF_BRUSH, null, null));
                }
            } else if (component instanceof Primitive primitive) {
                surfaces.add(ofShape(whole, assets.resolve(primitive.look()), primitive.shape(), actor));
            } else if (component instanceof Terrain terrain) {
                Mesh mesh = terrain.mesh(assets);
                surfaces.add(new DrawnSurface(
                        whole, assets.resolve(terrain.look()), Features.ofMesh(mesh, Deformation.NONE), mesh, null));
            } else if (component instanceof ModelRenderer renderer) {
                surfaces.addAll(ofModel(whole, renderer, actor, assets));
            }
        }
        return surfaces;
    }

    private static List<DrawnSurface> ofModel(
            SurfaceId whole, ModelRenderer renderer, Actor actor, SceneAssets assets) {
        Model model = assets.model(renderer.model()).orElse(null);
        if (model == null) {
            return List.of(ofShape(whole, ResolvedMaterial.UNRESOLVED, Shape.CUBE, actor));
        }
        return renderer.draws(model).stream()
                .map(draw -> new DrawnSurface(
                        new SurfaceId(whole.actor(), whole.component(), draw.slotId()),
                        assets.resolve(renderer, draw),
                        Features.ofMesh(draw.mesh(), draw.skin() == null ? Deformation.NONE : draw.deformation()),
                        draw.mesh(),
                        draw))
                .toList();
    }

    private static DrawnSurface ofShape(SurfaceId id, ResolvedMaterial material, Shape shape, Actor actor) {
        return new DrawnSurface(id, material, Features.ofShape(shape, actor.transform()), shape.mesh(), null);
    }

    /** Joints or morph targets move it, which keeps it out of the rays of the traced view. */
    public boolean deforms() {
        return draw != null && (draw.skin() != null || draw.deformation().hasMorphTargets());
    }

    public Shading shading() {
        return Shading.of(Features.drawable(material), geometry);
    }
}
