package patina.render.pass;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.render.gl.Counters;
import patina.render.gl.Unit;
import patina.render.stage.PlacedLight;
import patina.render.stage.Sight;
import patina.render.stage.Stage;
import patina.scene.Light;

/** The shadow maps of one view's point and spot lights. Each is drawn again only when something in it has changed. */
public final class LocalShadows implements AutoCloseable {
    /** Of 1 MiB each. */
    static final int BUDGET = 48;

    /** A view with the layer that holds its map. */
    record Placed(LampView view, int layer) {}

    private record Drawn(int layer, long shapeRevision, int holesLoading) {}

    /** A map that leaves the picture stays until its layer is needed, so that looking round draws nothing twice. */
    private final Map<LampView, Drawn> leastRecentFirst = new LinkedHashMap<>(2 * BUDGET, 0.75f, true);

    private final Stage stage;
    private final Painter painter;

    private final Consumer<Finding> findings;
    private final DepthMaps maps;

    public LocalShadows(Stage stage, Painter painter, Counters counters, Consumer<Finding> findings) {
        this.stage = stage;
        this.painter = painter;

        this.findings = findings;
        maps = new DepthMaps(LampView.SIDE, Unit.LOCAL_SHADOW, counters);
    }

    /** Whether it is a point or spot light that asks for shadows. */
    public static boolean casts(PlacedLight placed) {
        return placed.light().shadows() && placed.light().kind() != Light.Kind.DIRECTIONAL;
    }

    /** Brings the maps up to date and binds them. Gives those of each light, and none for one that goes without. */
    List<List<Placed>> bind(List<PlacedLight> nearestFirst, Eye eye) {
        int wanted = stage.lights().stream()
                .filter(LocalShadows::casts)
                .limit(BUDGET)
                .mapToInt(light -> LampView.of(light).size())
                .sum();
        if (maps.reserve(Math.min(BUDGET, wanted))) {
            leastRecentFirst.clear();
        }
        List<List<LampView>> granted = withinBudget(nearestFirst, eye);
        // Marks all that are needed as recent, before any layer is taken from the rest.
        granted.forEach(views -> views.forEach(leastRecentFirst::get));
        List<List<Placed>> placed = granted.stream()
                .map(views -> views.stream().map(this::upToDate).toList())
                .toList();
        maps.bind();
        return placed;
    }

    private List<List<LampView>> withinBudget(List<PlacedLight> nearestFirst, Eye eye) {
        List<List<LampView>> granted = new ArrayList<>();
        int asked = 0;
        for (PlacedLight light : nearestFirst) {
            List<LampView> views = casts(light) ? LampView.of(light) : List.of();
            asked += views.size();
            granted.add(asked <= BUDGET ? views : List.of());
        }
        if (asked > BUDGET && !eye.viewpoint.isOrthographic()) {
            findings.accept(Finding.warning(
                    Code.LIMIT_EXCEEDED,
                    Place.NOWHERE,
                    "The lights in view ask for more than " + BUDGET
                            + " shadow maps, at six for a point light and one for a spot light, and the farthest cast"
                            + " none. Turn shadows off on some, or shorten their ranges."));
        }
        return granted;
    }

    private Placed upToDate(LampView view) {
        Drawn drawn = leastRecentFirst.get(view);
        int layer = drawn == null ? freeLayer() : drawn.layer();
        if (drawn == null
                || drawn.holesLoading() != stage.holesLoading()
                || (drawn.shapeRevision() != stage.shapes().revision()
                        && stage.shapes().changedSince(drawn.shapeRevision(), view.reach()))) {
            maps.draw(
                    layer,
                    view.relativeToClip(),
                    view.position(),
                    stage.casters(
                            Sight.ofLight(view.reach(), view.position(), false, 2 * view.slope() / LampView.SIDE)),
                    painter);
        }
        leastRecentFirst.put(view, new Drawn(layer, stage.shapes().revision(), stage.holesLoading()));
        return new Placed(view, layer);
    }

    private int freeLayer() {
        if (leastRecentFirst.size() < maps.layers()) {
            return leastRecentFirst.size();
        }
        Iterator<Drawn> oldest = leastRecentFirst.values().iterator();
        int layer = oldest.next().layer();
        oldest.remove();
        return layer;
    }

    @Override
    public void close() {
        maps.close();
    }
}
