package patina.interchange.quake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Properties;
import patina.scene.Transform;

/** Stands in for the light that a compiler gives to every face of a texture, with a few point lights. */
final class Glows {
    /** Units. Faces within one such cube share a light. */
    private static final double CELL = 192;

    /** Units in front of a face. A compiler's 2 would leave a glaring spot. */
    private static final double STAND_OFF = 28;

    private static final int MOST_PER_TEXTURE = 24;

    private Glows() {}

    /** A face, in the level's space. */
    record Patch(List<Vec3> corners, Vec3 normal) {
        Vec3 centre() {
            return corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
        }

        double area() {
            return IntStream.range(2, corners.size())
                    .mapToDouble(i -> corners.get(i - 1)
                                    .minus(corners.get(0))
                                    .cross(corners.get(i).minus(corners.get(0)))
                                    .length()
                            / 2)
                    .sum();
        }
    }

    /** Lights for the largest faces, as children of the entity that asks for them. */
    static List<Actor> of(Actor template, List<Patch> faces, Rooms rooms, MapSpace space) {
        Properties settings =
                Properties.of(template).without("_surface").without("mangle").without(Keys.ROOM);
        Set<Vec3> cells = new HashSet<>();
        List<Actor> lights = new ArrayList<>();
        for (Patch face : faces.stream()
                .sorted(Comparator.comparingDouble(Patch::area).reversed())
                .toList()) {
            Vec3 position =
                    Numbers.rounded(face.centre().plus(face.normal().times(STAND_OFF / space.unitsPerMetre())), 3);
            if (lights.size() < MOST_PER_TEXTURE
                    && rooms.isOpen(position)
                    && cells.add(Numbers.rounded(position.times(space.unitsPerMetre() / CELL), 0))) {
                lights.add(new Actor(
                                ActorId.of(template.id() + " glow " + lights.size()),
                                "Glow " + (lights.size() + 1),
                                Transform.at(position),
                                List.of(
                                        MapLights.lightOf(rooms.measured(settings, position), space),
                                        Properties.EMPTY.with(Keys.GLOW, "1")))
                        .withParent(template.id()));
            }
        }
        return lights;
    }
}
