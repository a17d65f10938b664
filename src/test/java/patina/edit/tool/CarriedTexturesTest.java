package patina.edit.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetRef;
import patina.edit.Selection;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Transform;

/** Random runs of moves, turns and mirrors, over a brush with a material and slanted UVs. */
class CarriedTexturesTest {
    private static final Look LOOK = Look.of(new MaterialRef(AssetRef.typed("assets/materials/brick.ron")));

    private final Actor block = Actor.create(
            "Block",
            Transform.at(new Vec3(3, 1, -2)),
            Brush.box(new Aabb(Vec3.ZERO, new Vec3(2, 1, 3)), LOOK)
                    .restyled(face -> face.withUv(new FaceUv(
                            face.uv().uAxis().plus(face.uv().vAxis().times(0.3)),
                            face.uv().vAxis().times(0.5),
                            0.25,
                            0.125))));
    private final ToolRig rig = new ToolRig(block);

    @BeforeEach
    void select() {
        rig.document().select(Selection.of(block.id()));
    }

    private static Vec3 vector(Random random) {
        return new Vec3(random.nextDouble(-5, 5), random.nextDouble(-5, 5), random.nextDouble(-5, 5));
    }

    private void change(Random random, int kinds) {
        Carried body = Carried.selection(rig).orElseThrow();
        rig.record(
                switch (random.nextInt(kinds)) {
                    case 0 -> body.moved(vector(random), rig.settings);
                    case 1 -> body.turned(vector(random).normalized(), random.nextDouble(5, 355), "", rig.settings);
                    case 2 -> body.quarterTurned(random.nextInt(3), random.nextBoolean(), rig.settings);
                    case 3 -> body.mirrored(random.nextInt(3), rig.settings);
                    default -> body.scaled(Vec3.ONE.with(random.nextInt(3), random.nextDouble(0.5, 2)), "");
                });
    }

    /** As a renderer finds it: the UV of a face at a point of the world. */
    private static Vec3 uvAt(Actor actor, int face, Vec3 world) {
        Vec3 local = world.transformedAsPoint(actor.transform().matrix().invertAffine());
        FaceUv uv = brushOf(actor).faces().get(face).uv();
        return new Vec3(uv.u(local), uv.v(local), 0);
    }

    private static Brush brushOf(Actor actor) {
        return (Brush) actor.components().get(0);
    }

    private static List<Vec3> cornersOf(Actor actor, int face) {
        return brushOf(actor).solid().polygons().get(face).stream()
                .map(corner -> corner.transformedAsPoint(actor.transform().matrix()))
                .toList();
    }

    @Test
    void withTheLockOnEveryCornerKeepsItsUv() {
        Random random = new Random(1454);
        for (int step = 0; step < 60; step++) {
            change(random, 4);
            Actor now = rig.now(block);
            for (int i = 0; i < 6 * 4; i++) {
                Vec3 before = uvAt(block, i / 4, cornersOf(block, i / 4).get(i % 4));
                Vec3 after = uvAt(now, i / 4, cornersOf(now, i / 4).get(i % 4));
                assertThat(after.minus(before).length()).isCloseTo(0, within(1e-6));
            }
        }
        assertThat(rig.document().history().steps()).hasSize(60);
    }

    @Test
    void withTheLockOffTheTextureStaysPutInTheWorld() {
        rig.settings = rig.settings.withTextureLock(false);
        Stream.<Function<Carried, Outcome>>of(
                        body -> body.moved(new Vec3(0.3, 1.7, -4.1), rig.settings),
                        body -> body.turned(Vec3.Y, 30, "", rig.settings),
                        body -> body.mirrored(0, rig.settings),
                        body -> body.scaled(new Vec3(2, 1, 0.5), ""))
                .forEach(change -> {
                    rig.record(change.apply(Carried.selection(rig).orElseThrow()));
                    for (int face = 0; face < 6; face++) {
                        for (Vec3 corner : cornersOf(rig.now(block), face)) {
                            assertThat(uvAt(rig.now(block), face, corner)
                                            .minus(uvAt(block, face, corner))
                                            .length())
                                    .isCloseTo(0, within(1e-6));
                        }
                    }
                });
        assertThat(rig.document().history().steps()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void undoingATransformLeavesMaterialsAndUvsAlone(boolean locked) {
        rig.settings = rig.settings.withTextureLock(locked);
        Random random = new Random(3258);
        for (int step = 0; step < 40; step++) {
            Actor before = rig.now(block);
            change(random, 5);
            Actor after = rig.now(block);
            assertThat(after).isNotEqualTo(before);
            assertThat(brushOf(after).looks()).isEqualTo(brushOf(block).looks());

            rig.document().undo();
            assertThat(rig.now(block)).isEqualTo(before);
            rig.document().redo();
            assertThat(rig.now(block)).isEqualTo(after);
        }
    }
}
