package patina.render.pass;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    /** All that a map's content depends on. */
    private record Content(long shapeRevision, int holesLoading, Vec3 direction, Cascade cascade) {}

    private final Map<Integer, Content> drawn = new HashMap<>();
    private final UniformBlock block;
    private final DepthMaps maps;

    public SunShadow(Counters counters) {
        block = new UniformBlock("Shadow", 4 + Cascade.MAX_COUNT, counters);
        maps = new DepthMaps(SIDE, Unit.SHADOW, counters);
    }

    /** Brings the maps up to date and binds them. The stage must not be empty. */
    public void bind(Stage stage, Vec3 direction, Eye eye, Painter painter) {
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
            Cascade cascade = cascades.get(layer);
            Content content = new Content(stage.shapeRevision(), stage.holesLoading(), direction, cascade);
            if (!content.equals(drawn.put(layer, content))) {
                double reach = cascade.reach();
                Vec3 origin = new Vec3(cascade.x(), cascade.y(), top)
                        .transformedAsPoint(worldToSun.invertAffine(new Matrix4d()));
                Matrix4d relativeToClip = new Matrix4d()
                        .setOrtho(-reach, reach, -reach, reach, 0, depth)
                        .mul(worldToSun);
                maps.draw(
                        layer,
                        relativeToClip,
                        origin,
                        stage.casters(Sight.ofLight(
                                new Frustum(relativeToClip, origin)::touches, origin, true, 2 * reach / SIDE)),
                        painter);
            }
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

    @Override
    public void close() {
        block.close();
        maps.close();
    }
}
