package patina.render;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.model.Draw;
import patina.model.image.Bitmap;
import patina.render.stage.DrawnSurface;
import patina.render.stage.Feature;
import patina.render.stage.Shading;
import patina.render.texture.Uploads;
import patina.render.variant.Effect;
import patina.render.variant.Pass;
import patina.render.variant.Variant;
import patina.scene.Actor;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;

/** How the renderer would draw the surfaces of one scene, told by its own functions and with no GPU. */
public final class DrawPlan {
    private final ViewMode mode;
    private final Pass shading;

    /** One pass that draws a surface, and the key of its variant there. */
    public record Step(String pass, String variant) {}

    /** One surface as the renderer takes it. */
    public static final class Item {
        private final DrawnSurface surface;

        private Item(DrawnSurface surface) {
            this.surface = surface;
        }

        public SurfaceId id() {
            return surface.id();
        }

        public ResolvedMaterial material() {
            return surface.material();
        }

        /** Null for a face of a brush. */
        public @Nullable Mesh mesh() {
            return surface.mesh();
        }

        /** Null unless it is part of a model. */
        public @Nullable Draw draw() {
            return surface.draw();
        }
    }

    /** {@code drawn} is an expanded scene. */
    public DrawPlan(Scene drawn, ViewMode mode) {
        this.mode = mode;
        shading = Passes.shading(drawn.environment(), Survey.lightsOf(drawn), mode, false);
    }

    public static List<Item> itemsOf(Actor actor, SceneAssets assets) {
        return DrawnSurface.allOf(actor, assets).stream().map(Item::new).toList();
    }

    /** The key of the variant that gives it its colour in a finished frame. */
    public String variantOf(Item item) {
        return Variant.of(shading, item.surface.shading()).key();
    }

    /** In the order of a finished frame. */
    public List<Step> stepsOf(Item item) {
        Shading surface = item.surface.shading();
        String coverage = Variant.of(Pass.COVERAGE, surface).key();
        boolean blends = surface.has(Feature.BLEND);
        List<Step> steps = new ArrayList<>();
        if (shading.has(Effect.SUN_SHADOW) && !blends) {
            steps.add(new Step("sun-shadow", coverage));
        }
        if (shading.has(Effect.LOCAL_SHADOW) && !blends) {
            steps.add(new Step("local-shadow", coverage));
        }
        if (shading.has(Effect.AMBIENT_OCCLUSION) && !blends) {
            steps.add(new Step("occlusion", coverage));
        }
        if (mode == ViewMode.LIT && !blends && !surface.has(Feature.CUTOUT)) {
            steps.add(new Step("depth", coverage));
        }
        steps.add(new Step(blends ? "blend" : "color", variantOf(item)));
        return steps;
    }

    /** The OpenGL format that the image is uploaded in, such as {@code SRGB8_ALPHA8}. */
    public static String formatOf(Bitmap image, ResolvedTexture texture) {
        return Uploads.formatOf(image, texture.srgb());
    }
}
