package patina.scene;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;

/**
 * Shows the actors of a prefab as its file has them now. Its parts are the surfaces of those actors, each written
 * {@code <actor id>/<component>/<part>}.
 *
 * @param overrides by part; one whose surface is gone stays here as an orphan
 */
public record PlacedPrefab(AssetRef prefab, PSortedMap<String, Look> overrides) implements Surfaced {
    private static final Pattern PART = Pattern.compile("([0-9a-f]{16})/(0|[1-9]\\d{0,5})/(.*)", Pattern.DOTALL);

    public static PlacedPrefab of(AssetRef prefab) {
        return new PlacedPrefab(prefab, TreePMap.empty());
    }

    /** The part that stands for a surface of the prefab's own scene. */
    public static String partFor(SurfaceId inner) {
        return inner.actor() + "/" + inner.component() + "/" + inner.part();
    }

    /** Undoes {@link #partFor}. */
    static Optional<SurfaceId> surfaceAt(String part) {
        Matcher path = PART.matcher(part);
        return path.matches()
                ? Optional.of(new SurfaceId(ActorId.of(path.group(1)), Integer.parseInt(path.group(2)), path.group(3)))
                : Optional.empty();
    }

    @Override
    public Map<String, Look> looks() {
        return overrides;
    }

    @Override
    public PlacedPrefab withLook(String part, Look look) {
        return new PlacedPrefab(prefab, look.equals(Look.EMPTY) ? overrides.minus(part) : overrides.plus(part, look));
    }

    /** The prefab's scene with every override that has a place in it. */
    public Scene over(Scene content) {
        Scene result = content;
        for (Map.Entry<String, Look> override : overrides.entrySet()) {
            SurfaceId inner = surfaceAt(override.getKey())
                    .filter(surface -> content.owner(surface)
                            .filter(owner -> stores(owner, surface.part()))
                            .isPresent())
                    .orElse(null);
            if (inner != null) {
                result = result.withLook(inner, override.getValue().over(content.look(inner)));
            }
        }
        return result;
    }

    private static boolean stores(Surfaced owner, String part) {
        return owner instanceof ModelRenderer
                || owner instanceof PlacedPrefab
                || owner.looks().containsKey(part);
    }
}
