package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_RG32I;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.Table;
import patina.render.gl.Unit;
import patina.render.stage.PlacedLight;
import patina.scene.Light;

/**
 * Every light of a scene for {@code trace/sources.glsl}, with a grid that lists those within reach of each cell.
 *
 * <p>The first texel is the grid's low corner and the number of directional lights, and the second its cells for each
 * metre. Then a light has three, the directional ones first: its position or the direction to it, with 1 / range²; its
 * power, with 1 if it casts shadows; and its cone.
 */
final class RayLights implements AutoCloseable {
    private static final int CELLS = 16;

    private final Table lights;
    /** For each cell the start and length of its list, and then the lists. */
    private final Table cells;

    RayLights(Counters counters) {
        lights = new Table(GL_RGBA32F, Unit.RAY_LIGHTS, counters);
        cells = new Table(GL_RG32I, Unit.LIGHT_CELLS, counters);
    }

    void set(List<PlacedLight> all) {
        List<PlacedLight> suns = all.stream().filter(RayLights::isSun).toList();
        List<PlacedLight> local = all.stream()
                .filter(placed -> !isSun(placed) && placed.light().range() > 0)
                .toList();
        Aabb space = local.stream().map(RayLights::reachOf).reduce(Aabb::union).orElse(Aabb.around(Vec3.ZERO, 1));
        Vec3 size = space.max().minus(space.min());
        Vec3 scale = new Vec3(CELLS / size.x(), CELLS / size.y(), CELLS / size.z());
        Texels texels = new Texels();
        texels.add(space.min(), suns.size());
        texels.add(scale, 0);
        Stream.concat(suns.stream(), local.stream()).forEach(placed -> describe(placed, texels));
        Texels.fill(lights, texels.toArray());
        Texels.fill(cells, lists(local, suns.size(), space.min(), scale));
    }

    private static boolean isSun(PlacedLight placed) {
        return placed.light().kind() == Light.Kind.DIRECTIONAL;
    }

    private static Aabb reachOf(PlacedLight placed) {
        return Aabb.around(placed.position(), placed.light().range());
    }

    private static void describe(PlacedLight placed, Texels texels) {
        Light light = placed.light();

        if (isSun(placed)) {
            texels.add(placed.direction().times(-1), 0);
        } else {
            texels.add(placed.position(), 1 / (light.range() * light.range()));
        }
        texels.add(placed.power(), light.shadows() ? 1 : 0);
        texels.add(placed.cone().slope(), placed.cone().offset());
    }

    private static int[] lists(List<PlacedLight> local, int firstIndex, Vec3 corner, Vec3 scale) {
        int cellCount = CELLS * CELLS * CELLS;
        int[] lengths = new int[cellCount];
        local.forEach(placed -> forEachCell(reachOf(placed), corner, scale, cell -> lengths[cell]++));
        int[] words = new int[2 * (cellCount + IntStream.of(lengths).sum() + 1)];
        int start = cellCount;
        for (int cell = 0; cell < cellCount; cell++) {
            words[2 * cell] = start;
            start += lengths[cell];
        }
        for (int i = 0; i < local.size(); i++) {
            int index = firstIndex + i;
            forEachCell(
                    reachOf(local.get(i)),
                    corner,
                    scale,
                    cell -> words[2 * (words[2 * cell] + words[2 * cell + 1]++)] = index);
        }
        return words;
    }

    private static void forEachCell(Aabb box, Vec3 corner, Vec3 scale, IntConsumer visitor) {
        int[] low = cellOf(box.min().minus(corner), scale);
        int[] high = cellOf(box.max().minus(corner), scale);
        for (int z = low[2]; z <= high[2]; z++) {
            for (int y = low[1]; y <= high[1]; y++) {
                for (int x = low[0]; x <= high[0]; x++) {
                    visitor.accept((z * CELLS + y) * CELLS + x);
                }
            }
        }
    }

    private static int[] cellOf(Vec3 offset, Vec3 scale) {
        return IntStream.range(0, 3)
                .map(axis -> Math.min(CELLS - 1, (int) (offset.get(axis) * scale.get(axis))))
                .toArray();
    }

    void bind() {
        lights.bind();
        cells.bind();
    }

    @Override
    public void close() {
        lights.close();
        cells.close();
    }
}
