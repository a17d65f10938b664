package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.UniformBlock;
import patina.render.gl.Unit;
import patina.render.stage.Sight;
import patina.render.stage.Stage;

/**
 * The shadow maps of one view. Only those parts are drawn again that an edit has touched or that a moving cascade has
 * come upon.
 */
public final class SunShadow implements AutoCloseable {
    /** Texels. {@code shadow.glsl} has the same number. */
    private static final int SIDE = 2048;

    /** All that a map's content depends on, short of the triangles. Its depth runs down from {@code top}. */
    private record Content(int holesLoading, Vec3 direction, Cascade.Grid grid, double top, double depth) {}

    private record Drawn(Content content, Patch window, Cascade cascade, long shapeRevision) {}

    private final Map<Integer, Drawn> drawn = new HashMap<>();
    private final UniformBlock block;
    private final DepthMaps maps;

    public SunShadow(Counters counters) {
        block = new UniformBlock("Shadow", 4 + Cascade.MAX_COUNT, counters);
        maps = new DepthMaps(SIDE, Unit.SHADOW, counters);
        maps.wrapRound();
    }

    /** Brings the maps up to date and binds them. For a draft they stay where they are. The stage must not be empty. */
    public void bind(Stage stage, Vec3 direction, Eye eye, Painter painter, boolean draft) {
        Vec3 up = Math.abs(direction.y()) > 0.99 ? Vec3.Z : Vec3.Y;
        Matrix4d worldToSun = new Matrix4d().setLookAlong(direction.toJoml(), up.toJoml());
        Aabb level = stage.bounds().transformed(worldToSun);
        Vec3 eyeInSun = eye.position().transformedAsPoint(worldToSun);
        List<Cascade> cascades = Cascade.covering(level, eyeInSun);
        double margin = 0.02 * level.radius() + 1e-6;
        double top = level.max().z() + margin;
        double depth = top - level.min().z() + margin;
        if (maps.reserve(cascades.size())) {
            drawn.clear();
        }

        for (int layer = 0; layer < cascades.size(); layer++) {
            Drawn before = drawn.get(layer);
            if (draft
                    && before != null
                    && layer < cascades.size() - 1
                    && before.content().direction().equals(direction)) {
                cascades.set(layer, before.cascade());
            }
            Cascade cascade = cascades.get(layer);
            Content content = new Content(stage.holesLoading(), direction, cascade.grid(), top, depth);
            Drawn now = new Drawn(
                    content, Patch.of(cascade, SIDE), cascade, stage.shapes().revision());
            for (Patch stale : staleParts(before, now, stage, worldToSun)) {
                for (Patch part : stale.splitAtEvery(SIDE)) {
                    draw(layer, content, part, worldToSun, stage, painter);
                }
            }
            drawn.put(layer, now);
        }

        // From the eye's space to metres across the sun's view, and to the depth that the maps hold.
        block.put(new Matrix4d()
                .translation(0, 0, (top - eyeInSun.z()) / depth)
                .scale(1, 1, -1 / depth)
                .mul(worldToSun));
        for (int i = 0; i < Cascade.MAX_COUNT; i++) {
            int layer = Math.min(i, cascades.size() - 1);
            Cascade cascade = cascades.get(layer);
            block.put(
                    cascade.x() - eyeInSun.x(),
                    cascade.y() - eyeInSun.y(),
                    cascade.reach(),
                    layer
                            + Math.floorMod(cascade.stepsX(), Cascade.STEPS) / 8.0
                            + Math.floorMod(cascade.stepsY(), Cascade.STEPS) / 64.0);
        }
        block.bind();
        maps.bind();
    }

    private static List<Patch> staleParts(@Nullable Drawn before, Drawn now, Stage stage, Matrix4d worldToSun) {
        List<Aabb> edits = before != null && before.content().equals(now.content())
                ? stage.shapes().placesSince(before.shapeRevision()).orElse(null)
                : null;
        if (before == null || edits == null) {
            return List.of(now.window());
        }
        List<Patch> stale = new ArrayList<>(now.window().without(before.window()));
        Aabb edited = edits.stream().map(place -> place.transformed(worldToSun)).reduce(Aabb.EMPTY, Aabb::union);
        if (!edited.isEmpty()) {
            stale.add(Patch.under(edited, now.content().grid(), SIDE).within(now.window()));
        }
        return stale;
    }

    /** A texel is always drawn with the same matrix, so a map does not depend on the way that the eye has come. */
    private void draw(int layer, Content content, Patch patch, Matrix4d worldToSun, Stage stage, Painter painter) {
        Cascade.Grid grid = content.grid();
        double reach = grid.reach();
        double texel = 2 * reach / SIDE;
        int left = Math.floorMod(patch.left(), SIDE);
        int bottom = Math.floorMod(patch.bottom(), SIDE);
        int right = left + (int) (patch.right() - patch.left());
        int top = bottom + (int) (patch.top() - patch.bottom());
        Vec3 origin = new Vec3(
                        grid.x() + (patch.left() - left) * texel,
                        grid.y() + (patch.bottom() - bottom) * texel,
                        content.top())
                .transformedAsPoint(worldToSun.invertAffine(new Matrix4d()));
        Matrix4d whole = new Matrix4d()
                .setOrtho(-reach, reach, -reach, reach, 0, content.depth())
                .mul(worldToSun);
        Matrix4d part = new Matrix4d()
                .setOrtho(
                        left * texel - reach, right * texel - reach, bottom * texel - reach, top * texel - reach, 0, 1)
                .mul(worldToSun);
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, bottom, right - left, top - bottom);
        maps.draw(
                layer,
                whole,
                origin,
                stage.casters(Sight.ofLight(new Frustum(part, origin)::touches, origin, true, texel)),
                painter);
        glDisable(GL_SCISSOR_TEST);
    }

    @Override
    public void close() {
        block.close();
        maps.close();
    }
}
