package patina.interchange.quake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Light;
import patina.scene.Properties;
import patina.scene.Transform;

/** Stands in for the light that a compiler gives to every face of a texture, with a few point lights. */
final class Glows {
    /** Units between two lights, at the least. */
    private static final double SPACING = 160;

    /** Units in front of a face. A compiler's 2 would leave a glaring spot. */
    private static final double STAND_OFF = 28;

    private static final int MOST_PER_TEXTURE = 24;

    private Glows() {}

    /** A face, in the level's space. */
    record Patch(List<Vec3> corners, Vec3 normal) {
        /** The middle first, then places towards each corner: a pool is wide, and partly built over. */
        List<Vec3> spots() {
            Vec3 centre = corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
            return DoubleStream.of(0, 0.4, 0.75)
                    .boxed()
                    .flatMap(part -> corners.stream()
                            .map(corner -> centre.plus(corner.minus(centre).times(part))))
                    .distinct()
                    .toList();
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
        double spacing = SPACING / space.unitsPerMetre();
        List<Vec3> places = new ArrayList<>();
        List<Actor> lights = new ArrayList<>();
        // The underside of a pool is as large as its surface.
        Comparator<Patch> order = Comparator.comparingDouble(
                face -> -face.area() * (1 + face.normal().y() / 100));
        for (Patch face : faces.stream().sorted(order).toList()) {
            for (Vec3 spot : face.spots()) {
                Vec3 place = Numbers.rounded(spot.plus(face.normal().times(STAND_OFF / space.unitsPerMetre())), 3);
                if (places.size() < MOST_PER_TEXTURE
                        && places.stream().allMatch(taken -> taken.minus(place).length() > spacing)
                        && rooms.isOpen(place)) {
                    places.add(place);
                    Light light = MapLights.lightOf(rooms.measured(settings, place), space);
                    lights.add(new Actor(
                                    ActorId.of(template.id() + " glow " + places.size()),
                                    "Glow " + places.size(),
                                    Transform.at(place),
                                    List.of(light, Properties.EMPTY.with(Keys.GLOW, "1")))
                            .withParent(template.id()));
                }
            }
        }
        return lights;
    }
}
