package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_R32I;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;

import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Canvas;
import patina.render.gl.Counters;
import patina.render.gl.Table;
import patina.render.gl.UniformBlock;
import patina.render.gl.Unit;
import patina.render.stage.PlacedLight;
import patina.scene.Light;

/** Chooses the lights of a frame and hands them to the shaders. */
public final class Lights implements AutoCloseable {
    private static final int MAX_DIRECTIONAL = 32;

    /** Point and spot lights whose range reaches into the view. */
    private static final int MAX_LOCAL = 256;

    private final UniformBlock block;
    private final Table locals;
    private final Table clusters;
    private final Consumer<Finding> findings;

    /** Whether the two tables say that no point or spot light is in view, and so may stay as they are. */
    private boolean tablesEmpty;

    public Lights(Counters counters, Consumer<Finding> findings) {
        this.findings = findings;
        block = new UniformBlock("Lighting", 2 + 2 * MAX_DIRECTIONAL, counters);
        locals = new Table(GL_RGBA32F, Unit.LIGHTS, counters);
        clusters = new Table(GL_R32I, Unit.CLUSTERS, counters);
    }

    /** Gives the direction of the light that casts shadows, if one does. The shaders know it as the first. */
    public Optional<Vec3> bind(List<PlacedLight> all, Eye eye, Canvas canvas, @Nullable LocalShadows shadows) {
        List<PlacedLight> suns = directional(all);
        List<PlacedLight> near = local(all, eye);
        Clusters cells = new Clusters(near, eye);
        block.put(suns.size(), near.size(), 0, 0);
        block.put(
                (double) Clusters.COLUMNS / canvas.width(),
                (double) Clusters.ROWS / canvas.height(),
                cells.sliceDensity,
                0);
        for (PlacedLight sun : suns) {
            block.put(sun.direction().times(-1), 0);
            block.put(sun.power(), 0);
        }
        block.bind();
        List<List<LocalShadows.Placed>> maps =
                shadows == null ? Collections.nCopies(near.size(), List.of()) : shadows.bind(near, eye);
        if (!tablesEmpty || !near.isEmpty()) {
            locals.buffer().set(describe(near, eye, maps));
            clusters.buffer().set(cells.table());
            tablesEmpty = near.isEmpty();
        }
        locals.bind();
        clusters.bind();
        return suns.stream().findFirst().filter(sun -> sun.light().shadows()).map(PlacedLight::direction);
    }

    private List<PlacedLight> directional(List<PlacedLight> all) {
        List<PlacedLight> suns = all.stream()
                .filter(placed -> placed.light().kind() == Light.Kind.DIRECTIONAL)
                .sorted(Comparator.comparing((PlacedLight sun) -> !sun.light().shadows())
                        .thenComparingDouble(sun -> -sun.power().length()))
                .toList();
        if (suns.size() > 1 && suns.get(1).light().shadows()) {
            warn("Only the brightest directional light casts shadows. Turn shadows off on the others.");
        }
        if (suns.size() > MAX_DIRECTIONAL) {
            warn("Only " + MAX_DIRECTIONAL + " directional lights shine at once. Disable the others.");
        }
        return suns.subList(0, Math.min(suns.size(), MAX_DIRECTIONAL));
    }

    private List<PlacedLight> local(List<PlacedLight> all, Eye eye) {
        List<PlacedLight> inView = all.stream()
                .filter(placed -> placed.light().kind() != Light.Kind.DIRECTIONAL
                        && placed.light().range() > 0)
                .filter(placed ->
                        eye.sees(Aabb.around(placed.position(), placed.light().range())))
                .sorted(Comparator.comparingDouble(
                        placed -> placed.position().minus(eye.position()).length()))
                .toList();
        // A plan takes in the whole level, which says nothing of what a player will see.
        if (inView.size() > MAX_LOCAL && !eye.viewpoint.isOrthographic()) {
            warn("More than " + MAX_LOCAL
                    + " point and spot lights reach into the view, and the farthest stay dark. Use fewer, or"
                    + " shorten their ranges.");
        }
        return inView.subList(0, Math.min(inView.size(), MAX_LOCAL));
    }

    private void warn(String message) {
        findings.accept(Finding.warning(Code.LIMIT_EXCEEDED, Place.NOWHERE, message));
    }

    /** Three vec4s a light and then two a shadow map, as {@code lights.glsl} and {@code local_shadow.glsl} read them. */
    private static float[] describe(List<PlacedLight> lights, Eye eye, List<List<LocalShadows.Placed>> shadows) {
        List<LocalShadows.Placed> maps = shadows.stream().flatMap(List::stream).toList();
        FloatBuffer out = FloatBuffer.allocate(12 * Math.max(1, lights.size()) + 8 * maps.size());
        int nextMap = 3 * lights.size();
        for (int i = 0; i < lights.size(); i++) {
            PlacedLight placed = lights.get(i);
            int ownMaps = shadows.get(i).size();
            Light light = placed.light();

            put(out, placed.position().minus(eye.position()), 1 / (light.range() * light.range()));
            put(out, placed.power(), ownMaps == 0 ? 0 : ownMaps == 1 ? -nextMap : nextMap);
            nextMap += 2 * ownMaps;
            put(out, placed.cone().slope(), placed.cone().offset());
        }
        for (LocalShadows.Placed map : maps) {
            put(out, map.view().right(), map.layer());
            put(out, map.view().up(), map.view().slope());
        }
        return out.array();
    }

    private static void put(FloatBuffer out, Vec3 xyz, double w) {
        out.put((float) xyz.x()).put((float) xyz.y()).put((float) xyz.z()).put((float) w);
    }

    @Override
    public void close() {
        block.close();
        locals.close();
        clusters.close();
    }
}
