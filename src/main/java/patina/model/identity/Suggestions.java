package patina.model.identity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Guesses which new slot took the place of each retired one. A person decides, so names and positions count here. */
final class Suggestions {
    /** A name alone reaches it, as does much the same place. */
    private static final double LEAST_SCORE = 0.6;

    /** Past this many pairs, only namesakes are compared. */
    private static final long MAX_PAIRS = 250_000;

    private record Guess(String retired, String fresh, double score) {}

    private Suggestions() {}

    /**
     * Keeps each suggestion whose slot is still present, and shares out the fresh slots among the others. Of equal
     * claims the first in the list wins.
     */
    static List<RetiredSlot> update(List<RetiredSlot> retired, List<SlotRecord> fresh, Set<String> presentIds) {
        Map<String, String> chosen = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (RetiredSlot old : retired) {
            String suggestion = old.suggestion();
            if (suggestion != null && presentIds.contains(suggestion) && taken.add(suggestion)) {
                chosen.put(old.slot().id(), suggestion);
            }
        }
        for (Guess guess : guesses(retired, fresh)) {
            if (!chosen.containsKey(guess.retired()) && taken.add(guess.fresh())) {
                chosen.put(guess.retired(), guess.fresh());
            }
        }
        return retired.stream()
                .map(old -> new RetiredSlot(
                        old.slot(), old.lastSeenIn(), chosen.get(old.slot().id())))
                .toList();
    }

    /** The best first. */
    private static List<Guess> guesses(List<RetiredSlot> retired, List<SlotRecord> fresh) {
        boolean few = (long) retired.size() * fresh.size() <= MAX_PAIRS;
        Map<String, List<SlotRecord>> byName =
                Keys.groups(fresh, slot -> slot.identity().name());
        List<Guess> guesses = new ArrayList<>();
        for (RetiredSlot old : retired) {
            DrawIdentity before = old.slot().identity();
            for (SlotRecord slot : few ? fresh : byName.getOrDefault(before.name(), List.of())) {
                double score = score(before, slot.identity());
                if (score >= LEAST_SCORE) {
                    guesses.add(new Guess(old.slot().id(), slot.id(), score));
                }
            }
        }
        guesses.sort(Comparator.comparingDouble(Guess::score).reversed());
        return guesses;
    }

    private static double score(DrawIdentity before, DrawIdentity after) {
        DrawIdentity.Traits was = before.traits();
        DrawIdentity.Traits is = after.traits();
        double shape = before.geometry().equals(after.geometry())
                ? 1
                : Math.max(was.corners().overlap(is.corners()), was.uvs().overlap(is.uvs()));
        double closeness = was.closeness(is);
        return (before.name().equalsIgnoreCase(after.name()) ? 1.25 : 0)
                + (!was.node().isEmpty() && was.node().equals(is.node()) ? 0.2 : 0)
                + shape
                + closeness * closeness;
    }
}
