package patina.edit.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.edit.brush.Specimens.anyPoint;
import static patina.edit.brush.Specimens.assertFacesKept;
import static patina.edit.brush.Specimens.assertSound;
import static patina.edit.brush.Specimens.box;
import static patina.edit.brush.Specimens.corners;
import static patina.edit.brush.Specimens.gridPoint;
import static patina.edit.brush.Specimens.has;
import static patina.edit.brush.Specimens.height;
import static patina.edit.brush.Specimens.look;
import static patina.edit.brush.Specimens.only;
import static patina.edit.brush.Specimens.pieces;
import static patina.edit.brush.Specimens.random;
import static patina.edit.brush.Specimens.reason;
import static patina.edit.brush.Specimens.v;
import static patina.edit.brush.Specimens.volume;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.geometry.Wireframe;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUvs;

class BrushOperationsTest {
    private static final Brush CUBE = box(Vec3.ZERO, v(2, 2, 2));
    private final Random random = new Random(5);

    private static Face face(Brush brush, int id) {
        return brush.face(Integer.toString(id)).orElseThrow();
    }

    private static Shaped drawn(BrushShape.Kind kind, int count, Vec3 size, int axis, Vec3 uphill) {
        return new BrushShape(kind, count, count).filling(new Aabb(Vec3.ZERO, size), axis, uphill, look("brick"));
    }

    @Test
    void shapesFillTheirBoxWithTheVolumeOfTheirFormula() {
        Vec3 size = v(4, 3, 2);
        for (Vec3 uphill : List.of(Vec3.X, Vec3.Z, v(-1, 0, 0), v(0, 0, -1))) {
            Brush wedge = only(drawn(BrushShape.Kind.WEDGE, 3, size, 1, uphill));
            List<Brush> stairs = pieces(drawn(BrushShape.Kind.STAIRS, 4, size, 1, uphill));
            Vec3 upTheHill = v(2, 2, 1).plus(uphill.times(0.45 * Math.abs(size.dot(uphill))));
            assertThat(volume(wedge)).isCloseTo(12, within(1e-6));
            assertThat(height(wedge, upTheHill)).isNegative();
            assertThat(volume(stairs)).isCloseTo(24 * (1 + 2 + 3 + 4) / 16.0, within(1e-6));
            assertThat(height(stairs.get(3), upTheHill)).isNegative();
        }
        for (int sides : new int[] {3, 4, 5, 8, 12, 31, 64}) {
            Brush cylinder = only(drawn(BrushShape.Kind.CYLINDER, sides, size, sides % 3, Vec3.X));
            assertSound(cylinder);
            assertThat(cylinder.faces())
                    .hasSize(sides + 2)
                    .allMatch(face -> face.look().equals(look("brick")));
            assertThat(cylinder.solid().bounds().min().length()).isLessThan(1e-6);
            assertThat(cylinder.solid().bounds().max().minus(size).length()).isLessThan(1e-6);
            if (sides % 4 == 0) {
                assertThat(volume(cylinder)).isCloseTo(24 * sides * Math.tan(Math.PI / sides) / 4, within(0.02));
            }
        }
    }

    @Test
    void aShapeThatCannotBeMadeSaysWhy() {
        assertThat(reason(drawn(BrushShape.Kind.BOX, 3, v(1, 0, 1), 1, Vec3.X))).contains("flat");
        assertThat(reason(drawn(BrushShape.Kind.STAIRS, 64, v(0.002, 1, 1), 1, Vec3.X)))
                .contains("64 steps");
        assertThat(reason(drawn(BrushShape.Kind.BOX, 3, v(3e5, 1, 1), 1, Vec3.X)))
                .contains("100 km");
    }

    @Test
    void clippingSplitsTheVolumeAndKeepsTheFaces() {
        for (int round = 0; round < 200; round++) {
            Brush brush = random(random, "a");
            Vec3 normal = round % 2 == 0 ? anyPoint(random, -1, 1) : gridPoint(random, -1, 1);
            Plane plane = ShortPlane.through(gridPoint(random, 0, 2), normal.equals(Vec3.ZERO) ? Vec3.X : normal)
                    .plane();
            List<Brush> front = pieces(Clipping.clip(brush, plane, Clipping.Keep.FRONT));
            List<Brush> back = pieces(Clipping.clip(brush, plane, Clipping.Keep.BACK));

            assertThat(volume(front) + volume(back)).isCloseTo(volume(brush), within(1e-3));
            assertThat(front).allMatch(piece -> corners(piece).stream().allMatch(at -> plane.heightOf(at) > -1e-4));
            assertThat(back).allMatch(piece -> corners(piece).stream().allMatch(at -> plane.heightOf(at) < 1e-4));
            List<Brush> both = pieces(Clipping.clip(brush, plane, Clipping.Keep.BOTH));
            assertThat(both)
                    .isEqualTo(Stream.concat(back.stream(), front.stream()).toList());
            for (Brush piece : both) {
                assertSound(piece);
                assertFacesKept(brush, piece);
                assertThat(piece.faces())
                        .allMatch(face -> brush.looks().containsValue(face.look())
                                && FaceUvs.sharpness(face.uv(), face.plane().normal()) >= 0.1);
            }
        }
    }

    @Test
    void pushingMovesOneFaceAndNothingElse() {
        int pushed = 0;
        for (int round = 0; round < 200; round++) {
            Brush brush = random(random, "a");
            Face face = brush.faces().get(random.nextInt(brush.faces().size()));
            double distance = random.nextInt(-8, 5) * 0.25;
            if (Pushing.push(brush, face, distance) instanceof Shaped.Pieces made) {
                pushed++;
                Brush result = made.brushes().get(0);
                Face moved = face(result, face.id());
                assertSound(result);
                assertThat(moved.plane().distance()).isCloseTo(face.plane().distance() + distance, within(1e-7));
                assertThat(new Face(moved.id(), face.plane(), moved.uv(), moved.look()))
                        .isEqualTo(face);
                assertThat(result.faces())
                        .allMatch(each -> each.equals(moved) || brush.faces().contains(each));
                assertThat(volume(pieces(Pushing.split(brush, face, distance))))
                        .isCloseTo(Math.max(volume(brush), volume(result)), within(1e-5));
            }
        }
        assertThat(pushed).isGreaterThan(150);
    }

    @Test
    void aFaceCannotPassThroughTheBrushOrVanish() {
        Brush chamfered = only(Clipping.clip(CUBE, new ShortPlane(v(1, 1, 0), 3.5).plane(), Clipping.Keep.BACK));

        assertThat(reason(Pushing.push(CUBE, face(CUBE, 1), -2))).contains("through the other side");
        assertThat(reason(Pushing.push(chamfered, face(chamfered, 7), 1))).contains("vanish");
    }

    @Test
    void aMovedCornerGivesTheHullOfTheCornersOrARefusal() {
        int moved = 0;
        for (int round = 0; round < 400; round++) {
            Brush brush = random(random, "a");
            for (int step = 0; step < 3; step++) {
                List<Wireframe.Edge> edges = Wireframe.of(brush.solid()).edges();
                Wireframe.Edge edge = edges.get(random.nextInt(edges.size()));
                List<Vec3> chosen = random.nextBoolean() ? List.of(edge.from()) : List.of(edge.from(), edge.to());
                Vec3 by = gridPoint(random, -1, 1);
                List<Vec3> expected = corners(brush).stream()
                        .map(at -> has(chosen, at) ? at.plus(by) : at)
                        .toList();
                if (CornerMoves.move(brush, chosen, by) instanceof Shaped.Pieces made) {
                    moved++;
                    assertHull(brush, made.brushes().get(0), expected, chosen);
                    brush = made.brushes().get(0);
                }
            }
        }
        assertThat(moved).isGreaterThan(500);
    }

    private static void assertHull(Brush before, Brush after, List<Vec3> expected, List<Vec3> chosen) {
        assertSound(after);
        assertThat(expected).allMatch(at -> Math.abs(height(after, at)) < 2e-5);
        assertThat(corners(after)).allMatch(at -> has(expected, at));
        for (int i = 0; i < before.faces().size(); i++) {
            Face old = before.faces().get(i);
            if (before.solid().polygons().get(i).stream().noneMatch(at -> has(chosen, at))
                    && expected.stream().allMatch(at -> old.plane().heightOf(at) < 1e-6)) {
                assertThat(after.faces()).contains(old);
            }
            after.face(old.part()).ifPresent(face -> {
                assertThat(face.look()).isEqualTo(old.look());
                assertThat(face.uv().equals(old.uv())
                                || FaceUvs.sharpness(old.uv(), face.plane().normal()) < 0.1)
                        .isTrue();
            });
        }
    }

    @Test
    void aBentFaceSplitsAndHealsAgain() {
        Brush bent = only(CornerMoves.move(CUBE, List.of(v(2, 2, 2)), v(0, -1, 0)));

        assertThat(volume(bent)).isCloseTo(8 - 2.0 / 3, within(1e-6));
        assertThat(bent.faces()).startsWith(CUBE.faces().toArray(Face[]::new)).hasSize(7);
        assertThat(face(bent, 7).look()).isEqualTo(face(CUBE, 3).look());
        assertThat(face(bent, 7).uv()).isEqualTo(face(CUBE, 3).uv());
        assertThat(only(CornerMoves.move(bent, List.of(v(2, 1, 2)), Vec3.Y))).isEqualTo(CUBE);
        assertThat(only(CornerMoves.move(bent, List.of(v(2, 1, 2)), v(0, 2, 0))).looks())
                .as("folded the other way")
                .isEqualTo(bent.looks());
    }

    @Test
    void anEdgeDroppedOnAnotherLeavesAWedgeWhoseSlopeIsTheOldTop() {
        Brush wedge = only(CornerMoves.move(CUBE, List.of(v(2, 2, 0), v(2, 2, 2)), v(0, -2, 0)));

        assertThat(wedge.faces()).extracting(Face::id).containsExactly(2, 3, 4, 5, 6);
        assertThat(ShortPlane.spelling(face(wedge, 3).plane())).isEqualTo(new ShortPlane(v(1, 1, 0), 2));
    }

    @Test
    void cornersCannotDentFlattenOrInvertABrush() {
        List<Vec3> top = List.of(v(0, 2, 0), v(2, 2, 0), v(0, 2, 2), v(2, 2, 2));

        assertThat(reason(CornerMoves.move(CUBE, List.of(v(2, 2, 2)), v(-1, -1, -1))))
                .contains("dent");
        assertThat(reason(CornerMoves.move(CUBE, top, v(0, -2, 0)))).contains("flat");
        assertThat(reason(CornerMoves.move(CUBE, top, v(0, -3, 0)))).contains("through the other side");
    }

    @Test
    void hollowingLeavesExactlyThePointsNearAFace() {
        for (int round = 0; round < 60; round++) {
            Brush brush = random(random, "a");
            List<Brush> walls = pieces(Carving.hollow(brush, 0.125, new Matrix4d()));
            for (Brush wall : walls) {
                assertSound(wall);
                assertFacesKept(brush, wall);
            }
            for (int probe = 0; probe < 200; probe++) {
                Vec3 point = anyPoint(random, -0.2, 3);
                double depth = -height(brush, point);
                if (Math.abs(depth - 0.125) > 1e-3) {
                    assertThat(walls.stream()
                                    .filter(wall -> height(wall, point) < 0)
                                    .count())
                            .isEqualTo(depth > 0 && depth < 0.125 ? 1 : 0);
                }
            }
        }
    }

    @Test
    void aHollowBoxHasSixWallsWhoseInsidesLookLikeTheirOutsides() {
        List<Brush> walls = pieces(Carving.hollow(CUBE, 0.5, new Matrix4d()));

        assertThat(volume(walls)).isCloseTo(8 - 1, within(1e-6));
        assertThat(walls).hasSize(6);
        for (Face outside : CUBE.faces()) {
            Plane inner = new Plane(
                    outside.plane().normal().times(-1), 0.5 - outside.plane().distance());
            assertThat(walls.stream()
                            .flatMap(wall -> wall.faces().stream())
                            .filter(face -> face.plane().equals(inner)))
                    .singleElement()
                    .matches(face ->
                            face.look().equals(outside.look()) && !FaceUvs.isMirrored(face.uv(), inner.normal()));
        }
        assertThat(reason(Carving.hollow(CUBE, 1, new Matrix4d()))).contains("Walls of 1 m", "finer grid");
    }
}
