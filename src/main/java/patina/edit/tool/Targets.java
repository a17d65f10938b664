package patina.edit.tool;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import patina.edit.pick.Hit;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.SceneBounds;
import patina.scene.Transform;

/** What a pointer may mean. */
public final class Targets {
    private Targets() {}

    /**
     * The likeliest first. In perspective that is only what is seen. An orthographic view shows the edges of every brush,
     * so there it is also the brushes behind, and whichever takes up the least of the picture comes first.
     */
    public static List<Hit> under(Pointer pointer, Workbench bench) {
        if (!pointer.lens().isOrthographic()) {
            return pointer.hit().stream().toList();
        }
        Scene scene = bench.document().scene();
        int axis = pointer.lens().forward().dominantAxis();
        Map<Hit, Double> areas = new LinkedHashMap<>();
        for (Hit hit : bench.pierce(pointer.ray())) {
            Actor actor = scene.actor(hit.surface().actor()).orElseThrow();
            if (areas.isEmpty() || actor.has(Brush.class)) {
                Aabb bounds = SceneBounds.of(actor, bench.catalog(), bench.playheads());
                Vec3 size = Transform.tidy(bounds.max().minus(bounds.min())).with(axis, 1);
                areas.put(hit, size.x() * size.y() * size.z());
            }
        }
        return areas.keySet().stream().sorted(Comparator.comparing(areas::get)).toList();
    }
}
