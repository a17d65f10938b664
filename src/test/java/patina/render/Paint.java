package patina.render;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import patina.material.CompiledShader;
import patina.material.ImageSource;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.StockShader;
import patina.material.TextureRole;

/** Builds materials, and the images in them, for tests. */
record Paint(ResolvedMaterial material) {
    static Paint color(double red, double green, double blue) {
        return new Paint(ResolvedMaterial.standard(RenderState.DEFAULT, Map.of(), Map.of()))
                .with(Standard.BASE_COLOR, red, green, blue, 1);
    }

    static Paint stock(StockShader shader) {
        return stock(shader.schema());
    }

    static Paint stock(ShaderSchema schema) {
        StockShader shader = Objects.requireNonNull(schema.stock());
        CompiledShader text = shader.compiledFor(schema, "assets/shaders/" + shader.word() + ".ron");
        return new Paint(
                new ResolvedMaterial(schema, text, RenderState.DEFAULT.under(schema), Map.of(), Map.of(), false));
    }

    /** Mirrors nothing, so that it shows Lambert's term alone. */
    static Paint matte(double grey) {
        return color(grey, grey, grey).with(Standard.REFLECTANCE, 0).with(Standard.ROUGHNESS, 1);
    }

    Paint with(String param, double... value) {
        return new Paint(material.with(param, ParamValue.of(value)));
    }

    Paint with(RenderState state) {
        return with(state.under(material.schema()), material.textures());
    }

    private Paint with(RenderState state, Map<String, ResolvedTexture> textures) {
        return new Paint(
                new ResolvedMaterial(material.schema(), material.shader(), state, material.params(), textures, false));
    }

    Paint blended() {
        return with(new RenderState(RenderState.Alpha.BLEND, 0.5, false));
    }

    Paint cutout(double cutoff) {
        return with(new RenderState(RenderState.Alpha.CUTOUT, cutoff, false));
    }

    Paint doubleSided() {
        return with(new RenderState(RenderState.Alpha.OPAQUE, 0.5, true));
    }

    /** In the colour space of the slot, with sharp texels. */
    Paint map(String slot, ImageSource image) {
        return map(
                slot,
                image,
                new Sampling(Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT, false, 0, Sampling.UvTransform.IDENTITY));
    }

    Paint map(String slot, ImageSource image, Sampling sampling) {
        return map(
                slot,
                new ResolvedTexture(
                        image, material.schema().texture(slot).orElseThrow().role() == TextureRole.COLOR, sampling));
    }

    Paint map(String slot, ResolvedTexture texture) {
        Map<String, ResolvedTexture> textures = new HashMap<>(material.textures());
        textures.put(slot, texture);
        return with(material.renderState(), textures);
    }

    /** One row of ARGB texels. */
    static ImageSource stripes(int... argb) {
        return image(argb.length, 1, (x, y) -> argb[x]);
    }

    static ImageSource image(int width, int height, IntBinaryOperator argb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, argb.applyAsInt(x, y));
            }
        }
        try {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            return new ImageSource.Embedded("assets/textures/test.png", png.toByteArray());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
