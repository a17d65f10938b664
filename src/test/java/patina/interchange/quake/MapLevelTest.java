package patina.interchange.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.interchange.quake.Maps.box;
import static patina.interchange.quake.Maps.entity;
import static patina.interchange.quake.Maps.named;
import static patina.interchange.quake.Maps.world;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.FaceUv;
import patina.scene.Hierarchy;
import patina.scene.Light;
import patina.scene.Scene;

class MapLevelTest {
    private final Maps maps = new Maps();

    private static void assertNear(Vec3 actual, double x, double y, double z) {
        assertThat(actual.minus(new Vec3(x, y, z)).length()).as("%s", actual).isLessThan(1e-6);
    }

    private static Vec3 forward(Actor actor) {
        return Camera.DEFAULT.viewFrom(actor.transform()).forward();
    }

    @Test
    void zUpBecomesYUpWithoutMirroringAtThirtyTwoUnitsToTheMetre() throws Exception {
        Actor actor = named(maps.level(world(box("a"))), "Brush 1");

        Aabb bounds = actor.componentsOf(Brush.class)
                .findFirst()
                .orElseThrow()
                .solid()
                .bounds()
                .transformed(actor.transform().matrix());
        assertNear(bounds.min(), 0, 0, -1);
        assertNear(bounds.max(), 2, 0.5, 0);
    }

    /** The texels at the map's point (48, 8, 4), which is (1.5, 0.125, -0.25) in the level. */
    @ParameterizedTest
    @CsvSource({
        // A floor has (x, -y), a wall across X has (y, -z), and one across Y has (x, -z).
        "4, 0 0 0 1 1, 48, -8",
        "3, 0 0 0 1 1, 48, -8",
        "1, 0 0 0 1 1, 8, -4",
        "5, 0 0 0 1 1, 48, -4",
        // 48 / 2 + 10 and -8 / -0.5 + 3: the offset is not scaled.
        "4, 10 3 0 2 -0.5, 34, 19",
        // A quarter turn gives a floor (y, x), and a wall across X (z, y).
        "4, 0 0 90 1 1, 8, 48",
        "6, 0 0 90 1 1, 4, 8",
        // 48 cos 30 + 4 sin 30 and (48 sin 30 - 4 cos 30) / 2: the turn comes before the scale.
        "2, 0 0 30 1 2, 43.5692194, 10.2679492",
        "4, 0 0 0 0 0, 48, -8",
        // (0.6 * 48 + 0.8 * 8) / 0.5 + 5 and -2 * 4 / 4 - 7: the angle plays no part.
        "4, [ 0.6 0.8 0 5 ] [ 0 0 -2 -7 ] 45 0.5 4, 75.4, -9"
    })
    void uvsAreTexelsOverTheSizeOfTheImage(int faceId, String alignment, double s, double t) throws Exception {
        Actor actor = named(maps.level(world(box("a", alignment))), "Brush 1");

        FaceUv uv = actor.componentsOf(Brush.class)
                .findFirst()
                .orElseThrow()
                .faces()
                .get(faceId - 1)
                .uv();
        Vec3 local = new Vec3(1.5, 0.125, -0.25).minus(actor.transform().translation());
        assertThat(uv.u(local)).isCloseTo(s / 128, within(1e-8));
        assertThat(uv.v(local)).isCloseTo(t / 32, within(1e-8));
    }

    @Test
    void aFaceAtFortyFiveDegreesTakesTheFloorsAxesOrElseThoseOfX() throws Exception {
        List<MapFile.Side> sides = maps.parse(world(
                        "{\n( 0 0 0 ) ( 0 1 0 ) ( 1 0 1 ) a 0 0 0 1 1\n( 0 0 0 ) ( 0 0 1 ) ( 1 1 0 ) a 0 0 0 1 1\n}\n"))
                .entities()
                .get(0)
                .brushes()
                .get(0)
                .sides();

        assertNear(sides.get(0).t().perUnit(), 0, -1, 0);
        assertNear(sides.get(1).s().perUnit(), 0, 1, 0);
    }

    @Test
    void thePlayerStartIsACameraAtEyeHeight() throws Exception {
        Actor start = named(
                maps.level(world() + entity("info_player_start", "'origin' '64 96 10' 'angle' '90'")),
                "info_player_start");

        assertThat(start.has(Camera.class)).isTrue();
        assertNear(start.transform().translation(), 2, 1, -3);
        assertNear(forward(start), 0, 0, -1);
    }

    @Test
    void lightsHaveTheirKindColourReachAndAim() throws Exception {
        Scene scene = maps.level(entity("worldspawn", "'_sunlight' '240' '_sun_mangle' '0 -30 0'")
                + entity("light_torch", "'origin' '0 0 0' 'light' '320' 'wait' '2' '_color' '255 0 127.5'")
                + entity("light", "'origin' '0 0 64' 'target' 'spot'")
                + entity("light_fluoro", "'origin' '0 0 64' 'mangle' '0 -90 0' 'light' '-50'")
                + entity("info_null", "'targetname' 'spot' 'origin' '0 64 64'"));
        Function<String, Light> light =
                name -> named(scene, name).componentsOf(Light.class).findFirst().orElseThrow();

        assertThat(light.apply("light_torch").range()).isEqualTo(5);
        assertThat(light.apply("light_torch").color()).isEqualTo(new LinearColor(1, 0, 0.214));
        assertThat(light.apply("light").kind()).isEqualTo(Light.Kind.SPOT);
        assertNear(forward(named(scene, "light")), 0, 0, -1);
        assertNear(forward(named(scene, "light_fluoro")), 0, -1, 0);
        assertThat(light.apply("light_fluoro").enabled()).isFalse();
        assertThat(light.apply("Sun").intensity()).isCloseTo(Math.PI, within(1e-3));
        assertNear(forward(named(scene, "Sun")), Math.sqrt(0.75), -0.5, 0);
    }

    @Test
    void aLightEndsNearTheWallThatWouldStopIt() throws Exception {
        String lamp = entity("light", "'origin' '32 16 32' 'light' '640' 'mangle' '0 -90 0'");
        ToDoubleFunction<Scene> range = scene -> named(scene, "light")
                .componentsOf(Light.class)
                .findFirst()
                .orElseThrow()
                .range();

        assertThat(range.applyAsDouble(maps.level(world(box("floor")) + lamp))).isBetween(0.5, 1.0);
        assertThat(range.applyAsDouble(maps.level(world(box("clip")) + lamp))).isEqualTo(20);
    }

    @Test
    void aGlowingTextureIsLitFromInFrontOfItsLargestFaces() throws Exception {
        Scene scene = maps.level(world(box("*slime")) + entity("light", "'origin' '900 0 0' '_surface' '*SLIME'"));

        assertThat(scene.actors().stream()
                        .filter(actor -> actor.componentsOf(Light.class).anyMatch(Light::enabled)))
                .singleElement()
                .satisfies(glow -> assertNear(glow.transform().translation(), 1, 44.0 / 32, -0.5));
    }

    @Test
    void groupsNestAndToolBrushesAreHiddenInWhatTheyMoveWithOrElseInOneGroup() throws Exception {
        Scene scene = maps.level(world(box("stone"), box("CLIP"), box("sky1"))
                + entity("func_door", "'_tb_group' '2'", box("wood"), box("common/skip"))
                + entity("trigger_once", "'_tb_group' '2'", box("trigger"))
                + entity("trigger_push", "'_tb_layer' '1'", box("trigger"))
                + entity("func_group", "'_tb_type' '_tb_group' '_tb_name' 'Gate' '_tb_id' '2' '_tb_layer' '1'")
                + entity("func_group", "'_tb_type' '_tb_layer' '_tb_name' 'Yard' '_tb_id' '1' '_tb_layer_locked' '1'")
                + entity("func_group", "'_tb_type' '_tb_group' '_tb_name' 'Ring' '_tb_id' '3' '_tb_group' '3'"));
        Hierarchy hierarchy = scene.hierarchy();

        assertThat(hierarchy.ancestors(named(scene, "Brush 4").id()))
                .extracting(Actor::name)
                .containsExactly("func_door", "Gate", "Yard");
        assertThat(named(scene, "Yard").locked()).isTrue();
        assertThat(named(scene, "Ring").parent()).isNull();
        assertThat(scene.actors().stream().filter(Actor::hidden))
                .extracting(Actor::name)
                .containsExactly("Tool brushes", "Sky brushes", "skip 5", "trigger_once");
        assertThat(named(scene, "skip 5").parent())
                .isEqualTo(named(scene, "func_door").id());
        assertThat(named(scene, "trigger_once").parent())
                .isEqualTo(named(scene, "Gate").id());
        assertThat(scene.actors().stream().filter(ToolBrushes::isMarked))
                .extracting(Actor::name)
                .containsExactly("Tool brushes", "skip 5", "trigger_once");
        assertThat(scene.actors().stream().filter(actor -> actor.has(Brush.class) && !hierarchy.isHidden(actor.id())))
                .extracting(Actor::name)
                .containsExactly("Brush 1", "Brush 4");
        assertThat(hierarchy.children(named(scene, "Tool brushes").id()))
                .extracting(id -> scene.actor(id).orElseThrow().name())
                .containsExactly("CLIP 2", "trigger_push");
    }
}
