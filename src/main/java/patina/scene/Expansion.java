package patina.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.geometry.Shape;
import patina.material.ResolvedMaterial;

/** The actors that the prefabs placed on one actor show, through any depth of nesting. */
public final class Expansion {
    /** Actors. A few files that each place the next several times would otherwise fill the memory. */
    public static final int MAX_MEMBERS = 100_000;

    public static final int MAX_DEPTH = 32;

    /** Takes the place of an expanded component, so that the others keep their indices. */
    private static final Component EXPANDED = new UnknownComponent("", "");

    private static final Component CHECKER = new Primitive(Shape.CUBE, Look.of(ResolvedMaterial.UNRESOLVED));

    private final SceneAssets assets;
    private final List<Member> members = new ArrayList<>();
    private final Map<AssetRef, Optional<StoredScene>> files = new HashMap<>();

    private @Nullable Fault fault;

    /** Why a prefab whose file is fine shows as a checker. */
    public enum Fault {
        CYCLE,
        TOO_LARGE
    }

    private Expansion(SceneAssets assets) {
        this.assets = assets;
    }

    public static Expansion of(Actor actor, SceneAssets assets) {
        Expansion expansion = new Expansion(assets);
        for (int i = 0; i < actor.components().size(); i++) {
            if (actor.components().get(i) instanceof PlacedPrefab placed) {
                SurfaceId origin = new SurfaceId(actor.id(), i, "");
                PrefabCensus census = new PrefabCensus(placed.prefab(), expansion::fileOf);
                Optional<Fault> fault = faultOf(census, expansion.members.size());
                if (fault.isPresent()) {
                    expansion.fault = fault.get();
                    expansion.addChecker(actor.transform(), origin);
                } else {
                    expansion.add(placed, actor.transform(), origin);
                }
            }
        }
        return expansion;
    }

    /** What is wrong with that prefab by itself, at no cost for each actor that it would show. */
    public static Optional<Fault> faultOf(PlacedPrefab placed, SceneAssets assets) {
        return new PrefabCensus(placed.prefab(), assets::prefab).fault();
    }

    private static Optional<Fault> faultOf(PrefabCensus census, int membersSoFar) {
        return census.fault()
                .or(() ->
                        membersSoFar + census.actors() > MAX_MEMBERS ? Optional.of(Fault.TOO_LARGE) : Optional.empty());
    }

    /** The actor without what its members show for it. */
    static Actor shell(Actor actor) {
        return actor.withComponents(actor.components().stream()
                .map(each -> each instanceof PlacedPrefab ? EXPANDED : each)
                .toList());
    }

    public List<Member> members() {
        return members;
    }

    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /** What each prefab reference on the way led to. */
    Map<AssetRef, Optional<StoredScene>> files() {
        return files;
    }

    private Optional<StoredScene> fileOf(AssetRef prefab) {
        return files.computeIfAbsent(prefab, ref -> assets.prefab(ref).map(StoredScene.class::cast));
    }

    private void add(PlacedPrefab placed, Transform world, SurfaceId origin) {
        StoredScene file = fileOf(placed.prefab()).orElse(null);
        if (file == null) {
            addChecker(world, origin);
        } else {
            placed.over(file.scene()).actors().stream()
                    .filter(actor -> !file.scene().hierarchy().isHidden(actor.id()))
                    .forEach(actor -> addActor(actor, world, origin));
        }
    }

    private void addActor(Actor actor, Transform parent, SurfaceId origin) {
        SurfaceId start = new SurfaceId(origin.actor(), origin.component(), origin.part() + actor.id() + "/");
        Transform world = actor.transform().within(parent);
        Member member = new Member(
                shell(new Actor(ActorId.of(PlacedPrefab.partFor(start)), actor.name(), world, actor.components())),
                start);
        members.add(member);
        for (int i = 0; i < actor.components().size(); i++) {
            if (actor.components().get(i) instanceof PlacedPrefab nested) {
                add(nested, world, member.inLevel(i, ""));
            }
        }
    }

    private void addChecker(Transform world, SurfaceId origin) {
        addActor(new Actor(new ActorId(0), "Missing prefab", Transform.IDENTITY, List.of(CHECKER)), world, origin);
    }
}
