package patina.interchange.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes names differ, changing only those that repeat. */
final class DistinctNames {
    private DistinctNames() {}

    /** Adds its qualifier, in brackets, to each name whose namesakes do not all have the same one. */
    static List<String> qualified(List<String> names, List<String> qualifiers) {
        Map<String, Set<String>> qualifiersByName = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            qualifiersByName
                    .computeIfAbsent(names.get(i), name -> new HashSet<>())
                    .add(qualifiers.get(i));
        }
        List<String> result = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String qualifier = qualifiers.get(i);
            boolean helps = qualifiersByName.getOrDefault(name, Set.of()).size() > 1
                    && !qualifier.isEmpty()
                    && !qualifier.equals(name);
            result.add(helps ? name + " (" + qualifier + ")" : name);
        }
        return result;
    }

    /** Numbers namesakes from 1, passing over numbers that would give another name in the list. */
    static List<String> numbered(List<String> names) {
        Map<String, Long> uses = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Set<String> taken = new HashSet<>(names);
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<String> result = new ArrayList<>();
        for (String name : names) {
            String distinct = name;
            while (uses.getOrDefault(name, 0L) > 1 && !taken.add(distinct)) {
                distinct = name + " " + lastNumbers.merge(name, 1, Integer::sum);
            }
            result.add(distinct);
        }
        return result;
    }
}
