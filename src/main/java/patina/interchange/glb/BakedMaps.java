package patina.interchange.glb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import patina.material.ImageSource;
import patina.material.LinearColor;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.Stock;
import patina.model.image.Png;

/** Gathers the baked texels of one patch, and makes a standard material of them. What is even needs no image. */
final class BakedMaps {
    /** The most by which a value may stray from what is written before that is worth a finding. */
    private static final double NOTICEABLE = 0.02;

    private final int width;
    private final int height;
    private final byte[] color;
    private final byte[] normal;
    /** Occlusion, roughness and metallic. */
    private final byte[] packed;
    /** Radiance that needs no light. It is scaled to bytes once its peak is known. */
    private float @Nullable [] glow;

    private final DoubleSummaryStatistics reflectance = new DoubleSummaryStatistics();
    private final boolean keepsAlpha;
    private float brightestColor;
    private float brightestGlow;
    private boolean anyLit;
    private int count;

    BakedMaps(int width, int height, boolean keepsAlpha) {
        this.width = width;
        this.height = height;
        this.keepsAlpha = keepsAlpha;
        color = new byte[4 * width * height];
        normal = new byte[3 * width * height];
        packed = new byte[3 * width * height];
    }

    /** The next rows, as {@link SurfaceBaker#bake} gives them. */
    void add(float[] texels) {
        for (int at = 0; at < texels.length; at += SurfaceBaker.FLOATS_PER_TEXEL, count++) {
            // Beside lit texels, an unlit one is a black that mirrors nothing, and glows.
            boolean unlit = texels[at + SurfaceBaker.UNLIT] > 0;
            for (int i = 0; i < 3; i++) {
                float base = texels[at + SurfaceBaker.BASE_COLOR + i];
                color[4 * count + i] = Png.quantized(unlit ? 0 : base, true);
                brightestColor = Math.max(brightestColor, unlit ? 0 : base);
                putGlow(3 * count + i, texels[at + SurfaceBaker.EMISSIVE + i] + (unlit ? base : 0));
                normal[3 * count + i] = Png.quantized(texels[at + SurfaceBaker.NORMAL + i] / 2 + 0.5f, false);
                packed[3 * count + i] = Png.quantized(unlit ? 1 : texels[at + SurfaceBaker.OCCLUSION + i], false);
            }
            color[4 * count + 3] = Png.quantized(keepsAlpha ? texels[at + SurfaceBaker.ALPHA] : 1, false);
            if (!unlit) {
                anyLit = true;
                reflectance.accept(texels[at + SurfaceBaker.REFLECTANCE]);
            }
        }
    }

    private void putGlow(int index, float value) {
        if (value > 0) {
            if (glow == null) {
                glow = new float[3 * width * height];
            }
            glow[index] = value;
            brightestGlow = Math.max(brightestGlow, value);
        }
    }

    private byte[] glowBytes(float peak) {
        byte[] bytes = new byte[3 * width * height];
        for (int i = 0; glow != null && i < bytes.length; i++) {
            bytes[i] = Png.quantized(glow[i] / peak, true);
        }
        return bytes;
    }

    /** The ends of sentences about a material, for what its standard form has lost. */
    List<String> losses() {
        List<String> losses = new ArrayList<>();
        if ((anyLit ? brightestColor : brightestGlow) > 1 + NOTICEABLE) {
            losses.add(GlbMaterials.TOO_BRIGHT);
        }
        if (anyLit && reflectance.getMax() - reflectance.getMin() > NOTICEABLE) {
            losses.add("has a reflectance that varies, and is exported with its mean. Vary the roughness instead.");
        }
        return losses;
    }

    /** Keeps the render state, tiling and offset of the material that was baked. */
    ResolvedMaterial toMaterial(NamedMaterial source, Sampling sampling) {
        Slots slots = new Slots(source.name(), sampling);
        ShaderSchema.UV_PARAMS.forEach(
                param -> slots.params.put(param.name(), source.values().param(param.name())));
        if (anyLit) {
            putLit(slots);
        } else {
            byte[] shown = glowBytes(1);
            for (int i = 0; i < shown.length; i++) {
                color[i + i / 3] = shown[i];
            }
            slots.params.put(Standard.UNLIT, ParamValue.of(1));
        }
        slots.putColor(Standard.BASE_COLOR, color, 4);
        Stock.value(source.values(), Standard.VERTEX_COLOR)
                .ifPresent(share -> slots.params.put(Standard.VERTEX_COLOR, share));
        return ResolvedMaterial.standard(source.values().renderState(), slots.params, slots.textures);
    }

    private void putLit(Slots slots) {
        slots.params.put(Standard.REFLECTANCE, ParamValue.of(Math.rint(1000 * reflectance.getAverage()) / 1000));
        if (glow != null) {
            slots.putColor(Standard.EMISSIVE, glowBytes(brightestGlow), 3);
            slots.params.put(Standard.EMISSIVE_STRENGTH, ParamValue.of(brightestGlow));
        }
        boolean flat = isEven(normal, 3, 0, 3) && normal[0] == Png.quantized(0.5f, false) && normal[1] == normal[0];
        if (!flat) {
            slots.textures.put(Standard.NORMAL, slots.texture(Standard.NORMAL, normal, 3, false));
        }
        boolean open = isEven(packed, 3, 0, 1) && packed[0] == Png.quantized(1, false);
        boolean even = isEven(packed, 3, 1, 3);
        slots.params.put(Standard.ROUGHNESS, ParamValue.of(even ? share(packed[1]) : 1));
        slots.params.put(Standard.METALLIC, ParamValue.of(even ? share(packed[2]) : 1));
        if (!open || !even) {
            ResolvedTexture both = slots.texture("orm", packed, 3, false);
            slots.textures.compute(Standard.OCCLUSION, (slot, none) -> open ? null : both);
            slots.textures.compute(Standard.METALLIC_ROUGHNESS, (slot, none) -> even ? null : both);
        }
    }

    /** Whether the channels from one up to another are the same in every texel. */
    private static boolean isEven(byte[] texels, int channels, int from, int to) {
        for (int channel = from; channel < to; channel++) {
            for (int at = channel; at < texels.length; at += channels) {
                if (texels[at] != texels[channel]) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double share(byte stored) {
        return Byte.toUnsignedInt(stored) / 255.0;
    }

    private final class Slots {
        final Map<String, ParamValue> params = new HashMap<>();
        final Map<String, ResolvedTexture> textures = new HashMap<>();
        private final String name;
        private final Sampling sampling;

        Slots(String name, Sampling sampling) {
            this.name = name;
            this.sampling = sampling;
        }

        /** For a colour that has a parameter and a texture slot of one name. */
        void putColor(String slot, byte[] texels, int channels) {
            double[] tint = {1, 1, 1, 1};
            if (isEven(texels, channels, 0, channels)) {
                Arrays.setAll(
                        tint, i -> i < 3 ? LinearColor.decode(share(texels[i])) : i < channels ? share(texels[i]) : 1);
            } else {
                textures.put(slot, texture(slot, texels, channels, true));
            }
            params.put(slot, ParamValue.of(tint));
        }

        ResolvedTexture texture(String what, byte[] texels, int channels, boolean srgb) {
            byte[] png = Png.encode(width, height, channels, texels);
            return new ResolvedTexture(new ImageSource.Embedded(name + " " + what + ".png", png), srgb, sampling);
        }
    }
}
