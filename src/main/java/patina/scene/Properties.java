package patina.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keys and values that mean something to a game and nothing to the picture. They keep their order, and a key may repeat. */
public record Properties(List<Pair> pairs) implements Component {
    public static final Properties EMPTY = new Properties(List.of());

    public record Pair(String key, String value) {}

    public Properties {
        pairs = List.copyOf(pairs);
    }

    /** Those of the actor's first such component, or none. */
    public static Properties of(Actor actor) {
        return actor.componentsOf(Properties.class).findFirst().orElse(EMPTY);
    }

    /** Of a repeated key the last counts, as in Quake. */
    public Optional<String> get(String key) {
        int index = indexOf(key);
        return index < 0 ? Optional.empty() : Optional.of(pairs.get(index).value());
    }

    public boolean has(String key) {
        return indexOf(key) >= 0;
    }

    /** Changes the pair that counts where it stands, or adds one at the end. */
    public Properties with(String key, String value) {
        int index = indexOf(key);
        return index < 0 ? plus(new Pair(key, value)) : withPair(index, new Pair(key, value));
    }

    public Properties without(String key) {
        return new Properties(
                pairs.stream().filter(pair -> !pair.key().equalsIgnoreCase(key)).toList());
    }

    public Properties plus(Pair pair) {
        List<Pair> changed = new ArrayList<>(pairs);
        changed.add(pair);
        return new Properties(changed);
    }

    public Properties withPair(int index, Pair pair) {
        List<Pair> changed = new ArrayList<>(pairs);
        changed.set(index, pair);
        return new Properties(changed);
    }

    public Properties withoutPair(int index) {
        List<Pair> changed = new ArrayList<>(pairs);
        changed.remove(index);
        return new Properties(changed);
    }

    private int indexOf(String key) {
        int index = pairs.size() - 1;
        while (index >= 0 && !pairs.get(index).key().equalsIgnoreCase(key)) {
            index--;
        }
        return index;
    }
}
