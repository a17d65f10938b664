package patina.interchange.quake;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.finding.Headway;
import patina.finding.Place;
import patina.interchange.quake.MapFile.Entity;
import patina.interchange.quake.MapFile.Solid;
import patina.interchange.quake.Omissions.Cause;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Expansion;
import patina.scene.Face;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.PlacedPrefab;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.Surfaced;

/** Writes any level as a Valve 220 map. Hidden actors are part of it: hiding is how tool brushes are put away. */
public final class MapExport {
    private final Scene scene;
    private final MapSpace space;
    private final Function<Look, MapTexture> textures;
    private final Omissions omissions;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<ActorId, Draft> byActor = new HashMap<>();
    private final Map<String, Draft> containers = new HashMap<>();
    private final Draft world = new Draft(null, Properties.EMPTY.with(Keys.CLASS, Keys.WORLD));
    private boolean hasStart;
    private boolean hasSun;

    /** An entity in the making. */
    private static final class Draft {
        final @Nullable Actor actor;
        final List<Solid> brushes = new ArrayList<>();
        Properties properties;

        Draft(@Nullable Actor actor, Properties properties) {
            this.actor = actor;
            this.properties = properties;
        }
    }

    private MapExport(Scene scene, Function<Look, MapTexture> textures, Omissions omissions) {
        this.scene = scene;
        this.space = MapSpace.of(scene);
        this.textures = textures;
        this.omissions = omissions;
    }

    /** {@code path} is the level's, which the findings name. */
    public static byte[] level(
            String path,
            Scene level,
            SceneAssets assets,
            Function<Look, MapTexture> textures,
            Consumer<Finding> findings,
            Headway headway) {
        Omissions omissions = new Omissions();
        Scene flat = level;
        for (Actor actor : level.actors()) {
            if (actor.has(PlacedPrefab.class)
                    && Expansion.of(actor, assets).fault().isPresent()) {
                omissions.add(Cause.PREFAB, actor);
            } else {
                flat = unpacked(flat, actor, assets, omissions);
            }
        }
        MapExport export = new MapExport(flat, textures, omissions);
        String text = MapText.of(export.entities(headway.part(0, 0.5)), headway.part(0.5, 1));
        boolean latin1 = export.world.properties.has(Keys.ENCODING)
                && StandardCharsets.ISO_8859_1.newEncoder().canEncode(text);
        omissions.findings(Place.inFile(path)).forEach(findings);
        return text.getBytes(latin1 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
    }

    /** Adds the actors of its prefabs as its descendants. Unlike an {@link Expansion} this keeps their own parents. */
    private static Scene unpacked(Scene scene, Actor placer, SceneAssets assets, Omissions omissions) {
        Scene result = scene;
        for (int i = 0; i < placer.components().size(); i++) {
            if (!(placer.components().get(i) instanceof PlacedPrefab placed)) {
                continue;
            }
            Scene inner = assets.prefab(placed.prefab())
                    .map(file -> placed.over(file.scene()))
                    .orElse(null);
            if (inner == null) {
                omissions.add(Cause.PREFAB, placer);
                continue;
            }
            String way = placer.id() + "/" + i + "/";
            for (Actor actor : inner.actors()) {
                Actor member = Gathered.withOwnerRenamed(actor, id -> ActorId.of(way + id))
                        .withId(ActorId.of(way + actor.id()))
                        .withParent(inner.hierarchy()
                                .parent(actor.id())
                                .map(parent -> ActorId.of(way + parent.id()))
                                .orElse(placer.id()))
                        .withTransform(actor.transform().within(placer.transform()));
                result = unpacked(result.with(member), member, assets, omissions);
            }
        }
        return result;
    }

    private List<Entity> entities(Headway headway) {
        List<Actor> actors = scene.actors();
        hasStart = actors.stream()
                .anyMatch(actor -> Keys.classOf(Properties.of(actor)).equals(Keys.PLAYER_START));
        drafts.add(world);
        addWorlds(actors.stream()
                .filter(actor -> Keys.isWorld(Properties.of(actor)))
                .toList());
        actors.forEach(this::addEntitiesOf);
        if (!hasSun) {
            world.properties = MapLights.withoutSun(world.properties);
        }
        numberContainers();
        headway.forEach(actors, this::addBrushesOf);
        actors.stream().filter(this::stayedBehind).forEach(actor -> omissions.add(Cause.STAYED_BEHIND, actor));
        return drafts.stream().map(this::finished).toList();
    }

    private void addWorlds(List<Actor> worlds) {
        for (Actor actor : worlds) {
            if (byActor.isEmpty()) {
                world.properties = Properties.of(actor);
                checkText(actor, world.properties);
            } else {
                omissions.add(Cause.SECOND_WORLD, actor);
            }
            byActor.put(actor.id(), world);
        }
        world.properties = world.properties.with("mapversion", "220");
    }

    private void addEntitiesOf(Actor actor) {
        Properties own = new Properties(actor.componentsOf(Properties.class)
                .flatMap(each -> each.pairs().stream())
                .toList());
        if (own.has(Keys.SHELF) || own.has(Keys.GLOW) || Keys.isWorld(own)) {
            return;
        }
        // Each of these gives an entity, and the first takes the actor's properties unless they name another class.
        List<Properties> implied = new ArrayList<>();
        boolean lightIsOwn = MapLights.isLight(own);
        List<Light> lights = actor.componentsOf(Light.class).toList();
        if (lightIsOwn
                && !lights.isEmpty()
                && !lights.get(0).enabled()
                && MapLights.lightOf(own, space).enabled()) {
            omissions.add(Cause.DISABLED, actor);
            return;
        }
        lights.stream()
                .skip(lightIsOwn ? 1 : 0)
                .forEach(light -> entityOf(actor, light).ifPresent(implied::add));
        if (actor.has(Camera.class) && !own.has(Keys.CLASS)) {
            Properties view = Properties.EMPTY
                    .with(Keys.CLASS, hasStart ? "info_intermission" : Keys.PLAYER_START)
                    .with(Keys.ORIGIN, "");
            implied.add(MapEntities.current(actor, hasStart ? view.with("mangle", "0 0 0") : view, scene, space));
            hasStart = true;
        }
        boolean stated = !own.pairs().stream().allMatch(MapEntities::isPrivate);
        if (own.has(Keys.CLASS)) {
            add(actor, MapEntities.current(actor, own, scene, space));
        } else if (!implied.isEmpty()) {
            add(actor, merged(implied.remove(0), own));
        } else if (scene.hierarchy().isGroup(actor.id()) && !stated && !isInEntity(actor)) {
            add(
                    actor,
                    Properties.EMPTY
                            .with(Keys.CLASS, "func_group")
                            .with(Keys.TYPE, Keys.GROUP)
                            .with(Keys.NAME, actor.name()));
        } else if (stated) {
            boolean solid = actor.has(Brush.class)
                    || actor.has(Primitive.class)
                    || scene.hierarchy().isGroup(actor.id());
            add(actor, merged(Properties.EMPTY.with(Keys.CLASS, solid ? "func_group" : "info_null"), own));
        }
        implied.forEach(properties -> drafts.add(new Draft(actor, properties)));
    }

    /** A map's groups hold whole entities, so a group inside a door would take its brushes out of the door. */
    private boolean isInEntity(Actor group) {
        return scene.hierarchy().ancestors(group.id()).stream()
                .map(Properties::of)
                .filter(above -> above.has(Keys.CLASS))
                .findFirst()
                .filter(above -> Keys.classOf(above).matches("(func|trigger)_(?!group$).*"))
                .isPresent();
    }

    private boolean stayedBehind(Actor actor) {
        Properties own = Properties.of(actor);
        if (!own.has(Keys.PLACES)
                || scene.hierarchy().ancestors(actor.id()).stream()
                        .noneMatch(above -> Properties.of(above).has(Keys.SHELF))) {
            return false;
        }
        Optional<String> entity = own.get(Keys.OWNER);
        Optional<Actor> owner = entity.isPresent()
                ? scene.actor(ActorId.of(entity.get()))
                : Keys.containerOf(own).map(containers::get).map(group -> group.actor);
        // Ungrouping takes a group away and harms nothing.
        return owner.map(found -> Gathered.stayedBehind(actor, found)).orElse(entity.isPresent());
    }

    private static Properties merged(Properties first, Properties second) {
        return new Properties(Stream.concat(
                        first.pairs().stream().filter(pair -> !second.has(pair.key())), second.pairs().stream())
                .toList());
    }

    private void add(Actor actor, Properties properties) {
        checkText(actor, properties);
        Draft draft = new Draft(actor, properties);
        drafts.add(draft);
        byActor.put(actor.id(), draft);
    }

    private void checkText(Actor actor, Properties properties) {
        if (properties.pairs().stream().anyMatch(pair -> !MapText.writable(pair).equals(pair))) {
            omissions.add(Cause.TEXT, actor);
        }
    }

    /** The first sun goes into worldspawn. */
    private Optional<Properties> entityOf(Actor actor, Light light) {
        Heading heading = Heading.of(actor.transform());
        if (!light.enabled()) {
            omissions.add(Cause.DISABLED, actor);
            return Optional.empty();
        }
        if (light.kind() == Light.Kind.DIRECTIONAL && !hasSun) {
            hasSun = true;
            world.properties = MapLights.withSun(world.properties, light, heading);
            return Optional.empty();
        }
        Properties described = MapLights.describing(light, space);
        return Optional.of(MapEntities.placed(
                actor,
                MapLights.withSettingsOf(MapLights.following(described, light, heading, space), described),
                space));
    }

    /** Groups keep their numbers, but for a copy, which must not share one. */
    private void numberContainers() {
        List<Draft> unnumbered = new ArrayList<>();
        for (Draft draft : drafts) {
            if (Keys.isContainer(draft.properties)
                    && draft.properties
                            .get(Keys.ID)
                            .filter(id -> containers.putIfAbsent(id.strip(), draft) == null)
                            .isEmpty()) {
                unnumbered.add(draft);
            }
        }
        int next = 1;
        for (Draft draft : unnumbered) {
            while (containers.putIfAbsent(Integer.toString(next), draft) != null) {
                next++;
            }
            draft.properties = draft.properties.with(Keys.ID, Integer.toString(next));
        }
    }

    private void addBrushesOf(Actor actor) {
        for (Component component : actor.components()) {
            Optional<Brush> brush = component instanceof Primitive primitive
                    ? PrimitiveBrushes.of(primitive)
                    : Optional.ofNullable(component instanceof Brush own ? own : null);
            if (brush.isPresent()) {
                addBrush(actor, brush.get());
            } else if (component instanceof Surfaced && !(component instanceof PlacedPrefab)) {
                omissions.add(Cause.MESH, actor);
            }
        }
    }

    private void addBrush(Actor actor, Brush brush) {
        if (brush.solid().refusal() != null
                || Math.abs(actor.transform().matrix().determinant3x3()) < 1e-15) {
            omissions.add(Cause.NO_SOLID, actor);
            return;
        }
        if (brush.faces().stream()
                .map(Face::look)
                .anyMatch(
                        look -> !look.equals(Look.EMPTY) && textures.apply(look).equals(MapTexture.NONE))) {
            omissions.add(Cause.UNNAMED, actor);
        }
        ownerOf(actor).brushes.add(MapBrushes.toMap(brush, actor.transform(), space, textures));
    }

    /** The nearest entity upwards that can have brushes. A gathered brush knows the one that it came from. */
    private Draft ownerOf(Actor brush) {
        for (Actor actor : Stream.concat(Stream.of(brush), scene.hierarchy().ancestors(brush.id()).stream())
                .toList()) {
            Draft draft = Properties.of(actor).has(Keys.SHELF)
                    ? Properties.of(brush)
                            .get(Keys.OWNER)
                            .map(ActorId::of)
                            .map(byActor::get)
                            .orElse(world)
                    : byActor.get(actor.id());
            if (draft != null
                    && !MapLights.isLight(draft.properties)
                    && !Keys.classOf(draft.properties).matches("info_(player_.*|intermission)")) {
                return draft;
            }
        }
        return world;
    }

    private Entity finished(Draft draft) {
        Properties properties = draft.properties;
        Actor actor = draft.actor;
        if (actor != null) {
            properties = inContainer(actor, properties);
            if (draft.brushes.isEmpty() && !Keys.isContainer(properties) && !properties.has(Keys.ORIGIN)) {
                Properties placed = MapEntities.placed(actor, properties, space);
                properties = placed.equals(properties) ? placed : MapEntities.current(actor, placed, scene, space);
            }
        }
        return new Entity(
                new Properties(properties.pairs().stream()
                        .filter(pair -> !MapEntities.isPrivate(pair))
                        .toList()),
                draft.brushes);
    }

    /** Follows the outliner. A gathered entity stays in the group that it names, while there is one. */
    private Properties inContainer(Actor actor, Properties properties) {
        Draft stated = Keys.containerOf(properties).map(containers::get).orElse(null);
        Draft actual = null;
        for (Actor above : scene.hierarchy().ancestors(actor.id())) {
            Draft draft = Properties.of(above).has(Keys.SHELF) ? stated : byActor.get(above.id());
            if (actual == null && draft != null && Keys.isContainer(draft.properties)) {
                actual = draft;
            }
        }
        if (actual == null || Keys.isLayer(properties)) {
            return properties.without(Keys.GROUP).without(Keys.LAYER);
        }
        boolean layer = Keys.isLayer(actual.properties);
        return actual.equals(stated)
                ? properties
                : properties
                        .without(layer ? Keys.GROUP : Keys.LAYER)
                        .with(
                                layer ? Keys.LAYER : Keys.GROUP,
                                actual.properties.get(Keys.ID).orElseThrow());
    }
}
