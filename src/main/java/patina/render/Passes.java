package patina.render;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import patina.render.pass.LocalShadows;
import patina.render.stage.PlacedLight;
import patina.render.variant.Effect;
import patina.render.variant.Pass;
import patina.scene.Environment;
import patina.scene.Light;

/**
 * Decides the passes in which a frame draws its surfaces. The renderer and the list of variants both ask here, so nothing
 * here may depend on the GPU, the camera or the picture's size.
 */
final class Passes {
    private Passes() {}

    /** The pass that gives the surfaces their colour. {@code lights} are all the enabled ones of the scene. */
    static Pass shading(Environment environment, List<PlacedLight> lights, ViewMode mode, boolean draft) {
        return new Pass(mode.name(), mode == ViewMode.LIT ? effectsOf(environment, lights, draft) : Set.of());
    }

    private static Set<Effect> effectsOf(Environment environment, List<PlacedLight> lights, boolean draft) {
        Set<Effect> effects = EnumSet.noneOf(Effect.class);
        if (lights.stream().map(PlacedLight::light).anyMatch(Passes::isShadowingSun)) {
            effects.add(Effect.SUN_SHADOW);
        }
        if (environment.localShadows() && lights.stream().anyMatch(LocalShadows::casts)) {
            effects.add(Effect.LOCAL_SHADOW);
        }
        // Only shadows have a cheaper form.
        if (draft && !effects.isEmpty()) {
            effects.add(Effect.DRAFT);
        }
        long suns = lights.stream()
                .filter(placed -> placed.light().kind() == Light.Kind.DIRECTIONAL)
                .count();
        if (suns > 1) {
            effects.add(Effect.MORE_SUNS);
        }
        if (lights.size() > suns) {
            effects.add(Effect.LOCAL_LIGHTS);
        }
        if (environment.occlusion().enabled() && !draft) {
            effects.add(Effect.AMBIENT_OCCLUSION);
        }
        if (environment.image().shown().isPresent()) {
            effects.add(Effect.SKY_IMAGE);
        }
        if (environment.fog().enabled()) {
            effects.add(Effect.FOG);
        }
        return effects;
    }

    private static boolean isShadowingSun(Light light) {
        return light.kind() == Light.Kind.DIRECTIONAL && light.shadows();
    }

    /** Every pass that such a frame may draw a surface in. Coverage serves depth, shadows and outlines. */
    static List<Pass> all(Environment environment, List<PlacedLight> lights, ViewMode mode, boolean draft) {
        return List.of(shading(environment, lights, mode, draft), Pass.COVERAGE);
    }
}
