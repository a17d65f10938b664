package patina.sample;

import java.util.List;
import java.util.function.Function;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Scene;
import patina.scene.Surfaced;
import patina.scene.Transform;

/** Collects the actors of the level. An actor's id comes from its name, so that every run gives the same one. */
final class Stage {
    private final Function<Figure, Component> rendererOf;
    private Scene scene = Scene.EMPTY;

    Stage(Function<Figure, Component> rendererOf) {
        this.rendererOf = rendererOf;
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
        add(name, position, new Vec3(0, yaw, 0), scale, rendererOf.apply(figure));
    }

    /** A prop that has one material in every slot. */
    void prop(String name, Figure figure, Vec3 position, double yaw, double scale, Swatch swatch) {
        ModelRenderer renderer = (ModelRenderer) rendererOf.apply(figure);
        Surfaced dressed = renderer;
        for (String slot : renderer.slots().keySet()) {
            dressed = dressed.withLook(slot, Look.of(new MaterialRef(swatch.ref())));
        }
        add(name, position, new Vec3(0, yaw, 0), scale, dressed);
    }

    /** A lantern on a hook, and its light. */
    void lantern(String name, Vec3 hook) {
        prop(name, Props.lantern(), hook, 0, 1);
        Light flame = new Light(Light.Kind.POINT, true, new LinearColor(1, 0.58, 0.25), 7, 5, 25, 35, false);
        add(name + " light", hook.minus(Vec3.Y.times(Props.LANTERN_DROP)), Vec3.ZERO, 1, flame);
    }
}
