package patina.project;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.material.Material;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.model.Draw;

/**
 * A model's own material, expressed as a Material whose textures are the model's.
 *
 * @param exact false when a map uses a second UV set or a transform that tiling and offset cannot express
 */
public record SourceMaterial(AssetEntry model, Draw draw, Material material, boolean exact) {
    public static SourceMaterial of(AssetEntry model, Draw draw, Catalog catalog) {
        ResolvedMaterial source = draw.source();
        Map<String, ParamValue> params = new LinkedHashMap<>();
        Standard.SCHEMA.settableParams().stream()
                .filter(param -> !source.param(param.name()).equals(param.defaultValue()))
                .forEach(param -> params.put(param.name(), rounded(source.param(param.name()))));
        Map<String, AssetRef> textures = new LinkedHashMap<>();
        List<Sampling> samplings = new ArrayList<>();
        for (ShaderSchema.TextureSlot slot : Standard.SCHEMA.textures()) {
            Optional.ofNullable(source.textures().get(slot.name())).ifPresent(texture -> {
                samplings.add(texture.sampling());
                catalog.texturesIn(model).stream()
                        .filter(inside -> inside.image().equals(texture.image()))
                        .findFirst()
                        .ifPresent(inside ->
                                textures.put(slot.name(), new AssetRef(model.id(), inside.subasset(), model.path())));
            });
        }
        Sampling.UvTransform first = samplings.isEmpty()
                ? Sampling.UvTransform.IDENTITY
                : samplings.get(0).transform();
        boolean upright = first.uv() == 0 && first.vu() == 0;
        if (upright && !first.equals(Sampling.UvTransform.IDENTITY)) {
            params.put(Standard.TILING, rounded(ParamValue.of(first.uu(), first.vv())));
            params.put(Standard.OFFSET, rounded(ParamValue.of(first.offsetU(), first.offsetV())));
        }
        boolean exact = upright
                && samplings.stream()
                        .allMatch(sampling ->
                                sampling.uvSet() == 0 && sampling.transform().equals(first));
        return new SourceMaterial(model, draw, new Material(null, source.renderState(), params, textures), exact);
    }

    /** Models store floats, whose digits past the sixth are noise. */
    private static ParamValue rounded(ParamValue value) {
        return new ParamValue(value.numbers().stream()
                .map(number ->
                        BigDecimal.valueOf(number).round(new MathContext(6)).doubleValue())
                .toList());
    }
}
