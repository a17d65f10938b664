package patina.render.stage;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.TreeMap;
import java.util.UUID;
import patina.material.ImageSource;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.scene.Look;
import patina.scene.SceneAssets;

/** The colour that stands for a material in the view that tells materials apart. It is the same on every run. */
final class MaterialColors {
    private MaterialColors() {}

    /** As sRGB. A shared material goes by its id, and so keeps it through edits; any other goes by its values. */
    static float[] of(MaterialKey key, ResolvedMaterial material, SceneAssets assets) {
        String identity =
                key instanceof MaterialKey.Assigned assigned && assigned.look().material() instanceof MaterialRef shared
                        ? assets.identityOf(shared.asset())
                        : valuesOf(
                                key instanceof MaterialKey.Assigned own
                                        ? assets.resolve(new Look(own.look().material(), null))
                                        : material);
        long bits = UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8))
                .getMostSignificantBits();
        double hue = 6.0 * (bits >>> 48) / 65_536;
        double saturation = 0.4 + 0.55 * ((bits >>> 40) & 255) / 255;
        double value = 0.5 + 0.5 * ((bits >>> 32) & 255) / 255;
        float[] rgb = new float[3];
        for (int channel = 0; channel < 3; channel++) {
            double turn = (5 - 2 * channel + hue) % 6;
            rgb[channel] = (float) (value * (1 - saturation * Math.max(0, Math.min(1, Math.min(turn, 4 - turn)))));
        }
        return rgb;
    }

    private static String valuesOf(ResolvedMaterial material) {
        StringBuilder text = new StringBuilder(material.renderState().toString());
        new TreeMap<>(material.params())
                .forEach((name, value) -> text.append(name).append(Arrays.toString(value.toArray())));
        new TreeMap<>(material.textures())
                .forEach((slot, texture) -> text.append(slot)
                        .append(
                                texture.image() instanceof ImageSource.Embedded inside
                                        ? inside.hashCode()
                                        : texture.image().file()));
        return text.toString();
    }
}
