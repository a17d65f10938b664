package patina.interchange.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.interchange.quake.Maps.box;
import static patina.interchange.quake.Maps.entity;
import static patina.interchange.quake.Maps.named;
import static patina.interchange.quake.Maps.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.edit.LevelDocument;
import patina.edit.Organiser;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Plane;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.Properties.Pair;
import patina.scene.Scene;
import patina.scene.Transform;

class MapExportTest {
    private static final List<String> PIECES =
            List.of("a", "é門", " ", "\"", "\\", "//", "{", "}", "\\n", "\t", "(", ";");

    private final Maps maps = new Maps();

    private static Vec3 vector(Random random, double reach) {
        return new Vec3(
                random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }

    private static String text(Random random) {
        return random.ints(random.nextInt(5), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    private static Brush brushOf(Actor actor) {
        return actor.componentsOf(Brush.class).findFirst().orElseThrow();
    }

    /** A box with corners cut off, under a turn and an uneven scale that may mirror it. */
    private static Actor randomBrush(Random random) {
        List<Plane> planes = new ArrayList<>(Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY).faces().stream()
                .map(Face::plane)
                .toList());
        for (int cut = random.nextInt(5); cut > 0; cut--) {
            planes.add(new Plane(vector(random, 1).normalized(), random.nextDouble(0.5, 1.9)));
        }
        List<Face> faces = new ArrayList<>();
        for (Plane plane : planes) {
            FaceUv uv = new FaceUv(vector(random, 2), vector(random, 2), random.nextDouble(), random.nextDouble());
            faces.add(new Face(
                    faces.size() + 1,
                    plane,
                    uv,
                    Maps.look(List.of("*a", "{b", "C/d", "e f", "//g", "[").get(random.nextInt(6)))));
        }
        Vec3 scale = vector(random, 1).plus(new Vec3(random.nextBoolean() ? 1.5 : -1.5, 1.5, 1.5));
        Transform transform = random.nextInt(4) == 0
                ? Transform.IDENTITY
                : new Transform(vector(random, 100), vector(random, 180), scale);
        Properties pairs = Properties.EMPTY.with("classname", "func_wall");
        for (int i = random.nextInt(4); i > 0; i--) {
            pairs = pairs.plus(new Pair(text(random).replace("\" ", "k"), text(random)));
        }
        return Actor.create("Solid", transform, new Brush(faces), pairs);
    }

    @Test
    void anyBrushComesBackWithItsPlanesUvsNamesAndProperties() throws Exception {
        Random random = new Random(220);
        for (int round = 0; round < 300; round++) {
            Actor before = randomBrush(random);

            Scene scene = maps.level(maps.exported(Scene.of(before)));

            assertThat(maps.findings).as("%s", Properties.of(before)).isEmpty();
            assertThat(Properties.of(named(scene, "func_wall"))).isEqualTo(Properties.of(before));
            Actor after = named(scene, "Brush 1");
            assertThat(brushOf(after).looks()).isEqualTo(brushOf(before).looks());
            for (int i = 0; i < brushOf(before).faces().size(); i++) {
                Face was = brushOf(before).faces().get(i);
                Face now = brushOf(after).faces().get(i);
                for (Vec3 corner : brushOf(before).solid().polygons().get(i)) {
                    Vec3 local = corner.transformedAsPoint(before.transform().matrix())
                            .minus(after.transform().translation());
                    assertThat(new Vec3(
                                            now.plane().heightOf(local),
                                            now.uv().u(local) - was.uv().u(corner),
                                            now.uv().v(local) - was.uv().v(corner))
                                    .length())
                            .isLessThan(1e-6);
                }
            }
        }
    }

    @Test
    void anUntouchedImportGoesOutAsItCameInWithToolBrushesInTheirEntities() throws Exception {
        MapFile map = maps.parse(entity(
                        "worldspawn",
                        "'_sunlight' '90' '_units_per_metre' '39.37'",
                        box("stone", "3 4 30 2 -1"),
                        box("clip"),
                        box("sky1"))
                + entity("func_group", "'_tb_type' '_tb_group' '_tb_name' 'Gate' '_tb_id' '7'", box("hint"))
                + entity("func_door", "'angle' '-1' 'a' '1' 'a' '2' '_tb_group' '7'", box("clip"), box("wood"))
                + entity("trigger_once", "'_tb_group' '7'", box("trigger"))
                + entity("light", "'origin' '1.50 2 40' '_surface' 'wood' '_color' '200 200 255' 'target' 'x'")
                + entity("info_player_start", "'origin' '1 2 3' 'angle' '-270' 'targetname' 'x'"));

        Maps.assertAlike(maps.exported(maps.level(map)), map);
        assertThat(maps.findings).isEmpty();
    }

    @Test
    void movedAndChangedEntitiesAreWrittenAsTheyAreNow() throws Exception {
        Scene scene = maps.level(world()
                + entity("light", "'origin' '0 0 0' 'light' '200' 'style' '1'")
                + entity("info_player_start", "'angle' '0' 'origin' '0 0 0'")
                + entity("func_group", "'_tb_type' '_tb_group' '_tb_name' 'Gate' '_tb_id' '1'"));
        Actor lamp = named(scene, "light");
        Light light = (Light) lamp.components().get(0);
        Actor gate = named(scene, "Gate");
        Actor copy = gate.withId(ActorId.random()).withName("Second gate");

        List<MapFile.Entity> entities = maps.exported(scene.with(copy)
                        .with(lamp.withTransform(Transform.at(new Vec3(1, 2, 3)))
                                .withParent(copy.id())
                                .withComponent(
                                        0,
                                        light.withIntensity(2 * light.intensity())
                                                .withColor(new LinearColor(1, 0, 0))))
                        .with(named(scene, "info_player_start")
                                .withTransform(new Transform(Vec3.Y, new Vec3(-10, 90, 0), Vec3.ONE))))
                .entities();

        assertThat(entities.stream()
                        .skip(1)
                        .map(each -> each.properties().pairs().stream()
                                .skip(1)
                                .map(pair -> pair.key() + "=" + pair.value())
                                .collect(Collectors.joining(", "))))
                .containsExactly(
                        "origin=32 -96 64, light=400, style=1, _color=1 0 0, _tb_group=2",
                        "angle=180, origin=0 0 10",
                        "_tb_type=_tb_group, _tb_name=Gate, _tb_id=1",
                        "_tb_type=_tb_group, _tb_name=Second gate, _tb_id=2");
    }

    @Test
    void aLevelThatWasNeverAMapKeepsItsLightsCameraAndGroups() throws Exception {
        Actor group = Actor.create("Props", Transform.IDENTITY);
        Transform down = new Transform(new Vec3(20, 3, 0), new Vec3(-60, 20, 0), Vec3.ONE);
        Scene level = Scene.of(
                group,
                Actor.create("Drum", Transform.IDENTITY, new Primitive(Shape.CYLINDER, Maps.look("tin")))
                        .withParent(group.id()),
                Actor.create("Ball", Transform.IDENTITY, new Primitive(Shape.SPHERE, Look.EMPTY)),
                Actor.create(
                        "Flat", new Transform(Vec3.ZERO, Vec3.ZERO, Vec3.X), new Primitive(Shape.CUBE, Look.EMPTY)),
                Actor.create("Sky", down, Light.of(Light.Kind.DIRECTIONAL)),
                Actor.create(
                        "Spot", down, Light.of(Light.Kind.SPOT).withRange(8).withIntensity(5)),
                Actor.create(
                        "View",
                        Transform.at(Vec3.ONE),
                        Camera.DEFAULT,
                        Properties.EMPTY.with("message", "two\nlines")));

        Scene back = maps.level(maps.exported(level));

        assertThat(back.actors())
                .extracting(Actor::name)
                .containsExactly("worldspawn", "Sun", "Props", "Brush 1", "light", "info_player_start");
        assertThat(named(back, "Brush 1").parent())
                .isEqualTo(named(back, "Props").id());
        assertThat(named(back, "Sun").components()).containsExactly(Light.of(Light.Kind.DIRECTIONAL));
        assertThat(named(back, "light").transform()).isEqualTo(down);
        assertThat((Light) named(back, "light").components().get(0))
                .extracting(Light::intensity, Light::range, Light::outerDegrees)
                .containsExactly(5.0, 8.0, 35.0);
        assertThat(named(back, "info_player_start").transform()).isEqualTo(Transform.at(Vec3.ONE));
        assertThat(Properties.of(named(back, "info_player_start")).get("message"))
                .contains("two\\nlines");
        assertThat(maps.findings)
                .extracting(finding -> finding.message().split("`", -1)[1])
                .containsExactly("Ball", "Flat", "View");
    }

    /** As the tools turn or mirror an actor that has no geometry. */
    private static Scene changed(Scene scene, String name, Matrix4d change) {
        Actor actor = named(scene, name);
        Transform now = Transform.nearestTo(change.mul(actor.transform().matrix()));
        return scene.with(actor.withTransform(new Transform(now.translation(), now.rotationDegrees(), Vec3.ONE)));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "func_door, 'angle' '30', left, 120",
                "func_door, 'angle' '30', mirror, 150",
                "func_door, 'angle' '90', mirror, 90",
                "func_door, 'angle' '-1', left, -1",
                "func_door, 'angle' '0', up, -1",
                "func_door, 'angle' '-1', up, 180",
                "func_button, 'wait' '1', left, 90",
                "func_wall, 'wait' '1', left,"
            })
    void theDirectionOfABrushEntityTurnsWithIt(String kind, String pairs, String change, String angle)
            throws Exception {
        Matrix4d matrix =
                switch (change) {
                    case "left" -> new Matrix4d().rotationY(Math.PI / 2);
                    case "up" -> new Matrix4d().rotationZ(Math.PI / 2);
                    default -> new Matrix4d().scaling(-1, 1, 1);
                };
        Scene scene = changed(maps.level(world() + entity(kind, pairs, box("wood"))), kind, matrix);

        Properties written = maps.exported(scene).entities().get(1).properties();

        assertThat(written.get("angle").orElse(null)).isEqualTo(angle);
        assertThat(written.has("angles")).isFalse();
    }

    @Test
    void aGatheredBrushStaysInItsEntityWhenBothArePasted() throws Exception {
        Scene scene = maps.level(world() + entity("func_wall", "", box("stone"), box("sky1")));
        LevelDocument other = LevelDocument.untitled(Scene.EMPTY);

        new Organiser(other).paste(scene);

        assertThat(maps.exported(other.scene()).entities())
                .extracting(each -> each.brushes().size())
                .containsExactly(0, 2);
        assertThat(maps.findings).isEmpty();
    }

    @Test
    void aGroupInsideADoorLeavesItsBrushesToTheDoor() throws Exception {
        Scene scene = maps.level(world() + entity("func_door", "", box("wood"), box("iron")));
        Actor handle = Actor.create("Handle", Transform.IDENTITY)
                .withParent(named(scene, "func_door").id());

        MapFile map =
                maps.exported(scene.with(handle).with(named(scene, "Brush 2").withParent(handle.id())));

        assertThat(map.entities()).extracting(each -> each.brushes().size()).containsExactly(0, 2);
    }

    @Test
    void gatheredBrushesThatStayBehindTheirEntityOrLayerAreNamed() throws Exception {
        Scene scene = maps.level(world()
                + entity("func_group", "'_tb_type' '_tb_layer' '_tb_name' 'Gate' '_tb_id' '7'", box("stone"))
                + entity("func_door", "", box("sky"), box("wood"), box("origin"))
                + entity("trigger_once", "'_tb_layer' '7'", box("trigger")));
        Scene moved = changed(scene, "func_door", new Matrix4d().translation(1, 0, 0));

        maps.exported(changed(moved, "sky 2", new Matrix4d().translation(1, 0, 0)));
        maps.exported(changed(scene, "sky 2", new Matrix4d().translation(1, 0, 0)));
        assertThat(maps.findings).isEmpty();

        maps.exported(moved);
        maps.exported(scene.without(named(scene, "func_door").id()));
        maps.exported(changed(scene, "Gate", new Matrix4d().rotationY(1)));
        assertThat(maps.findings)
                .extracting(finding -> finding.message().split("`", -1)[1])
                .containsExactly("sky 2", "sky 2", "trigger_once");
    }

    @ParameterizedTest
    @CsvSource({"CUBE", "PLANE"})
    void aPrimitiveHasTheUvsOfItsMesh(Shape shape) {
        Brush brush = PrimitiveBrushes.of(new Primitive(shape, Look.EMPTY)).orElseThrow();
        Mesh mesh = shape.mesh();
        float[] uvs = mesh.attribute(Mesh.Attribute.UV0);

        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vec3 normal = Vec3.at(mesh.normals(), vertex);
            Vec3 point = Vec3.at(mesh.positions(), vertex);
            Face face = brush.faces().stream()
                    .filter(each -> each.plane().normal().equals(normal))
                    .findFirst()
                    .orElseThrow();
            assertThat(new Vec3(
                            face.plane().heightOf(point),
                            face.uv().u(point),
                            face.uv().v(point)))
                    .isEqualTo(new Vec3(0, uvs[2 * vertex], uvs[2 * vertex + 1]));
        }
    }
}
