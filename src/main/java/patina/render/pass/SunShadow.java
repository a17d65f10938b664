package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4d;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.UniformBlock;
import patina.render.gl.Unit;
import patina.render.stage.Sight;
import patina.render.stage.Stage;

/** The shadow maps of one view. Each is drawn again only when something that it shows has changed. */
public final class SunShadow implements AutoCloseable {
    /** Texels. {@code shadow.glsl} has the same number. */
    private static final int SIDE = 2048;

    /** All that a map's content depends on, short of the triangles. Its depth runs down from {@code top}. */
    private record Content(int holesLoading, Vec3 direction, Cascade cascade, double top, double depth) {}

    private record Drawn(Content content, long shapeRevision) {}

    private final Map<Integer, Drawn> drawn = new HashMap<>();
    private final UniformBlock block;
    private final DepthMaps maps;

    public SunShadow(Counters counters) {
        block = new UniformBlock("Shadow", 4 + Cascade.MAX_COUNT, counters);
        maps = new DepthMaps(SIDE, Unit.SHADOW, counters);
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
                cascades.set(layer, before.content().cascade());
            }
            Content content = new Content(stage.holesLoading(), direction, cascades.get(layer), top, depth);
            Optional<List<Aabb>> edits = before != null && before.content().equals(content)
                    ? stage.shapes().placesSince(before.shapeRevision())
                    : Optional.empty();
            Aabb stale = edits.map(places -> places.stream()
                            .map(place -> place.transformed(worldToSun))
                            .reduce(Aabb.EMPTY, Aabb::union))
                    .orElse(Aabb.around(Vec3.ZERO, Double.POSITIVE_INFINITY));
            draw(layer, content, stale, worldToSun, stage, painter);
            drawn.put(layer, new Drawn(content, stage.shapeRevision()));
        }

        // From the eye's space to metres across the sun's view, and to the depth that the maps hold.
        block.put(new Matrix4d()
                .translation(0, 0, (top - eyeInSun.z()) / depth)
                .scale(1, 1, -1 / depth)
                .mul(worldToSun));
        for (int i = 0; i < Cascade.MAX_COUNT; i++) {
            int layer = Math.min(i, cascades.size() - 1);
            Cascade cascade = cascades.get(layer);
            block.put(cascade.x() - eyeInSun.x(), cascade.y() - eyeInSun.y(), cascade.reach(), layer);
        }
        block.bind();
        maps.bind();
    }

    /** Draws the part of a map that a box in the sun's space covers. */
    private void draw(int layer, Content content, Aabb stale, Matrix4d worldToSun, Stage stage, Painter painter) {
        Cascade cascade = content.cascade();
        double reach = cascade.reach();
        double texel = 2 * reach / SIDE;
        int left = edge((stale.min().x() - cascade.x()) / texel - 2);
        int right = edge((stale.max().x() - cascade.x()) / texel + 2);
        int bottom = edge((stale.min().y() - cascade.y()) / texel - 2);
        int top = edge((stale.max().y() - cascade.y()) / texel + 2);
        if (left >= right || bottom >= top) {
            return;
        }
        Vec3 origin = new Vec3(cascade.x(), cascade.y(), content.top())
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

    /** From texels off a map's middle to the nearest edge of a texel in it. */
    private static int edge(double fromMiddle) {
        return (int) Math.max(0, Math.min(SIDE, Math.rint(fromMiddle) + SIDE / 2.0));
    }

    @Override
    public void close() {
        block.close();
        maps.close();
    }
}
