package patina.scene.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;
import patina.asset.AssetRef;
import patina.asset.Decoder;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Spelling;
import patina.geometry.Plane;
import patina.geometry.Shape;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.ron.RonValue;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.PlacedPrefab;
import patina.scene.Primitive;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Terrain;
import patina.scene.Transform;
import patina.scene.UnknownComponent;

/** Reads actors. What it cannot understand becomes a finding and a default or an {@link UnknownComponent}. */
final class ActorDecoder {
    private static final List<String> COMPONENTS = List.of(
            "Primitive",
            "Brush",
            "Terrain",
            "StaticRenderer",
            "SkinnedRenderer",
            "PlacedPrefab",
            "DirectionalLight",
            "PointLight",
            "SpotLight",
            "Camera",
            "Properties");

    static final double SHORTEST_NORMAL = 1e-9;

    private final Reading in;
    private final Map<String, AssetRef> materialTable;
    /** Thousands of faces share a few looks. */
    private final Map<Look, Look> looks = new HashMap<>();

    private final Set<ActorId> takenIds = new HashSet<>();
    private final Map<String, Integer> derivedPerName = new HashMap<>();

    /** {@code idStored} is false when the actor's id is only derived from its name. The actor has no parent yet. */
    record Decoded(Actor actor, boolean idStored, @Nullable WrittenParent parent) {}

    ActorDecoder(Reading in, Map<String, AssetRef> materialTable) {
        this.in = in;
        this.materialTable = materialTable;
    }

    Decoded actor(RonValue value) throws FindingException {
        Fields fields = in.fields(value, "name", "id", "parent", "hidden", "locked", "transform", "components");
        String name = fields.get("name", in::text, "Actor");
        Optional<ActorId> stored = fields.find("id", this::storedId);
        List<Component> components = fields.get("components", in.listOf(this::componentOrText), List.of());
        Transform transform = fields.get("transform", this::transform, Transform.IDENTITY);
        return new Decoded(
                new Actor(
                        stored.orElseGet(() -> derivedId(name)),
                        name,
                        transform,
                        components,
                        null,
                        fields.get("hidden", in::flag, false),
                        fields.get("locked", in::flag, false)),
                stored.isPresent(),
                fields.find("parent", text -> new WrittenParent(in.text(text), text.span()))
                        .orElse(null));
    }

    /** Keeps later actors off the id of one that was not decoded here. */
    void reserve(ActorId id) {
        takenIds.add(id);
    }

    boolean isTaken(ActorId id) {
        return takenIds.contains(id);
    }

    private ActorId storedId(RonValue value) throws FindingException {
        ActorId id = ActorId.of(in.text(value));
        if (!takenIds.add(id)) {
            throw new FindingException(Finding.warning(
                    Code.DUPLICATE_ID,
                    in.placeOf(value),
                    "An earlier actor has this id too. Remove this `id` field, or change the actor in the"
                            + " editor and save."));
        }
        return id;
    }

    private ActorId derivedId(String name) {
        ActorId id;
        do {
            id = ActorId.of("actor:" + name + "#" + derivedPerName.merge(name, 1, Integer::sum));
        } while (!takenIds.add(id));
        return id;
    }

    private Transform transform(RonValue value) throws FindingException {
        Fields fields = in.fields(value, "translation", "rotation_degrees", "scale");
        return new Transform(
                fields.get("translation", in::vec3, Vec3.ZERO),
                fields.get("rotation_degrees", in::vec3, Vec3.ZERO),
                fields.get("scale", in::vec3, Vec3.ONE));
    }

    private Component componentOrText(RonValue value) {
        return in.attempt(value, this::component)
                .orElseGet(() -> new UnknownComponent(
                        Reading.nameOf(value),
                        in.source()
                                .text()
                                .substring(value.span().start(), value.span().end())));
    }

    private Component component(RonValue value) throws FindingException {
        String typed = Reading.nameOf(value);
        return switch (COMPONENTS.stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElse("")) {
            case "Primitive" -> primitive(in.fields(value, "shape", "material", "texture"));
            case "Terrain" ->
                terrain(in.fields(
                        value, "heightmap", "width", "depth", "height", "resolution", "tile", "material", "texture"));
            case "Brush" -> brush(value);
            case "StaticRenderer" -> staticRenderer(in.fields(value, "model", "slots", "removed"));
            case "PlacedPrefab" -> placedPrefab(in.fields(value, "prefab", "overrides"));
            case "SkinnedRenderer" -> skinnedRenderer(in.fields(value, "model", "clip", "slots"));
            case "DirectionalLight" ->
                light(Light.Kind.DIRECTIONAL, in.fields(value, "color", "intensity", "shadows", "enabled"));
            case "PointLight" ->
                light(Light.Kind.POINT, in.fields(value, "color", "intensity", "range", "shadows", "enabled"));
            case "SpotLight" -> spotLight(value);
            case "Properties" -> PropertiesCodec.decode(in, value);
            case "Camera" ->
                new Camera(in.fields(value, "fov_y_degrees")
                        .get("fov_y_degrees", in.numberIn(0.1, 179), Camera.DEFAULT.fovYDegrees()));
            default ->
                throw new FindingException(Finding.warning(
                        Code.UNSUPPORTED_CONTENT,
                        in.placeOf(value),
                        "The component `" + typed + "` is unknown, so it is kept but has no effect. "
                                + Spelling.hint(typed, COMPONENTS)));
        };
    }

    private Primitive primitive(Fields fields) {
        return new Primitive(fields.get("shape", in.constant(Shape.class), Shape.CUBE), look(fields));
    }

    private Terrain terrain(Fields fields) throws FindingException {
        Terrain usual = Terrain.of(fields.require("heightmap", in::reference), look(fields));
        Decoder<Double> length = in.numberIn(Terrain.MIN_LENGTH, Terrain.MAX_LENGTH);
        return new Terrain(
                usual.heightmap(),
                fields.get("width", length, usual.width()),
                fields.get("depth", length, usual.depth()),
                fields.get("height", in.numberIn(0, Terrain.MAX_LENGTH), usual.height()),
                fields.get("resolution", this::resolution, usual.resolution()),
                fields.get("tile", length, usual.tile()),
                usual.look());
    }

    private int resolution(RonValue value) throws FindingException {
        in.numberIn(1, Terrain.MAX_RESOLUTION).decode(value);
        return in.integer(value);
    }

    private StaticRenderer staticRenderer(Fields fields) throws FindingException {
        return new StaticRenderer(
                fields.require("model", in::reference),
                slots(fields),
                TreePSet.from(fields.get("removed", in.listOf(in::text), List.<String>of())));
    }

    private PlacedPrefab placedPrefab(Fields fields) throws FindingException {
        Map<String, Look> overrides =
                fields.get("overrides", in.mapOf(value -> look(in.fields(value, "material", "texture"))), Map.of());
        return new PlacedPrefab(fields.require("prefab", in::reference), TreePMap.from(overrides));
    }

    private SkinnedRenderer skinnedRenderer(Fields fields) throws FindingException {
        return new SkinnedRenderer(
                fields.require("model", in::reference),
                slots(fields),
                fields.find("clip", in::text).orElse(null));
    }

    private PSortedMap<String, MaterialSource> slots(Fields fields) {
        return TreePMap.from(fields.get("slots", in.mapOf(this::material), Map.of()));
    }

    private Look look(Fields fields) {
        Look look = new Look(
                fields.find("material", this::material).orElse(null),
                fields.find("texture", in::reference).orElse(null));
        return looks.computeIfAbsent(look, Function.identity());
    }

    private MaterialSource material(RonValue value) throws FindingException {
        if (MaterialCodec.holdsMaterial(value)) {
            MaterialDefinition inline = MaterialCodec.decode(in, value);
            in.mentions().endPart(inline, MaterialCodec.namesIn(inline));
            return inline;
        }
        AssetRef listed = value instanceof RonValue.Str key ? materialTable.get(key.value()) : null;
        return new MaterialRef(listed != null ? listed : in.reference(value));
    }

    private Brush brush(RonValue value) throws FindingException {
        List<Fields> written = in.fields(value, "faces")
                .require(
                        "faces",
                        in.listOf(each -> in.fields(
                                each, "normal", "distance", "id", "u", "v", "offset", "material", "texture")));
        Set<Integer> taken = new HashSet<>();
        List<Optional<Integer>> storedIds = written.stream()
                .map(fields -> fields.find("id", each -> faceId(each, taken)))
                .toList();
        List<Face> faces = new ArrayList<>();
        PrimitiveIterator.OfInt freeIds = IntStream.iterate(1, id -> id + 1)
                .filter(id -> !taken.contains(id))
                .iterator();
        for (int i = 0; i < written.size(); i++) {
            faces.add(face(storedIds.get(i).orElseGet(freeIds::nextInt), written.get(i)));
        }
        Brush brush = new Brush(faces);
        if (brush.solid().refusal() != null) {
            in.report(Finding.error(
                    Code.INVALID_BRUSH,
                    in.placeOf(value),
                    "This brush is not drawn, because " + brush.solid().refusal()
                            + ". Correct its faces or remove it."));
        }
        return brush;
    }

    private int faceId(RonValue value, Set<Integer> taken) throws FindingException {
        int id = in.integer(value);
        if (!taken.add(id)) {
            throw new FindingException(Finding.warning(
                    Code.DUPLICATE_ID,
                    in.placeOf(value),
                    "Another face of this brush has this id too. Give it a number of its own."));
        }
        return id;
    }

    private Face face(int id, Fields fields) throws FindingException {
        Vec3 normal = fields.require("normal", this::direction);
        double distance = fields.require("distance", in::number);
        Plane plane = new ShortPlane(normal, distance).plane();
        FaceUv projected = FaceUv.projectedOn(plane.normal());
        double[] offset = fields.get("offset", each -> in.numbers(each, 2, 2), new double[2]);
        FaceUv uv = new FaceUv(
                fields.get("u", in::vec3, projected.uAxis()),
                fields.get("v", in::vec3, projected.vAxis()),
                offset[0],
                offset[1]);
        return new Face(id, plane, uv, look(fields));
    }

    private Vec3 direction(RonValue value) throws FindingException {
        Vec3 direction = in.vec3(value);
        if (direction.length() < SHORTEST_NORMAL) {
            throw in.invalid(
                    value,
                    "A face's normal cannot be zero. Write the direction that it faces, such as (0.0, 1.0, 0.0).");
        }
        return direction;
    }

    private Light spotLight(RonValue value) throws FindingException {
        Light light = light(
                Light.Kind.SPOT,
                in.fields(
                        value, "color", "intensity", "range", "inner_degrees", "outer_degrees", "shadows", "enabled"));
        if (light.innerDegrees() > light.outerDegrees()) {
            in.warn(
                    value,
                    "The inner angle (" + light.innerDegrees() + ") is wider than the outer (" + light.outerDegrees()
                            + "), so the light has a hard edge. Write an `inner_degrees` of at most `outer_degrees`.");
        }
        return light;
    }

    private Light light(Light.Kind kind, Fields fields) {
        Light usual = Light.of(kind);
        return new Light(
                kind,
                fields.get("enabled", in::flag, usual.enabled()),
                fields.get("color", value -> EnvironmentCodec.color(in, value), usual.color()),
                fields.get("intensity", in.numberIn(0, Double.MAX_VALUE), usual.intensity()),
                fields.get("range", in.numberIn(0.01, Double.MAX_VALUE), usual.range()),
                fields.get("inner_degrees", in.numberIn(0, 90), usual.innerDegrees()),
                fields.get("outer_degrees", in.numberIn(0, 90), usual.outerDegrees()),
                fields.get("shadows", in::flag, usual.shadows()));
    }
}
