package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import patina.asset.AssetId;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Properties;
import patina.scene.Properties.Pair;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class PropertyEditsTest {
    private static final Actor LAMP = Actor.create(
            "Lamp",
            Transform.at(Vec3.ONE),
            Light.of(Light.Kind.POINT),
            new Properties(List.of(
                    new Pair("_patina_room", "100 900"),
                    new Pair("classname", "light"),
                    new Pair("origin", "0 0 0"),
                    new Pair("light", "320"))));

    private static PropertyEdits after(Edit edit, Actor actor, int index) {
        return new PropertyEdits(edit.result(), edit.result().actor(actor.id()).orElseThrow(), index);
    }

    @Test
    void anOriginFollowsTheActorAndTheActorFollowsAnOrigin() {
        PropertyEdits edits = new PropertyEdits(Scene.of(LAMP), LAMP, 1);
        assertThat(edits.shown().get(1)).isEqualTo(new Pair("origin", "32 -32 32"));

        PropertyEdits moved = after(edits.set(1, new Pair("origin", "64 0 16")), LAMP, 1);

        assertThat(moved.actor().transform().translation()).isEqualTo(new Vec3(2, 0.5, 0));
        assertThat(moved.actor().components().get(0))
                .isEqualTo(LAMP.components().get(0));
        assertThat(moved.shown().get(2)).isEqualTo(edits.shown().get(2));
    }

    @Test
    void theAngleOfADoorFollowsItsGroupAndLeavesItsBrushesAlone() {
        Actor door = Actor.create("Door", Transform.IDENTITY);
        Actor leaf = Actor.create("Leaf", Transform.IDENTITY, Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY))
                .withParent(door.id());
        PropertyEdits edits = new PropertyEdits(Scene.of(door, leaf), door, 0);
        edits = after(edits.add(new Pair("classname", "func_door")), door, 0);
        edits = after(edits.add(new Pair("angle", "45")), door, 0);
        Transform quarter = new Transform(Vec3.ZERO, new Vec3(0, 90, 0), Vec3.ONE);
        Actor turned = edits.actor().withTransform(edits.actor().transform().within(quarter));

        edits = after(new PropertyEdits(edits.scene().with(turned), turned, 0).add(new Pair("wait", "1")), door, 0);

        assertThat(edits.shown()).extracting(Pair::value).containsExactly("func_door", "135", "1");
        assertThat(edits.scene().actor(leaf.id())).contains(leaf);
    }

    @Test
    void aLightFollowsItsKeys() {
        PropertyEdits edited = after(new PropertyEdits(Scene.of(LAMP), LAMP, 1).add(new Pair("wait", "4")), LAMP, 1);
        edited = after(edited.set(2, new Pair("light", "640")), LAMP, 1);

        assertThat(((Light) edited.actor().components().get(0)).range()).isEqualTo(5);
        assertThat(edited.shown().get(2)).isEqualTo(new Pair("light", "640"));
    }

    @Test
    void theSunFollowsTheKeysOfWorldspawn() {
        Actor world = Actor.create("World", Transform.IDENTITY, Properties.EMPTY.with("classname", "worldspawn"));
        PropertyEdits edits =
                after(new PropertyEdits(Scene.of(world), world, 0).add(new Pair("_sunlight", "100")), world, 0);
        edits = after(edits.set(1, new Pair("_sunlight", "480")), world, 0);

        assertThat(edits.scene().actors().stream().flatMap(actor -> actor.componentsOf(Light.class)))
                .extracting(Light::intensity)
                .containsExactly(6.283);
        assertThat(edits.shown().get(1).value()).isEqualTo("480");
        assertThat(after(edits.remove(1), world, 0).shown()).hasSize(1);
    }

    @Test
    void anyActorTakesPairsWhichASaveKeepsInOrder() throws Exception {
        Actor wall = Actor.create("Wall", Transform.IDENTITY, Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY));
        AssetId id = AssetId.random();
        LevelFile file = LevelFile.create("a.scene.ron", id, Scene.of(wall));
        PropertyEdits edits = new PropertyEdits(file.scene(), wall, 1);
        List<Pair> pairs = List.of(
                new Pair("classname", "func_door"),
                new Pair("angle", "90"),
                new Pair("k", "\"\\\n門\0"),
                new Pair("k", ""),
                new Pair("k", ""));

        for (Pair pair : pairs) {
            edits = after(edits.add(pair), wall, 1);
            file = file.holding(edits.scene(), id, UnaryOperator.identity());
        }
        assertThat(LevelFile.read(file.source()).scene())
                .isEqualTo(
                        Scene.of(wall.withComponents(List.of(wall.components().get(0), new Properties(pairs)))));

        for (int row : List.of(3, 0, 1, 1, 0)) {
            edits = after(edits.remove(row), wall, 1);
            file = file.holding(edits.scene(), id, UnaryOperator.identity());
            assertThat(LevelFile.read(file.source()).scene()).isEqualTo(edits.scene());
        }
        assertThat(edits.actor()).isEqualTo(wall);
    }
}
