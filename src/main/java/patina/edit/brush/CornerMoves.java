package patina.edit.brush;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import patina.geometry.ConvexSolid;
import patina.geometry.Hull;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;

/**
 * Moves corners of a brush: one for a vertex, two for an edge. A face that would bend is split, and one that shrinks to
 * a line is dropped. A corner that lands on another, on an edge or in a face merges with it.
 */
public final class CornerMoves {
    private static final Shaped.Refused FLAT = new Shaped.Refused("The brush would be flat, with no inside.");
    private static final Shaped.Refused DENTED = new Shaped.Refused(
            "That would dent the brush, and a brush must be convex. Clip it in two, and shape each part.");
    private static final Shaped.Refused INSIDE_OUT =
            new Shaped.Refused("The corner would pass through the other side of the brush.");

    private static final Shaped.Refused SLIGHT_FOLD =
            new Shaped.Refused("A face would fold too slightly to hold its corners. Move a little further.");

    private final Brush brush;
    private final List<Vec3> chosen;
    private final Vec3 by;
    /** Where the corners of each face end up, in the order of the faces. */
    private final List<List<Vec3>> outlines;

    /** How well a face of the old brush suits a plane of the new one. */
    private record Claim(int face, Plane plane, int sharedCorners, double alignment) {}

    private CornerMoves(Brush brush, List<Vec3> chosen, Vec3 by) {
        this.brush = brush;
        this.chosen = chosen;
        this.by = by;
        outlines = brush.solid().polygons().stream()
                .map(polygon ->
                        Points.distinct(polygon.stream().map(this::moved).toList()))
                .toList();
    }

    /** All in the brush's space. Points that are no corner of it are ignored. */
    public static Shaped move(Brush brush, List<Vec3> corners, Vec3 by) {
        CornerMoves move = new CornerMoves(brush, corners, by);
        boolean any = brush.solid().polygons().stream().flatMap(List::stream).anyMatch(move::isChosen);
        return any && by.length() >= Points.SAME_POINT ? move.result() : Shaped.of(brush);
    }

    private boolean isChosen(Vec3 corner) {
        return chosen.stream().anyMatch(point -> Points.isSame(point, corner));
    }

    private Vec3 moved(Vec3 corner) {
        return ShortPlane.tidy(isChosen(corner) ? corner.plus(by) : corner);
    }

    private Shaped result() {
        List<Vec3> corners =
                Points.distinct(outlines.stream().flatMap(List::stream).toList());
        List<Plane> planes = Hull.of(corners);
        if (planes.isEmpty()) {
            return FLAT;
        }
        if (isInsideOut(corners)) {
            return INSIDE_OUT;
        }
        if (corners.stream()
                .anyMatch(corner -> planes.stream().allMatch(plane -> plane.heightOf(corner) < -Points.SAME_POINT))) {
            return DENTED;
        }
        if (planes.size() > ConvexSolid.MAX_PLANES) {
            return Solids.TOO_MANY_FACES;
        }
        return Solids.enclosedBy(dressed(planes))
                .<Shaped>map(made -> hasOnly(corners, made) ? Shaped.of(made) : SLIGHT_FOLD)
                .orElse(FLAT);
    }

    /** Planes that are all but parallel do not pin down where they meet. */
    private static boolean hasOnly(List<Vec3> corners, Brush made) {
        return made.solid().polygons().stream()
                .flatMap(List::stream)
                .allMatch(found -> corners.stream().anyMatch(corner -> Points.isSame(corner, found)));
    }

    /** Whether a corner has gone through a face that stays, or the whole surface has turned over. */
    private boolean isInsideOut(List<Vec3> corners) {
        Vec3 centre = Points.centre(corners);
        double volume = 0;
        for (int i = 0; i < outlines.size(); i++) {
            List<Vec3> polygon = brush.solid().polygons().get(i);
            if (polygon.isEmpty()) {
                continue;
            }
            Plane plane = brush.faces().get(i).plane();
            if (polygon.stream().noneMatch(this::isChosen) && isPierced(plane)) {
                return true;
            }
            List<Vec3> outline = outlines.get(i);
            volume += Points.areaVector(outline).dot(Points.centre(outline).minus(centre));
        }
        return volume <= 0;
    }

    /** A corner that crosses the face's plane beside the brush only makes the faces there fold another way. */
    private boolean isPierced(Plane plane) {
        return chosen.stream()
                .filter(corner -> plane.heightOf(corner) < 0 && plane.heightOf(corner.plus(by)) > Points.SAME_POINT)
                .filter(this::isInBrush)
                .map(corner -> corner.minus(
                        by.times(plane.heightOf(corner) / plane.normal().dot(by))))
                .anyMatch(this::isInBrush);
    }

    private boolean isInBrush(Vec3 point) {
        return brush.faces().stream().allMatch(face -> face.plane().heightOf(point) < Points.SAME_POINT);
    }

    /** Each old face goes to the plane that suits it best. The other planes become new faces like their best match. */
    private List<Face> dressed(List<Plane> planes) {
        List<Claim> claims = claims(planes);
        Map<Integer, Face> kept = new TreeMap<>();
        Set<Plane> open = new LinkedHashSet<>(planes);
        for (Claim claim : claims) {
            boolean lives = claim.sharedCorners() >= 3
                    || (claim.alignment() > 0 && outlines.get(claim.face()).size() >= 3);
            if (lives && !kept.containsKey(claim.face()) && open.remove(claim.plane())) {
                kept.put(claim.face(), face(brush.faces().get(claim.face()).id(), claim));
            }
        }
        List<Face> faces = new ArrayList<>(kept.values());
        int id = Solids.freshId(brush);
        for (Claim claim : claims) {
            if (open.remove(claim.plane())) {
                faces.add(face(id++, claim));
            }
        }
        return faces;
    }

    /** The best first. */
    private List<Claim> claims(List<Plane> planes) {
        List<Claim> claims = new ArrayList<>();
        for (int i = 0; i < outlines.size(); i++) {
            for (Plane plane : planes) {
                int shared = countOn(plane, outlines.get(i));
                if (shared > 0) {
                    claims.add(new Claim(
                            i,
                            plane,
                            shared,
                            plane.normal().dot(brush.faces().get(i).plane().normal())));
                }
            }
        }
        claims.sort(Comparator.comparingInt((Claim claim) -> Math.min(claim.sharedCorners(), 3))
                .thenComparingDouble(Claim::alignment)
                .reversed());
        return claims;
    }

    private Face face(int id, Claim claim) {
        Face old = brush.faces().get(claim.face());
        List<Vec3> shared = outlines.get(claim.face()).stream()
                .filter(corner -> isOn(claim.plane(), corner))
                .toList();
        // A plane that has not moved keeps its very digits.
        boolean same = claim.alignment() > 1 - 1e-14
                && shared.stream().allMatch(corner -> Math.abs(old.plane().heightOf(corner)) < 1e-7);
        Plane plane = same ? old.plane() : claim.plane();
        return new Face(id, plane, Solids.unsmeared(old, plane), old.look());
    }

    private static int countOn(Plane plane, List<Vec3> corners) {
        return (int) corners.stream().filter(corner -> isOn(plane, corner)).count();
    }

    private static boolean isOn(Plane plane, Vec3 corner) {
        return Math.abs(plane.heightOf(corner)) < Points.SAME_POINT;
    }
}
