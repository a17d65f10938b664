package patina.interchange.quake;

import patina.geometry.Vec3;
import patina.scene.ActorId;
import patina.scene.Properties;
import patina.scene.Scene;

/** Converts between a map, where Z is up, and a level, where Y is. It is a turn about X, so nothing is mirrored. */
public record MapSpace(double unitsPerMetre) {
    /** Makes Quake's player 1.75 m tall. */
    public static final MapSpace USUAL = new MapSpace(32);

    public static final String RANGE = "from 0.01 to 10000";

    /** An import gives worldspawn this id, so that it is found without a search. */
    static final ActorId WORLD_ID = ActorId.of(Keys.WORLD);

    public static boolean allows(double unitsPerMetre) {
        return unitsPerMetre >= 0.01 && unitsPerMetre <= 10_000;
    }

    /** The scale that a worldspawn states, or else the usual. */
    public static MapSpace of(Properties world) {
        double stated = Keys.number(world, Keys.SCALE, 0);
        return allows(stated) ? new MapSpace(stated) : USUAL;
    }

    public static MapSpace of(Scene scene) {
        return scene.actor(WORLD_ID)
                .map(Properties::of)
                .or(() -> scene.actors().stream()
                        .map(Properties::of)
                        .filter(Keys::isWorld)
                        .findFirst())
                .map(MapSpace::of)
                .orElse(USUAL);
    }

    /** Such as "32". */
    public String label() {
        return Numbers.format(unitsPerMetre, 9);
    }

    static Vec3 levelDirection(Vec3 inMap) {
        return new Vec3(inMap.x(), inMap.z(), -inMap.y());
    }

    static Vec3 mapDirection(Vec3 inLevel) {
        return new Vec3(inLevel.x(), -inLevel.z(), inLevel.y());
    }

    Vec3 levelPoint(Vec3 inMap) {
        return levelDirection(inMap).times(1 / unitsPerMetre);
    }

    Vec3 mapPoint(Vec3 inLevel) {
        return mapDirection(inLevel).times(unitsPerMetre);
    }
}
