package patina.render.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.surface.Evaluator;

/** One row of the material table. Equal only to itself. */
final class MaterialRow {
    /** In vec4s. The layout is described in {@code material.glsl}. */
    static final int LENGTH = 34;

    private static final int TILING = 16;
    private static final int CUTOFF = 17;
    private static final int UV_TRANSFORMS = 18;

    final MaterialKey key;
    final int handle;
    ResolvedMaterial material;

    /** What stands for the material on the GPU. */
    ResolvedMaterial drawn;

    MaterialState state;
    int users;

    /** The one material file whose edits can change it, if there is only one. */
    @Nullable
    String soleFile;

    MaterialRow(MaterialKey key, int handle, ResolvedMaterial material, ResolvedMaterial drawn, MaterialState state) {
        this.key = key;
        this.handle = handle;
        this.material = material;
        this.drawn = drawn;
        this.state = state;
    }

    float[] values(double time) {
        float[] row = new float[4 * LENGTH];
        List<ShaderSchema.Param> params = drawn.schema().params();
        for (int lane = 0; lane < params.size(); lane++) {
            put(row, lane, drawn.param(params.get(lane).name()).toArray());
        }
        ParamValue tiling = drawn.param(Standard.TILING);
        ParamValue offset = drawn.param(Standard.OFFSET);
        put(row, TILING, tiling.get(0), tiling.get(1), offset.get(0), offset.get(1));
        put(row, CUTOFF, drawn.renderState().cutoff(), drawn.renderState().doubleSided() ? 1 : 0, flagsOf(drawn), time);
        List<ShaderSchema.TextureSlot> slots = drawn.schema().textures();
        for (int sample = 0; sample < Evaluator.SAMPLES; sample++) {
            double half = sample < slots.size() && slots.get(sample).role() == TextureRole.NORMAL ? 0.5 : 1;
            put(row, UV_TRANSFORMS + 2 * sample, half, half, 1, 1);
        }
        for (int sample = 0; sample < slots.size(); sample++) {
            ResolvedTexture texture = drawn.textures().get(slots.get(sample).name());
            if (texture != null) {
                Sampling.UvTransform transform = texture.sampling().transform();
                put(
                        row,
                        UV_TRANSFORMS + 2 * sample,
                        transform.uu(),
                        transform.uv(),
                        transform.offsetU(),
                        texture.sampling().uvSet());
                put(
                        row,
                        UV_TRANSFORMS + 2 * sample + 1,
                        transform.vu(),
                        transform.vv(),
                        transform.offsetV(),
                        texture.flipGreen() ? 1 : 0);
            }
        }
        return row;
    }

    private static int flagsOf(ResolvedMaterial drawn) {
        int flags =
                switch (drawn.renderState().alpha()) {
                    case OPAQUE -> 0;
                    case BLEND -> 256;
                    case CUTOUT -> 512;
                };
        List<ShaderSchema.TextureSlot> slots = drawn.schema().textures();
        for (int sample = 0; sample < slots.size(); sample++) {
            flags |= drawn.textures().containsKey(slots.get(sample).name()) ? 1 << sample : 0;
        }
        return flags;
    }

    private static void put(float[] row, int vector, double... values) {
        for (int i = 0; i < values.length; i++) {
            row[4 * vector + i] = (float) values[i];
        }
    }
}
