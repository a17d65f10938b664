package patina.sample;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.model.Draw;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Transform;

/** Collects the actors of the level. An actor's id comes from its name, so that every run gives the same one. */
final class Stage {
    private final Function<Figure, Model> modelOf;
    private Scene scene = Scene.EMPTY;

    Stage(Function<Figure, Model> modelOf) {
        this.modelOf = modelOf;
    }

    Scene scene() {
        return scene;
    }

    void add(String name, Vec3 position, Vec3 degrees, double scale, Component component) {
        ActorId id = ActorId.of(name);
        if (scene.actor(id).isPresent()) {
            throw new IllegalArgumentException("Two actors are called " + name);
        }
        Transform transform = new Transform(Block.rounded(position, 3), degrees, Vec3.ONE.times(scale));
        scene = scene.with(new Actor(id, name, transform, List.of(component)));
    }

    void brush(String name, Block block, Swatch swatch) {
        brush(name, block, swatch, swatch);
    }

    void brush(String name, Block block, Swatch sides, Swatch top) {
        add(name, block.centre(), Vec3.ZERO, 1, block.toBrush(normal -> normal.y() > 0.5 ? top : sides));
    }

    void prop(String name, Figure figure, Vec3 position, double yaw, double scale) {
        prop(name, figure, position, yaw, scale, part -> part.swatch);
    }

    /** A part for which {@code swatchOf} gives null shows the model's own material. */
    void prop(
            String name,
            Figure figure,
            Vec3 position,
            double yaw,
            double scale,
            Function<Part, @Nullable Swatch> swatchOf) {
        place(
                name,
                figure,
                position,
                yaw,
                scale,
                part -> Optional.ofNullable(swatchOf.apply(part)).map(Swatch::ref));
    }

    /** With materials that are no swatches. */
    void prop(String name, Figure figure, Vec3 position, double scale, Function<Part, AssetRef> materialOf) {
        place(name, figure, position, 0, scale, materialOf.andThen(Optional::of));
    }

    private void place(
            String name,
            Figure figure,
            Vec3 position,
            double yaw,
            double scale,
            Function<Part, Optional<AssetRef>> materialOf) {
        List<Draw> draws = modelOf.apply(figure).draws();
        PSortedMap<String, MaterialSource> slots = TreePMap.empty();
        for (int i = 0; i < figure.parts().size(); i++) {
            Optional<AssetRef> material = materialOf.apply(figure.parts().get(i));
            if (material.isPresent()) {
                slots = slots.plus(draws.get(i).slotId(), new MaterialRef(material.get()));
            }
        }
        AssetRef model = Swatch.fileRef(figure.path());
        add(
                name,
                position,
                new Vec3(0, yaw, 0),
                scale,
                figure.motions().isEmpty()
                        ? new StaticRenderer(model, slots)
                        : new SkinnedRenderer(
                                model, slots, figure.motions().get(0).name()));
    }

    /** A lantern on a hook, and its light. */
    void lantern(String name, Vec3 hook) {
        prop(name, Props.lantern(), hook, 0, 1);
        Light flame = new Light(Light.Kind.POINT, true, new LinearColor(1, 0.58, 0.25), 7, 5, 25, 35, false);
        add(name + " light", hook.minus(Vec3.Y.times(Props.LANTERN_DROP)), Vec3.ZERO, 1, flame);
    }
}
