package patina.render.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.render.stage.Body;

/** The parts of the tracer that need no GPU. */
class TraceLayoutTest {
    @Test
    void tilesOfAnySizeCoverEachPixelOnceARound() {
        Random random = new Random(3);
        Tiles tiles = new Tiles(203, 101);
        int[] visits = new int[203 * 101];

        for (int rounds = 0; rounds < 5; rounds += tiles.isBetweenRounds() ? 1 : 0) {
            Film.Tile tile = tiles.next(1L << random.nextInt(17));
            for (int i = 0; i < tile.width() * tile.height(); i++) {
                visits[(tile.y() + i / tile.width()) * 203 + tile.x() + i % tile.width()]++;
            }
        }

        assertThat(visits).containsOnly(5);
    }

    @Test
    void aSlowDriverGetsSmallTiles() {
        Film.Tile tile = new Tiles(1920, 1080).next(1000);

        assertThat(tile.width() * tile.height()).isLessThanOrEqualTo(1000);
    }

    /** Boxes that each dwarf the last, and boxes in one place, are what makes a tree deep. */
    @Test
    void aTreeHoldsEachItemOnceAndFitsARaysStack() {
        int count = 5000;
        float[] boxes = new float[6 * count];
        for (int i = 0; i < 400; i++) {
            Arrays.fill(boxes, 6 * i + 3, 6 * i + 6, (float) Math.pow(1.15, i - 200));
        }

        BoxTree tree = new BoxTree(boxes, 4, 0, BoxTree::leaf);

        List<Integer> items = new ArrayList<>();
        assertThat(depth(tree, tree.nodes(), tree.root, items)).isBetween(11, BoxTree.MAX_DEPTH);
        assertThat(items.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, count).boxed().toList());
    }

    private static int depth(BoxTree tree, int[] nodes, int link, List<Integer> items) {
        if (link < 0) {
            IntStream.range(0, ~link & 7).forEach(i -> items.add(tree.order[(~link >> 3) + i]));
            return 0;
        }
        return 1
                + Math.max(
                        depth(tree, nodes, nodes[4 * link + 3], items), depth(tree, nodes, nodes[4 * link + 7], items));
    }

    @Test
    void copiesOfAMeshShareItsTrianglesAndTooManyAreRefused() throws Untraceable {
        Mesh sphere = Shape.SPHERE.mesh();
        List<Body> bodies = IntStream.range(0, 1000)
                .<Body>mapToObj(i -> new Body.OfMesh(sphere, new Matrix4d().translation(i, 0, 0)))
                .toList();

        RayGeometry geometry = RayGeometry.of(bodies, new HashMap<>(), 1 << 20);

        assertThat(geometry.parts().stream().mapToInt(part -> part.length / 4).sum())
                .isLessThan(8 * 1000 + 12 * sphere.triangleCount());
        assertThatThrownBy(() -> RayGeometry.of(bodies, new HashMap<>(), 8192))
                .hasMessageContaining("Hide a part of the level");
    }

    @Test
    void theSmoothingFadesAsSamplesGrow() {
        assertThat(NoiseFilter.strength(32)).isEqualTo(1);
        assertThat(NoiseFilter.strength(256)).isBetween(0.1, 0.9);
        assertThat(NoiseFilter.strength(1024)).isZero();
    }
}
