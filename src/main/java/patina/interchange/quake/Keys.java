package patina.interchange.quake;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import patina.geometry.Vec3;
import patina.scene.Properties;

/** The properties that mean something to import and export. */
final class Keys {
    static final String CLASS = "classname";
    static final String ORIGIN = "origin";
    static final String WORLD = "worldspawn";
    static final String PLAYER_START = "info_player_start";

    // TrenchBroom's groups and layers.
    static final String TYPE = "_tb_type";
    static final String NAME = "_tb_name";
    static final String ID = "_tb_id";
    static final String GROUP = "_tb_group";
    static final String LAYER = "_tb_layer";
    static final String HIDDEN = "_tb_layer_hidden";
    static final String LOCKED = "_tb_layer_locked";

    /** On worldspawn, unless it is the usual. An export keeps it, so that the map comes back at its scale. */
    static final String SCALE = "_units_per_metre";

    /** What the keys that never reach a map start with. */
    static final String PRIVATE = "_patina_";

    /** On worldspawn, when the map was not Unicode. */
    static final String ENCODING = PRIVATE + "encoding";

    /** Marks a group that only gathers brushes for hiding. */
    static final String SHELF = PRIVATE + "gathers";

    /** Marks a tool brush or a trigger that is hidden where it belongs, and not gathered. */
    static final String TOOL = PRIVATE + "tool";

    /** On a gathered brush: the id of the actor that is its entity. */
    static final String OWNER = PRIVATE + "entity";

    /** On what is gathered: where the import put it, and where it put its entity or group. */
    static final String PLACES = PRIVATE + "places";

    /** On an entity with brushes under it: its actor looks the way that it moves or pushes. */
    static final String FACING = PRIVATE + "facing";

    /** On a light: the units to the usual and to the farthest surface that it sees. */
    static final String ROOM = PRIVATE + "room";

    /** On a spot light that has a target: where that lies, as a {@code mangle}. */
    static final String AIM = PRIVATE + "aim";

    /** Marks a light that stands in for a glowing texture, and is no entity. */
    static final String GLOW = PRIVATE + "glow";

    private Keys() {}

    /** In lower case; empty when there is none. */
    static String classOf(Properties entity) {
        return entity.get(CLASS).orElse("").strip().toLowerCase(Locale.ROOT);
    }

    static boolean isWorld(Properties entity) {
        return classOf(entity).equals(WORLD);
    }

    static boolean isLayer(Properties entity) {
        return entity.get(TYPE).filter(LAYER::equalsIgnoreCase).isPresent();
    }

    /** A group or a layer. */
    static boolean isContainer(Properties entity) {
        return isLayer(entity)
                || entity.get(TYPE).filter(GROUP::equalsIgnoreCase).isPresent();
    }

    /** The id of the group or layer that the entity is in. */
    static Optional<String> containerOf(Properties entity) {
        return entity.get(GROUP).or(() -> entity.get(LAYER)).map(String::strip);
    }

    static double number(Properties entity, String key, double otherwise) {
        return entity.get(key)
                .flatMap(value -> Numbers.several(value, 1))
                .map(numbers -> numbers[0])
                .orElse(otherwise);
    }

    static Optional<Vec3> vector(Properties entity, String key) {
        return entity.get(key).flatMap(value -> Numbers.several(value, 3)).map(xyz -> new Vec3(xyz[0], xyz[1], xyz[2]));
    }

    /** The first of the keys that the entity has, or else the first of all. */
    static String oneOf(Properties entity, String... keys) {
        return Stream.of(keys).filter(entity::has).findFirst().orElse(keys[0]);
    }
}
