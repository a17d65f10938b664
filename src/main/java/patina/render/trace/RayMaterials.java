package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_R32I;
import static org.lwjgl.opengl.GL33C.GL_RGBA32I;

import java.util.BitSet;
import java.util.List;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.Standard;
import patina.material.Stock;
import patina.render.gl.Counters;
import patina.render.gl.Table;
import patina.render.gl.Unit;
import patina.render.stage.Feature;
import patina.render.stage.MaterialState;
import patina.render.stage.StagedBodies;
import patina.render.stage.StagedMaterial;
import patina.render.texture.TextureBinding;
import patina.surface.Evaluator;

/** The tables that give each surface its material, and each material what rays need beside its row. */
final class RayMaterials implements AutoCloseable {
    private static final int TEXELS = 1 + Evaluator.SAMPLES;
    private static final int TWO_SIDED = 1;
    private static final int SEE_THROUGH = 2;
    private static final int SMOOTH = 16;

    private final Table surfaces;
    private final Table table;
    private List<StagedMaterial> materials = List.of();
    private int[] handles = new int[0];

    RayMaterials(Counters counters) {
        surfaces = new Table(GL_R32I, Unit.SURFACES, counters);
        table = new Table(GL_RGBA32I, Unit.RAY_MATERIALS, counters);
    }

    /** Takes on the materials that the bodies have now. */
    void assign(StagedBodies bodies) {
        List<StagedMaterial> ofSurfaces = bodies.materialsOfSurfaces();
        materials = bodies.materials();
        handles = new int[ofSurfaces.size()];
        int[] words = new int[handles.length + 1];
        for (int surface = 0; surface < handles.length; surface++) {
            StagedMaterial material = ofSurfaces.get(surface);
            RenderState state = material.drawn().renderState();
            handles[surface] = material.handle();
            words[surface] = 4 * material.handle()
                    + (state.doubleSided() ? TWO_SIDED : 0)
                    + (state.alpha() == RenderState.Alpha.OPAQUE ? 0 : SEE_THROUGH);
        }
        Texels.fill(surfaces, words);
    }

    /** By surface. */
    int[] handles() {
        return handles;
    }

    /** One more than the highest handle. */
    int handleCount() {
        return 1 + materials.stream().mapToInt(StagedMaterial::handle).max().orElse(0);
    }

    List<TextureBinding> textures() {
        return materials.stream()
                .flatMap(material -> material.state().textures().stream())
                .toList();
    }

    List<Evaluator> evaluators() {
        return PathRecipe.evaluatorsOf(materials.stream().map(StagedMaterial::drawn));
    }

    /** By handle. */
    BitSet twoSided() {
        BitSet twoSided = new BitSet();
        materials.forEach(material ->
                twoSided.set(material.handle(), material.drawn().renderState().doubleSided()));
        return twoSided;
    }

    boolean anyIsAnimated() {
        return materials.stream().anyMatch(material -> Stock.isAnimated(material.drawn()));
    }

    /** The handles of all but those whose values rule it out. */
    List<Integer> mayGlow() {
        return materials.stream()
                .filter(material -> mayGlow(material.drawn()))
                .map(StagedMaterial::handle)
                .toList();
    }

    private static boolean mayGlow(ResolvedMaterial material) {
        if (material.unresolved() || material.evaluator().isPresent()) {
            return true;
        }
        ParamValue emissive = material.param(Standard.EMISSIVE);
        return emissive.get(0) + emissive.get(1) + emissive.get(2) > 0
                || material.param(Standard.UNLIT).get(0) >= 0.5;
    }

    /** {@code densities} are those of {@link Emitters.Chances}. */
    void write(PathProgram program, Atlas atlas, float[] densities) {
        int[] words = new int[4 * TEXELS * handleCount()];
        for (StagedMaterial material : materials) {
            int row = 4 * TEXELS * material.handle();
            words[row] = program.indexOf(material);
            words[row + 2] = turnedNormalSlot(material.state());
            words[row + 3] = Texels.bits(densities[material.handle()]);
            for (TextureBinding binding : material.state().textures()) {
                words[row + 1] |= 1 << binding.sample();
                Atlas.Place place = atlas.placeOf(binding);
                int at = row + 4 * (1 + binding.sample());
                words[at] = place.x() | place.y() << 16;
                words[at + 1] = place.width() | place.height() << 16;
                words[at + 2] = place.page();
                words[at + 3] = code(binding.wrapU()) | code(binding.wrapV()) << 2 | (binding.smooth() ? SMOOTH : 0);
            }
        }
        Texels.fill(table, words);
    }

    private static int code(Sampling.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> 0;
            case CLAMP -> 1;
            case MIRROR -> 2;
        };
    }

    /** Where no slot holds a normal map, one past the last stands for the first UV set with its tiling. */
    private static int turnedNormalSlot(MaterialState state) {
        if (!state.features().contains(Feature.NORMAL_MAP) || state.features().contains(Feature.TANGENTS)) {
            return -1;
        }
        return state.textures().stream()
                .filter(binding -> binding.use() == TextureBinding.Use.NORMAL)
                .mapToInt(TextureBinding::sample)
                .findFirst()
                .orElse(Evaluator.SAMPLES);
    }

    void bind() {
        surfaces.bind();
        table.bind();
    }

    @Override
    public void close() {
        surfaces.close();
        table.close();
    }
}
