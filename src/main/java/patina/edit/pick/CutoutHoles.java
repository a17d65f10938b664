package patina.edit.pick;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleBiFunction;
import patina.finding.FindingException;
import patina.material.Compare;
import patina.material.ImageSource;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.material.Stock;
import patina.model.image.Bitmap;

/** Knows where a Cutout material has holes, so that a pick goes through them as the eye does. Any thread may ask. */
public final class CutoutHoles {
    private static final int MAX_IMAGES = 32;

    private final Executor loader;
    private final Map<ImageSource, Optional<Bitmap>> images = new ConcurrentHashMap<>();

    /** {@code loader} decodes images. Until one has arrived, its surfaces count as solid. */
    public CutoutHoles(Executor loader) {
        this.loader = loader;
    }

    /**
     * {@code uv} gives component 0 or 1 of UV set 0 or 1 at the point in question. The holes that an evaluator cuts are
     * known only to the GPU, which a pick never waits for, so they count as solid.
     */
    boolean isHole(ResolvedMaterial material, ToDoubleBiFunction<Integer, Integer> uv) {
        if (material.renderState().alpha() == RenderState.Alpha.OPAQUE
                || material.schema().evaluator() != null) {
            return false;
        }
        ResolvedMaterial standard = material.asStandard();
        double alpha = standard.param(Standard.BASE_COLOR).get(3);
        ResolvedTexture texture = standard.textures().get(Standard.BASE_COLOR);
        if (texture != null) {
            ParamValue tiling = standard.param(Standard.TILING);
            ParamValue offset = standard.param(Standard.OFFSET);
            int set = texture.sampling().uvSet();
            double u = uv.applyAsDouble(set, 0) * tiling.get(0) + offset.get(0);
            double v = uv.applyAsDouble(set, 1) * tiling.get(1) + offset.get(1);
            Optional<Bitmap> bitmap = image(texture.image());
            if (bitmap.isEmpty()) {
                return false;
            }
            alpha *= alphaAt(bitmap.get(), texture.sampling(), u, v);
        }
        Optional<Compare> compare = Stock.compareOf(material);
        if (compare.isPresent()) {
            return !compare.get()
                    .passes(
                            alpha,
                            Stock.value(material, Stock.REFERENCE).orElseThrow().get(0));
        }
        // Glass can be picked however clear it is, but not the empty part of a decal.
        return material.renderState().alpha() == RenderState.Alpha.CUTOUT
                ? alpha < material.renderState().cutoff()
                : alpha == 0 && standard.param(Standard.BASE_COLOR).get(3) > 0;
    }

    private Optional<Bitmap> image(ImageSource source) {
        if (images.size() > MAX_IMAGES) {
            images.clear();
        }
        if (images.putIfAbsent(source, Optional.empty()) == null) {
            loader.execute(() -> images.put(source, decode(source)));
        }
        return images.getOrDefault(source, Optional.empty());
    }

    private static Optional<Bitmap> decode(ImageSource source) {
        try {
            return Optional.of(Bitmap.decode(source));
        } catch (FindingException reportedByTheRenderer) {
            return Optional.empty();
        }
    }

    private static double alphaAt(Bitmap bitmap, Sampling sampling, double u, double v) {
        Sampling.UvTransform to = sampling.transform();
        int x = texel(to.uu() * u + to.uv() * v + to.offsetU(), bitmap.width(), sampling.wrapU());
        int y = texel(to.vu() * u + to.vv() * v + to.offsetV(), bitmap.height(), sampling.wrapV());
        return Byte.toUnsignedInt(bitmap.rgba()[4 * (y * bitmap.width() + x) + 3]) / 255.0;
    }

    private static int texel(double coordinate, int size, Sampling.Wrap wrap) {
        int unwrapped = (int) Math.floor(coordinate * size);
        int mirrored = Math.floorMod(unwrapped, 2 * size);
        return switch (wrap) {
            case REPEAT -> Math.floorMod(unwrapped, size);
            case CLAMP -> Math.max(0, Math.min(unwrapped, size - 1));
            case MIRROR -> Math.min(mirrored, 2 * size - 1 - mirrored);
        };
    }
}
