package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_RGBA32F;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.material.ResolvedMaterial;
import patina.material.Stock;
import patina.render.gl.Counters;
import patina.render.gl.Table;
import patina.render.gl.Unit;
import patina.render.texture.Image;
import patina.render.texture.TextureBinding;
import patina.render.texture.TextureCache;
import patina.scene.SceneAssets;

/** The materials that a stage's surfaces use, one row each in a buffer that the shaders read. */
final class MaterialTable implements AutoCloseable {
    private static final long ROW_BYTES = 16L * MaterialRow.LENGTH;

    /**
     * What new assets did to the table.
     *
     * @param regrouped the rows that now belong in another batch
     * @param holesChanged whether a Cutout material was among the edited ones, so that shadows may differ
     */
    record Edits(Set<MaterialRow> regrouped, boolean holesChanged) {}

    private final Map<MaterialKey, MaterialRow> rows = new HashMap<>();
    private final Set<MaterialRow> unused = new HashSet<>();
    private final Set<MaterialRow> unwritten = new HashSet<>();
    private final Set<Image> loading = new HashSet<>();
    private final Set<Image> loadingHoles = new HashSet<>();
    /** Equal states are one object, so that listing a chunk need compare none. */
    private final Shared<MaterialState> states = new Shared<>();

    private final BitSet handles = new BitSet();
    private final TextureCache textures;
    private final Evaluators evaluators;
    private final Table table;
    private final Table colors;
    private boolean colorsStale = true;
    private int capacity;
    private long regrowths;
    /** Seconds. */
    private double time;

    MaterialTable(TextureCache textures, Evaluators evaluators, Counters counters) {
        this.evaluators = evaluators;
        this.textures = textures;
        this.table = new Table(GL_RGBA32F, Unit.MATERIALS, counters);
        this.colors = new Table(GL_RGBA32F, Unit.MATERIAL_COLORS, counters);
    }

    MaterialRow acquire(MaterialKey key, SceneAssets assets) {
        MaterialRow row = rows.get(key);
        if (row == null) {
            ResolvedMaterial material = key.resolve(assets);
            ResolvedMaterial drawn = evaluators.acquire(material);
            row = new MaterialRow(key, handles.nextClearBit(0), material, drawn, stateOf(drawn));
            row.soleFile = key.soleFile(assets);
            handles.set(row.handle);
            rows.put(key, row);
            unwritten.add(row);
        }
        return share(row);
    }

    /** Acquires a row once more. */
    MaterialRow share(MaterialRow row) {
        row.users++;
        return row;
    }

    void release(MaterialRow row) {
        if (--row.users == 0) {
            unused.add(row);
        }
    }

    /** {@code changed} are the only files that may have changed; null for any. */
    Edits resolveAgain(SceneAssets assets, @Nullable Set<String> changed) {
        Set<MaterialRow> regrouped = new HashSet<>();
        boolean holesChanged = false;
        for (MaterialRow row : rows.values()) {
            if (changed != null && row.soleFile != null && !changed.contains(row.soleFile)) {
                continue;
            }
            row.soleFile = row.key.soleFile(assets);
            ResolvedMaterial material = row.key.resolve(assets);
            if (!material.equals(row.material)) {
                MaterialState before = row.state;
                row.material = material;
                ResolvedMaterial drawnBefore = row.drawn;
                row.drawn = evaluators.acquire(material);
                row.state = stateOf(row.drawn);
                letGo(drawnBefore, before);
                unwritten.add(row);
                holesChanged |= before.altersShadow() || row.state.altersShadow();
                if (!before.equals(row.state)) {
                    regrouped.add(row);
                }
            }
        }
        return new Edits(regrouped, holesChanged);
    }

    /** Moves the animated materials to a time. Gives whether that may move a hole, and so a shadow. */
    boolean showTime(double seconds) {
        if (seconds == time) {
            return false;
        }
        time = seconds;
        List<MaterialRow> animated = rows.values().stream()
                .filter(row -> Stock.isAnimated(row.drawn))
                .toList();
        unwritten.addAll(animated);
        return animated.stream().anyMatch(row -> row.state.cutsOut());
    }

    private MaterialState stateOf(ResolvedMaterial drawn) {
        MaterialState state = states.acquire(MaterialState.acquire(drawn, textures));
        for (TextureBinding binding : state.textures()) {
            loading.add(binding.image());
            if (state.cutsOut()) {
                loadingHoles.add(binding.image());
            }
        }
        return state;
    }

    private void letGo(ResolvedMaterial drawn, MaterialState state) {
        evaluators.release(drawn);
        states.release(state);
        state.textures().forEach(binding -> textures.release(binding.image()));
    }

    /** Drops the rows that lost their last user, and writes those that are new or edited. */
    void upload() {
        for (MaterialRow row : unused) {
            if (row.users == 0) {
                rows.remove(row.key);
                unwritten.remove(row);
                handles.clear(row.handle);
                letGo(row.drawn, row.state);
            }
        }
        unused.clear();
        evaluators.trim();
        if (handles.length() >= capacity) {
            capacity = Math.max(16, 2 * handles.length());
            table.buffer().allocate(capacity * ROW_BYTES);
            unwritten.addAll(rows.values());
        }
        unwritten.forEach(row -> table.buffer().write(row.handle * ROW_BYTES, row.values(time)));
        colorsStale |= !unwritten.isEmpty();
        unwritten.clear();
    }

    int imagesLoading() {
        if (regrowths != textures.regrowths()) {
            regrowths = textures.regrowths();
            rows.values().forEach(row -> row.state.textures().forEach(binding -> loading.add(binding.image())));
        }
        loading.removeIf(image -> !image.isLoading());
        loadingHoles.retainAll(loading);
        return loading.size();
    }

    /** Those of Cutout materials. */
    int holesLoading() {
        return imagesLoading() == 0 ? 0 : loadingHoles.size();
    }

    void bindColors(SceneAssets assets) {
        if (colorsStale) {
            float[] values = new float[4 * (handles.length() + 1)];
            for (MaterialRow row : rows.values()) {
                System.arraycopy(MaterialColors.of(row.key, row.material, assets), 0, values, 4 * row.handle, 3);
            }
            colors.buffer().set(values);
            colorsStale = false;
        }
        colors.bind();
    }

    void bind() {
        table.bind();
    }

    @Override
    public void close() {
        rows.values().forEach(row -> letGo(row.drawn, row.state));
        evaluators.trim();
        table.close();
        colors.close();
    }
}
