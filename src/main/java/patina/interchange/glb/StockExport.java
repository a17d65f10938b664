package patina.interchange.glb;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import patina.material.Compare;
import patina.material.CompiledShader;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;

/** What becomes of a stock material in glTF, which knows the standard model and unlit. */
final class StockExport {
    private StockExport() {}

    /** Whether no choice of standard values and of its own images shows it. */
    static boolean needsBaking(ResolvedMaterial material) {
        StockShader stock = material.schema().stock();
        if (stock == null) {
            return material.evaluator().isPresent();
        }
        return switch (stock) {
            case PACKED, DUAL_TEXTURE, WATER -> true;
            case ALPHA_TEST ->
                material.renderState().alpha() == RenderState.Alpha.BLEND
                        || cutoffOf(material).isEmpty();
            case STANDARD, UNLIT, LAMBERT, VERTEX_COLOR, BLINN_PHONG, ENVIRONMENT_MAP -> false;
        };
    }

    /** The cutoff that makes the same holes as an alpha test, which compares whole steps of 1/255. */
    private static Optional<Double> cutoffOf(ResolvedMaterial material) {
        return Stock.compareOf(material)
                .filter(compare -> compare == Compare.GREATER || compare == Compare.GREATER_EQUAL)
                .map(compare -> (Math.round(255 * number(material, Stock.REFERENCE))
                                + (compare == Compare.GREATER ? 0.5 : -0.5))
                        / 255);
    }

    /** The baker's UVs are tiled already, so the second texture of a dual one is placed from there. */
    static ResolvedMaterial forBaking(ResolvedMaterial material) {
        if (material.schema().stock() != StockShader.DUAL_TEXTURE) {
            return material;
        }
        ShaderSchema whole = StockShader.DUAL_TEXTURE.schema();
        Map<String, ParamValue> params = new HashMap<>();
        whole.settableParams()
                .forEach(param -> params.put(
                        param.name(), Stock.value(material, param.name()).orElseThrow()));
        Map<String, ResolvedTexture> textures = new HashMap<>();
        whole.textures()
                .forEach(slot ->
                        Stock.texture(material, slot.name()).ifPresent(texture -> textures.put(slot.name(), texture)));
        double[] scale =
                Stock.value(material, Stock.SECOND_TILING).orElseThrow().toArray();
        double[] shift =
                Stock.value(material, Stock.SECOND_OFFSET).orElseThrow().toArray();
        for (int axis = 0; axis < 2; axis++) {
            double tiling = material.param(Standard.TILING).get(axis);
            scale[axis] = tiling == 0 ? 0 : scale[axis] / tiling;
            shift[axis] -= scale[axis] * material.param(Standard.OFFSET).get(axis);
        }
        params.put(Stock.SECOND_TILING, ParamValue.of(scale));
        params.put(Stock.SECOND_OFFSET, ParamValue.of(shift));
        CompiledShader text = StockShader.DUAL_TEXTURE.compiledFor(whole, "dual texture for export");
        return new ResolvedMaterial(whole, text, material.renderState(), params, textures, false);
    }

    /** The standard material that looks the most like it. */
    static ResolvedMaterial nearest(ResolvedMaterial material) {
        ResolvedMaterial standard = material.asStandard();
        StockShader stock = material.schema().stock();
        if (stock == null) {
            return standard;
        }
        ResolvedMaterial matte = with(with(standard, Standard.ROUGHNESS, 1), Standard.REFLECTANCE, 0);
        ResolvedMaterial litOrNot = with(matte, Standard.UNLIT, Stock.isOn(material, Stock.LIT) ? 0 : 1);
        return switch (stock) {
            case STANDARD, PACKED, WATER -> standard;
            case UNLIT, DUAL_TEXTURE -> litOrNot;
            case LAMBERT -> matte;
            case VERTEX_COLOR -> with(litOrNot, Standard.VERTEX_COLOR, 1);
            case ALPHA_TEST -> withCutoff(litOrNot, cutoffOf(material).orElse(0.5));
            case BLINN_PHONG -> glossy(standard, material);
            case ENVIRONMENT_MAP ->
                Stock.texture(material, Stock.ENVIRONMENT).isEmpty() ? matte : mirroring(standard, material);
        };
    }

    private static ResolvedMaterial withCutoff(ResolvedMaterial standard, double cutoff) {
        RenderState state = standard.renderState();
        return ResolvedMaterial.standard(
                new RenderState(state.alpha(), cutoff, state.doubleSided()), standard.params(), standard.textures());
    }

    /** A GGX lobe as wide as the highlight, and a reflectance that grows with its colour. */
    private static ResolvedMaterial glossy(ResolvedMaterial standard, ResolvedMaterial classic) {
        ParamValue specular = Stock.value(classic, Stock.SPECULAR).orElseThrow();
        double roughness = Math.pow(2 / (Math.max(1, number(classic, Stock.SHININESS)) + 2), 0.25);
        return with(
                with(standard, Standard.ROUGHNESS, roughness),
                Standard.REFLECTANCE,
                (specular.get(0) + specular.get(1) + specular.get(2)) / 3);
    }

    /** With no Fresnel term it mirrors head on too, as a metal does. */
    private static ResolvedMaterial mirroring(ResolvedMaterial standard, ResolvedMaterial mapped) {
        double headOn = number(mapped, Stock.AMOUNT) * Math.max(0, 1 - number(mapped, Stock.FRESNEL));
        return with(with(standard, Standard.ROUGHNESS, 0.1), Standard.METALLIC, headOn);
    }

    /** The end of a sentence about the material, if glTF cannot show all of it. */
    static Optional<String> lossOf(ResolvedMaterial material) {
        String loss = null;
        if (material.schema().stock() == StockShader.BLINN_PHONG) {
            loss = "has a Blinn-Phong highlight, which glTF lacks, so it gets a standard one of about the same width."
                    + " Use a standard material for an exact export.";
        } else if (Stock.texture(material, Stock.ENVIRONMENT).isPresent()) {
            loss = "has an environment map, which glTF lacks, so it mirrors the viewer's surroundings instead. Use a"
                    + " standard material for an exact export.";
        } else if (Stock.isAnimated(material)) {
            loss = "is animated, and is exported as it stands at 0 s. Set its speed to 0 if that is meant.";
        } else if (Stock.isOn(material, Stock.FACETED)) {
            loss = "is faceted, which glTF leaves to the mesh, so it is exported smooth. Give the mesh flat normals.";
        } else if (Stock.isOn(material, Stock.SECOND_UV_SET)
                && Stock.texture(material, Stock.SECOND).isPresent()) {
            loss = "has its second texture baked over the first UV set, which is wrong on a mesh that has a second"
                    + " set. If none has, turn `second_uv_set` off.";
        }
        return Optional.ofNullable(loss);
    }

    private static double number(ResolvedMaterial material, String name) {
        return Stock.value(material, name).orElseThrow().get(0);
    }

    private static ResolvedMaterial with(ResolvedMaterial material, String name, double number) {
        return material.with(name, ParamValue.of(number));
    }
}
