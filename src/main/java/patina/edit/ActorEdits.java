package patina.edit;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import patina.asset.AssetEntry;
import patina.geometry.Aabb;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.interchange.quake.MapEntities;
import patina.model.Clip;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Playheads;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Transform;

/** The edits that add, change and remove whole actors. */
public final class ActorEdits {
    /** Metres. A model longer than this was almost surely made in centimetres. */
    private static final double LONGEST_PLAUSIBLE_MODEL = 100;

    /** Metres along the line of sight that a new light keeps from a surface. */
    private static final double CLEARANCE = 1;

    private ActorEdits() {}

    /** Adds an actor under a name that no other has. */
    public static Edit add(Scene scene, Actor actor) {
        String name = new FreeNames(scene).take(actor.name());
        return new Edit("Add " + name, scene.with(actor.withName(name)), actor.id());
    }

    /** {@code verb} and the actor's name make the name of the step. */
    public static Edit change(Scene scene, ActorId id, String verb, UnaryOperator<Actor> change) {
        return scene.actor(id)
                .map(actor -> new Edit(verb + " " + actor.name(), scene.with(change.apply(actor))))
                .orElseGet(() -> new Edit(verb, scene));
    }

    /** Changes every light of the actors, as one step. */
    public static Edit changeLights(Scene scene, List<ActorId> actors, String verb, UnaryOperator<Light> change) {
        List<Actor> lit = actors.stream()
                .flatMap(id -> scene.actor(id).stream())
                .filter(actor -> actor.has(Light.class))
                .toList();
        Scene result = scene;
        for (Actor actor : lit) {
            result = result.with(actor.withComponents(actor.components().stream()
                    .map(each -> each instanceof Light light ? change.apply(light) : each)
                    .toList()));
        }
        return new Edit(verb + " " + describe(scene, lit.stream().map(Actor::id).toList()), result);
    }

    /** Gives an actor a transform, and carries along what is under it. */
    public static Scene placed(Scene scene, Actor actor, Transform transform) {
        Scene result = scene;
        for (ActorId id : scene.hierarchy().withDescendants(List.of(actor.id()))) {
            Actor member = scene.actor(id).orElseThrow();
            result = result.with(member.withTransform(
                    id.equals(actor.id()) ? transform : member.transform().carried(actor.transform(), transform)));
        }
        return result;
    }

    /** The name of the one actor, or their number. */
    static String describe(Scene scene, Collection<ActorId> actors) {
        return actors.size() == 1
                ? scene.actor(actors.iterator().next()).orElseThrow().name()
                : actors.size() + " actors";
    }

    /** With all that is under them, and with the groups that this leaves empty. */
    public static Edit delete(Scene scene, List<ActorId> actors) {
        Scene result = without(scene, actors);
        for (ActorId parent : actors.stream()
                .flatMap(id -> scene.hierarchy().parent(id).stream())
                .map(Actor::id)
                .distinct()
                .toList()) {
            result = withoutEmptied(result, parent);
        }
        return new Edit("Delete " + describe(scene, actors), result);
    }

    /** Nor anything that is under them. Their groups stay. */
    static Scene without(Scene scene, List<ActorId> actors) {
        Scene result = scene;
        for (ActorId actor : scene.hierarchy().withDescendants(actors)) {
            result = result.without(actor);
        }
        return result;
    }

    /** Removes a parent that has lost its last member and was nothing else, and then its own parent likewise. */
    public static Scene withoutEmptied(Scene scene, @Nullable ActorId parent) {
        return Optional.ofNullable(parent)
                .flatMap(scene::actor)
                .filter(group -> scene.hierarchy().childCount(group.id()) == 0 && isOnlyItsMembers(group))
                .filter(group -> !scene.hierarchy().isLocked(group.id()))
                .map(group -> withoutEmptied(scene.without(group.id()), group.parent()))
                .orElse(scene);
    }

    private static boolean isOnlyItsMembers(Actor actor) {
        return actor.components().stream()
                .allMatch(each -> each instanceof Properties entity && MapEntities.needsBrushes(entity));
    }

    /** An actor that shows the model, with the renderer that suits it and a scale that makes it a likely size. */
    public static Actor showing(AssetEntry asset, Model model) {
        Aabb bounds = model.restPose().bounds();
        Vec3 size = bounds.max().minus(bounds.min());
        double scale = !bounds.isEmpty() && size.get(size.dominantAxis()) > LONGEST_PLAUSIBLE_MODEL ? 0.01 : 1;
        Component renderer = model.deforms()
                ? new SkinnedRenderer(
                        asset.ref(),
                        TreePMap.empty(),
                        model.clips().stream().map(Clip::name).findFirst().orElse(null))
                : new StaticRenderer(asset.ref(), TreePMap.empty());
        return Actor.create(asset.name(), new Transform(Vec3.ZERO, Vec3.ZERO, Vec3.ONE.times(scale)), renderer);
    }

    /** Moves an actor so that it stands on a point. */
    public static Actor standingOn(Actor actor, Vec3 point, SceneAssets assets) {
        Transform transform = actor.transform();
        Aabb bounds = SceneBounds.of(actor, assets, Playheads.START);
        Vec3 position = point.plus(Vec3.Y.times(transform.translation().y()
                - (bounds.isEmpty() ? 0 : bounds.min().y())));
        return actor.withTransform(new Transform(rounded(position), transform.rotationDegrees(), transform.scale()));
    }

    /** The point, or if a surface hides it from the eye or nearly touches it, one a little in front of that surface. */
    public static Vec3 inSight(Vec3 point, Vec3 eye, Function<Ray, Aim> aiming) {
        Vec3 sight = point.minus(eye);
        if (sight.length() < CLEARANCE) {
            return point;
        }
        Ray ray = new Ray(eye, sight.normalized());
        return aiming.apply(ray)
                .hit()
                .map(hit -> Math.max(hit.distance() - CLEARANCE, hit.distance() / 2))
                .filter(free -> free < sight.length())
                .map(ray::at)
                .orElse(point);
    }

    /** To three decimals, so that the file stays readable. */
    public static Vec3 rounded(Vec3 vector) {
        DoubleUnaryOperator round = value -> Math.round(value * 1000) / 1000.0;
        return new Vec3(
                round.applyAsDouble(vector.x()), round.applyAsDouble(vector.y()), round.applyAsDouble(vector.z()));
    }
}
