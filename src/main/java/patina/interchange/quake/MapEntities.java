package patina.interchange.quake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.Transform;

/**
 * Keeps an entity's properties and its actor in step. Where both say the same thing, such as an origin and a
 * translation, the actor is the truth, and an edit of the property changes the actor.
 */
public final class MapEntities {
    static final ActorId SUN_ID = ActorId.of("sun");

    /** Units from a player's origin up to the eyes. */
    private static final double EYE_HEIGHT = 22;

    /** Quake's 90 degrees across a 4:3 picture. */
    private static final Camera PLAYER_VIEW = new Camera(73.74);

    private MapEntities() {}

    /** Whether Patina wrote the pair for itself. It is not shown, and not exported. */
    public static boolean isPrivate(Properties.Pair pair) {
        return pair.key().startsWith(Keys.PRIVATE);
    }

    /** Whether it is a group, a door, a trigger or the like, which means nothing once it is empty. A layer is not. */
    public static boolean needsBrushes(Properties entity) {
        return Keys.classOf(entity).matches("(func|trigger)_.*") && !Keys.isLayer(entity);
    }

    /** For an actor that gets a new id along with others: a gathered brush names its entity by id. */
    public static Actor withOwnerRenamed(Actor actor, UnaryOperator<ActorId> renamed) {
        return actor.has(Properties.class) ? Gathered.withOwnerRenamed(actor, renamed) : actor;
    }

    /** An entity that has no brushes. */
    static Actor pointActor(ActorId id, String name, Properties entity, MapSpace space) {
        List<Component> components = new ArrayList<>();
        if (MapLights.isLight(entity)) {
            components.add(MapLights.lightOf(entity, space));
        } else if (Keys.classOf(entity).equals(Keys.PLAYER_START)) {
            components.add(PLAYER_VIEW);
        }
        components.add(entity);
        Actor actor = new Actor(id, name, Transform.IDENTITY, components);
        return actor.withTransform(new Transform(
                position(actor, entity, space).orElse(Vec3.ZERO),
                rotation(entity).orElse(Vec3.ZERO),
                Vec3.ONE));
    }

    /** An entity whose brushes will be its children. One that has a direction is turned that way, and they are not. */
    static Actor solidActor(ActorId id, String name, Properties entity, Vec3 place) {
        return hasDirection(entity)
                ? new Actor(
                        id,
                        name,
                        new Transform(place, Heading.ofEntity(entity).rotationDegrees(), Vec3.ONE),
                        List.of(entity.with(Keys.FACING, "1")))
                : new Actor(id, name, Transform.at(place), List.of(entity));
    }

    /** A door or a button that states none moves along +X. */
    private static boolean hasDirection(Properties entity) {
        return entity.has(Keys.CLASS)
                && !Keys.isContainer(entity)
                && !Keys.isWorld(entity)
                && !MapLights.isLight(entity)
                && (Heading.isStatedIn(entity) || Keys.classOf(entity).matches("func_(door|door_secret|button)"));
    }

    private static Vec3 eyes(Actor actor, Properties entity) {
        return actor.has(Camera.class) && Keys.classOf(entity).startsWith("info_player_")
                ? Vec3.Z.times(EYE_HEIGHT)
                : Vec3.ZERO;
    }

    private static Optional<Vec3> position(Actor actor, Properties entity, MapSpace space) {
        return Keys.vector(entity, Keys.ORIGIN).map(origin -> space.levelPoint(origin.plus(eyes(actor, entity))));
    }

    private static Optional<Vec3> rotation(Properties entity) {
        Optional<Heading> heading =
                MapLights.isLight(entity) ? MapLights.heading(entity) : Optional.of(Heading.ofEntity(entity));
        return heading.map(Heading::rotationDegrees);
    }

    /** The angle of a brush entity is the way in which it moves, and must not turn its brushes. */
    private static boolean isPoint(Actor actor, Scene scene) {
        return actor.has(Light.class)
                || actor.has(Camera.class)
                || !(actor.has(Brush.class)
                        || actor.has(Primitive.class)
                        || scene.hierarchy().childCount(actor.id()) > 0);
    }

    /** The properties, brought up to date with what has been done to the actor. What still holds keeps its spelling. */
    public static Properties current(Actor actor, Properties entity, Scene scene, MapSpace space) {
        if (Keys.isContainer(entity)) {
            Properties named = nameOf(entity).equals(actor.name()) ? entity : entity.with(Keys.NAME, actor.name());
            return Keys.isLayer(entity)
                    ? marked(marked(named, Keys.HIDDEN, actor.hidden()), Keys.LOCKED, actor.locked())
                    : named;
        }
        if (Keys.isWorld(entity)) {
            return sunIn(scene)
                    .map(sun -> MapLights.withSun(
                            entity, (Light) sun.components().get(sunIndex(sun)), Heading.of(sun.transform())))
                    .orElseGet(() -> MapLights.withoutSun(entity));
        }
        if (!entity.has(Keys.CLASS)) {
            return entity;
        }
        Properties result = entity.has(Keys.ORIGIN) ? placed(actor, entity, space) : entity;
        Heading heading = Heading.of(actor.transform());
        if (MapLights.isLight(entity)) {
            return actor.componentsOf(Light.class)
                    .findFirst()
                    .map(light -> MapLights.following(result, light, heading, space))
                    .orElse(result);
        }
        if (entity.has(Keys.FACING)) {
            return heading.writtenAsDirection(result);
        }
        return entity.has(Keys.ORIGIN)
                        && isPoint(actor, scene)
                        && !Heading.ofEntity(entity).isLike(heading)
                ? heading.writtenTo(result)
                : result;
    }

    /** The first directional light that shines and is no entity of its own. It is the one that worldspawn describes. */
    private static Optional<Actor> sunIn(Scene scene) {
        Predicate<Actor> isSun = actor -> sunIndex(actor) >= 0 && !MapLights.isLight(Properties.of(actor));
        return scene.actor(SUN_ID)
                .filter(isSun)
                .or(() -> scene.actors().stream().filter(isSun).findFirst());
    }

    private static int sunIndex(Actor actor) {
        return actor.componentsOf(Light.class)
                .filter(light -> light.kind() == Light.Kind.DIRECTIONAL && light.enabled())
                .findFirst()
                .map(actor.components()::indexOf)
                .orElse(-1);
    }

    /** The scene with the sun that worldspawn describes, once a designer has changed its properties. */
    public static Scene withSunOf(Scene scene, Properties before, Properties after) {
        Optional<Light> light = MapLights.sunOf(after);
        Heading heading = MapLights.sunHeading(after);
        if (!Keys.isWorld(before)
                || !Keys.isWorld(after)
                || (light.equals(MapLights.sunOf(before)) && heading.isLike(MapLights.sunHeading(before)))) {
            return scene;
        }
        Light usual = Light.of(Light.Kind.DIRECTIONAL);
        Actor sun = sunIn(scene).orElse(new Actor(SUN_ID, "Sun", Transform.IDENTITY, List.of(usual)));
        Transform turned = new Transform(sun.transform().translation(), heading.rotationDegrees(), Vec3.ONE);
        return scene.with(
                sun.withTransform(turned).withComponent(sunIndex(sun), light.orElse(usual.withEnabled(false))));
    }

    /** With the actor's place as its origin. One that is no three numbers reads as zero. */
    static Properties placed(Actor actor, Properties entity, MapSpace space) {
        Vec3 translation = actor.transform().translation();
        return position(actor, entity, space)
                                .orElse(Vec3.ZERO)
                                .minus(translation)
                                .length()
                        < 1e-7
                ? entity
                : entity.with(
                        Keys.ORIGIN, Numbers.format(space.mapPoint(translation).minus(eyes(actor, entity)), 4));
    }

    private static Properties marked(Properties layer, String key, boolean mark) {
        if (isMarked(layer, key) == mark) {
            return layer;
        }
        return mark ? layer.with(key, "1") : layer.without(key);
    }

    static boolean isMarked(Properties layer, String key) {
        return Keys.isLayer(layer) && Keys.number(layer, key, 0) != 0;
    }

    /** What the outliner calls an entity. */
    static String nameOf(Properties entity) {
        String kind = entity.get(Keys.CLASS).filter(name -> !name.isBlank()).orElse("Entity");
        return entity.get(Keys.NAME)
                .filter(name -> !name.isBlank() && Keys.isContainer(entity))
                .or(() ->
                        entity.get("targetname").filter(name -> !name.isBlank()).map(name -> kind + " " + name))
                .orElse(kind);
    }

    /** The actor once a designer has changed its {@link #current} properties, which are its component {@code index}. */
    public static Actor edited(
            Actor actor, int index, Properties before, Properties after, Scene scene, MapSpace space) {
        Actor result = actor.withComponent(index, after);
        if (Keys.isContainer(after)) {
            result = nameOf(after).equals(nameOf(before)) ? result : result.withName(nameOf(after));
            return Keys.isLayer(after)
                    ? result.withHidden(isMarked(after, Keys.HIDDEN)).withLocked(isMarked(after, Keys.LOCKED))
                    : result;
        }
        Transform was = actor.transform();
        Optional<Vec3> position = position(actor, after, space)
                .filter(now -> !after.get(Keys.ORIGIN).equals(before.get(Keys.ORIGIN)));
        Optional<Vec3> rotation = rotation(after)
                .filter(now -> isPoint(actor, scene)
                        && Keys.classOf(after).equals(Keys.classOf(before))
                        && !rotation(before).equals(Optional.of(now)));
        if (!isPoint(actor, scene) && scene.hierarchy().isGroup(actor.id())) {
            boolean facing = hasDirection(after);
            rotation = rotation(after).filter(any -> facing);
            result = result.withComponent(index, facing ? after.with(Keys.FACING, "1") : after.without(Keys.FACING));
        }
        result = result.withTransform(
                new Transform(position.orElse(was.translation()), rotation.orElse(was.rotationDegrees()), was.scale()));
        if (!MapLights.isLight(before) || !MapLights.isLight(after)) {
            return result;
        }
        Light light = MapLights.lightOf(after, space);
        int lightIndex = actor.componentsOf(Light.class)
                .findFirst()
                .map(actor.components()::indexOf)
                .orElse(-1);
        if (lightIndex >= 0 && !light.equals(MapLights.lightOf(before, space))) {
            return result.withComponent(lightIndex, light);
        }
        Properties stored = (Properties) actor.components().get(index);
        // Storing a strength that was worked out from the light would make the light's change count twice.
        return MapLights.lightOf(stored, space).equals(light)
                ? result
                : result.withComponent(index, MapLights.withSettingsOf(after, stored));
    }
}
