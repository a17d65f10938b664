package patina.interchange.quake;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Headway;
import patina.geometry.Aabb;
import patina.geometry.ConvexSolid;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile.Entity;
import patina.interchange.quake.MapFile.Solid;
import patina.material.LinearColor;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.Hierarchy;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.Transform;

/** Makes a level of a map: an actor for each entity, with its brushes as children. Equal maps give equal levels. */
public final class MapLevel {
    private static final int MOST_FINDINGS = 200;

    private final MapFile map;
    private final MapSpace space;
    private final Function<String, Paint> paints;
    private final Consumer<Finding> findings;
    private final Map<ActorId, Actor> actors = new LinkedHashMap<>();
    private final List<Rooms.Wall> walls = new ArrayList<>();
    private final Map<String, List<Glows.Patch>> glowing = new HashMap<>();
    /** By name, in the order of their first faces. */
    private final Map<String, Texture> textures = new LinkedHashMap<>();

    private final Map<String, ActorId> containers = new HashMap<>();
    private final Map<String, Vec3> targets = new HashMap<>();
    private final Set<Shelf> shelves = EnumSet.noneOf(Shelf.class);
    private final Headway headway;
    private final Headway cutting;
    private final long written;
    private int brushes;
    private int refused;

    /** What the project has for one texture name. {@code average} is the colour of its image. */
    public record Paint(Look look, MapTexture texture, LinearColor average) {
        public static final Paint NONE = new Paint(Look.EMPTY, MapTexture.NONE, new LinearColor(0.5, 0.5, 0.5));
    }

    /** What a texture's name says, worked out once for all of its faces. */
    private static final class Texture {
        final Paint paint;
        final boolean tool;
        final boolean sky;
        final boolean stopsLight;
        /** Null unless it glows. */
        final @Nullable List<Glows.Patch> patches;

        int faces;

        Texture(String name, Paint paint, @Nullable List<Glows.Patch> patches) {
            this.paint = paint;
            this.tool = TextureNames.isTool(name);
            this.sky = TextureNames.isSky(name);
            this.stopsLight = !TextureNames.isLiquid(name) && !TextureNames.isCutout(name);
            this.patches = patches;
        }
    }

    /** The hidden groups. Sky brushes would keep out the level's sky and its sun. */
    private enum Shelf {
        TOOLS(ToolBrushes.GROUP_NAME),
        SKY("Sky brushes");

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // A record of one number.
        private final ActorId id;

        Shelf(String label) {
            this.label = label;
            this.id = ActorId.of(label);
        }

        static Optional<Shelf> of(List<Texture> sides) {
            Shelf shelf = TOOLS;
            for (Texture side : sides) {
                if (!side.tool && !side.sky) {
                    return Optional.empty();
                }
                shelf = side.tool ? shelf : SKY;
            }
            return Optional.of(shelf);
        }

        ActorId id() {
            return id;
        }
    }

    private MapLevel(
            MapFile map, MapSpace space, Function<String, Paint> paints, Consumer<Finding> findings, Headway headway) {
        this.headway = headway;
        this.cutting = headway.part(0, 0.7);
        this.written = map.entities().stream()
                .mapToLong(entity -> entity.brushes().size())
                .sum();
        this.map = map;
        this.space = space;
        this.paints = paints;
        this.findings = findings;
    }

    /** A brush that is no solid is reported and left out. */
    public static Scene of(
            MapFile map, MapSpace space, Function<String, Paint> paints, Consumer<Finding> findings, Headway headway) {
        return new MapLevel(map, space, paints, findings, headway).build();
    }

    private Scene build() {
        map.glowingTextures().forEach(texture -> glowing.put(texture, new ArrayList<>()));
        addWorld();
        boolean worldSeen = false;
        for (int i = 0; i < map.entities().size(); i++) {
            Entity entity = map.entities().get(i);
            if (Keys.isWorld(entity.properties()) && !worldSeen) {
                worldSeen = true;
                brushActors(entity, MapSpace.WORLD_ID).forEach(this::add);
            } else {
                addEntity(entity, ActorId.of("entity " + i));
            }
        }
        headway.part(0.7, 0.8).forEach(List.copyOf(actors.values()), this::putInContainer);
        for (Shelf shelf : Shelf.values()) {
            if (actors.values().stream().map(Actor::parent).anyMatch(shelf.id()::equals)) {
                shelves.add(shelf);
            }
        }
        List.copyOf(actors.values()).forEach(this::notePlaces);
        finishLights();
        headway.reach(9, 10);
        List<Actor> all = new ArrayList<>();
        for (Shelf shelf : shelves) {
            all.add(new Actor(
                            shelf.id(),
                            shelf.label,
                            Transform.IDENTITY,
                            List.of(Properties.EMPTY.with(Keys.SHELF, "1")))
                    .withHidden(true));
        }
        all.addAll(actors.values());
        boolean lit = actors.values().stream().anyMatch(actor -> actor.has(Light.class));
        Map<Paint, Integer> faces = new LinkedHashMap<>();
        textures.values().forEach(texture -> faces.merge(texture.paint, texture.faces, Integer::sum));
        return Scene.of(all).withEnvironment(Atmosphere.of(map.world(), faces, lit));
    }

    private void add(Actor actor) {
        actors.put(actor.id(), actor);
    }

    private void addWorld() {
        Properties world = Keys.isWorld(map.world()) ? map.world() : Properties.EMPTY.with(Keys.CLASS, Keys.WORLD);
        world = MapSpace.of(world).equals(space) ? world : world.with(Keys.SCALE, space.label());
        world = map.latin1() ? world.with(Keys.ENCODING, StandardCharsets.ISO_8859_1.name()) : world;
        add(new Actor(MapSpace.WORLD_ID, Keys.WORLD, Transform.IDENTITY, List.of(world)));
        Transform turned = new Transform(Vec3.ZERO, MapLights.sunHeading(world).rotationDegrees(), Vec3.ONE);
        MapLights.sunOf(world).ifPresent(sun -> add(new Actor(MapEntities.SUN_ID, "Sun", turned, List.of(sun))));
    }

    private void addEntity(Entity entity, ActorId id) {
        Properties properties = entity.properties();
        String name = MapEntities.nameOf(properties);
        Optional<Vec3> origin = Keys.vector(properties, Keys.ORIGIN);
        properties.get("targetname").ifPresent(target -> origin.ifPresent(at -> targets.putIfAbsent(target, at)));
        if (Keys.isContainer(properties)) {
            properties.get(Keys.ID).ifPresent(number -> containers.putIfAbsent(number.strip(), id));
        } else if (entity.brushes().isEmpty()) {
            add(MapEntities.pointActor(id, name, properties, space));
            return;
        }
        List<Actor> own = brushActors(entity, id);
        Aabb spread = own.stream()
                .map(brush -> brush.transform().translation())
                .reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
        Vec3 place = properties.has(Keys.ORIGIN) ? space.levelPoint(origin.orElse(Vec3.ZERO)) : spread.centre();
        Actor actor = MapEntities.solidActor(id, name, properties, place)
                .withHidden(MapEntities.isMarked(properties, Keys.HIDDEN))
                .withLocked(MapEntities.isMarked(properties, Keys.LOCKED));
        boolean allTools = !own.isEmpty()
                && own.stream().allMatch(brush -> Shelf.TOOLS.id().equals(brush.parent()));
        if (allTools && !Keys.isContainer(properties)) {
            // A trigger stays in one piece.
            add(properties.has(Keys.GROUP) ? ToolBrushes.hiddenInPlace(actor) : actor.withParent(Shelf.TOOLS.id()));
            own.forEach(brush -> add(unshelved(brush, id)));
        } else {
            add(actor);
            for (Actor brush : own) {
                // An entity or a group is moved and copied as a whole, where a layer only sorts things.
                boolean follows = Shelf.TOOLS.id().equals(brush.parent()) && !Keys.isLayer(properties);
                add(follows ? ToolBrushes.hiddenInPlace(unshelved(brush, id)) : brush);
            }
        }
    }

    private static Actor unshelved(Actor brush, ActorId parent) {
        return brush.withParent(parent).withComponents(brush.components().subList(0, 1));
    }

    private List<Actor> brushActors(Entity entity, ActorId owner) {
        List<Actor> made = new ArrayList<>();
        for (int i = 0; i < entity.brushes().size(); i++) {
            cutting.reach(brushes + refused, written);
            Solid solid = entity.brushes().get(i);
            ConvexSolid shape = MapBrushes.solidOf(solid, space);
            if (shape.refusal() == null) {
                made.add(brushActor(solid, shape, ActorId.of(owner + " brush " + i), owner));
            } else if (++refused <= MOST_FINDINGS) {
                findings.accept(Finding.error(
                        Code.INVALID_BRUSH,
                        map.source().placeOf(solid.span()),
                        "This brush was left out, because " + shape.refusal() + ". Correct its faces and import again."
                                + (refused == MOST_FINDINGS ? " Further bad brushes are not listed." : "")));
            }
        }
        return made;
    }

    private Actor brushActor(Solid solid, ConvexSolid shape, ActorId id, ActorId owner) {
        Vec3 centre =
                Numbers.rounded(Numbers.rounded(space.mapPoint(shape.bounds().centre()), 4), 0);
        Vec3 translation = space.levelPoint(centre);
        Brush brush = MapBrushes.toLevel(solid, centre, space, name -> texture(name).paint);
        List<Texture> sides =
                solid.sides().stream().map(side -> texture(side.texture())).toList();
        Optional<Shelf> shelf = Shelf.of(sides);

        for (int i = 0; i < sides.size(); i++) {
            sides.get(i).faces++;
            List<Glows.Patch> patches = sides.get(i).patches;
            if (patches != null && !shape.polygons().get(i).isEmpty()) {
                patches.add(new Glows.Patch(
                        shape.polygons().get(i), brush.faces().get(i).plane().normal()));
            }
        }
        if (shelf.isEmpty() && sides.stream().allMatch(side -> side.stopsLight)) {
            walls.add(new Rooms.Wall(
                    brush.faces().stream()
                            .map(Face::plane)
                            .map(plane -> new Plane(
                                    plane.normal(),
                                    plane.distance() + plane.normal().dot(translation)))
                            .toList(),
                    shape.bounds()));
        }
        List<Component> components = shelf.isEmpty() || owner.equals(MapSpace.WORLD_ID)
                ? List.of(brush)
                : List.of(brush, Properties.EMPTY.with(Keys.OWNER, owner.toString()));
        String kind = shelf.isEmpty()
                ? "Brush"
                : AssetPaths.fileName(solid.sides().get(0).texture());
        return new Actor(id, kind + " " + ++brushes, Transform.at(translation), components)
                .withParent(shelf.map(Shelf::id).orElse(owner));
    }

    private Texture texture(String name) {
        return textures.computeIfAbsent(
                name, first -> new Texture(name, paints.apply(name), glowing.get(TextureNames.folded(name))));
    }

    /** Groups may name each other in a ring, or nest deeper than a level can. Those stay at the top. */
    private void putInContainer(Actor actor) {
        ActorId container = containerOf(actor);
        ActorId above = container;
        for (int depth = 0; above != null && depth < Hierarchy.MAX_DEPTH - 2; depth++) {
            above = containerOf(Objects.requireNonNull(actors.get(above)));
        }
        if (container != null
                && above == null
                && actor.parent() == null
                && !actor.id().equals(MapSpace.WORLD_ID)) {
            add(actor.withParent(container));
        }
    }

    private void notePlaces(Actor actor) {
        if (shelves.stream().anyMatch(shelf -> shelf.id().equals(actor.parent()))) {
            Properties.of(actor)
                    .get(Keys.OWNER)
                    .map(ActorId::of)
                    .or(() -> Optional.ofNullable(containerOf(actor)))
                    .map(actors::get)
                    .ifPresent(owner -> add(Gathered.withPlaces(actor, owner)));
        }
    }

    private @Nullable ActorId containerOf(Actor actor) {
        return Keys.containerOf(Properties.of(actor)).map(containers::get).orElse(null);
    }

    /** Once every wall and target is known. */
    private void finishLights() {
        List<Actor> lights = actors.values().stream()
                .filter(actor -> actor.has(Light.class) && MapLights.isLight(Properties.of(actor)))
                .toList();
        Rooms rooms = new Rooms(lights.isEmpty() ? List.of() : walls, space);
        headway.part(0.8, 0.9).forEach(lights, actor -> {
            Properties entity = Properties.of(actor);
            Vec3 position = actor.transform().translation();
            Properties aimed = entity.get("target")
                    .map(targets::get)
                    .map(target -> entity.with(
                            Keys.AIM,
                            Heading.along(target.minus(space.mapPoint(position)))
                                    .forLight()))
                    .orElse(entity);
            add(MapEntities.pointActor(actor.id(), actor.name(), rooms.measured(aimed, position), space)
                    .withParent(actor.parent()));
            MapLights.surfaceOf(entity)
                    .map(glowing::get)
                    .ifPresent(patches -> Glows.of(actor, patches, rooms, space).forEach(this::add));
        });
    }
}
