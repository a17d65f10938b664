package patina.edit.texture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.Verdict;
import patina.finding.Phrases;
import patina.material.MaterialRef;
import patina.project.Catalog;
import patina.project.MaterialUses;
import patina.project.upkeep.Replacements;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** What replacing a material within one scope would change, worked out from the documents as they were at its making. */
public final class ReplacePlan {
    private final ReplaceScope scope;
    private final Scene scene;
    private final Catalog catalog;
    private final MaterialUses uses;

    /** For the project: the counts of each level and prefab, by what the preview calls it. */
    private final Map<String, Map<Look, Integer>> files = new LinkedHashMap<>();

    private final List<String> remarks = new ArrayList<>();

    /** The first of the documents is the one that is shown. The survey counts only for the project. */
    public ReplacePlan(ReplaceScope scope, List<LevelDocument> open, Catalog catalog, Replacements.Survey survey) {
        this.scope = scope;
        this.scene = open.get(0).scene();
        this.catalog = catalog;
        this.uses = scope.usesIn(open.get(0), catalog);
        if (scope == ReplaceScope.PROJECT) {
            Map<String, Map<Look, Integer>> closed = new LinkedHashMap<>(survey.counts());
            for (LevelDocument document : open) {
                closed.remove(document.file().path());
                files.put(
                        document.file().path() + (document.isDirty() ? " (open, unsaved work is kept)" : " (open)"),
                        scope.usesIn(document, catalog).counts());
            }
            files.putAll(closed);
            survey.unreadable().forEach(path -> remarks.add(path + " cannot be read, and stays as it is"));
        }
        if (scope == ReplaceScope.PROJECT || !scene.hierarchy().markedLocked().isEmpty()) {
            remarks.add("Locked actors stay as they are");
        }
    }

    /** How many surfaces in the scope have each material. */
    public Map<Look, Integer> counts() {
        if (scope != ReplaceScope.PROJECT) {
            return uses.counts();
        }
        Map<Look, Integer> total = new HashMap<>();
        files.values()
                .forEach(counts -> counts.forEach((material, count) -> total.merge(material, count, Integer::sum)));
        return total;
    }

    /** One line for each actor that changes, or in the project for each file; then what is left alone. */
    public List<String> lines(Look from) {
        Stream<String> changes = scope == ReplaceScope.PROJECT
                ? files.entrySet().stream()
                        .filter(file -> file.getValue().containsKey(from))
                        .map(file -> line(file.getKey(), file.getValue().getOrDefault(from, 0)))
                : uses.surfacesOf(from).stream()
                        .collect(Collectors.groupingBy(SurfaceId::actor, LinkedHashMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(each -> line(scene.actor(each.getKey()).orElseThrow(), each.getValue()));
        return Stream.concat(changes, remarks.stream()).toList();
    }

    private static String line(Actor actor, long count) {
        return line(actor.name(), count) + (actor.has(PlacedPrefab.class) ? ", as overrides of its prefab" : "");
    }

    private static String line(String place, long count) {
        return place + ": " + surfaces(count);
    }

    private static String surfaces(long count) {
        return Phrases.count(count, "surface");
    }

    /** The edit is the part of the replacement that falls in the shown document. */
    public Verdict judge(Look from, AssetEntry to) {
        Look replacement = Look.of(new MaterialRef(to.ref()));
        int count = counts().getOrDefault(from, 0);
        if (from.equals(replacement)) {
            return new Verdict.Blocked("Choose two different materials.");
        }
        if (catalog.resolve(replacement).unresolved()) {
            return new Verdict.Blocked(to.name() + " has errors and would draw as a checker. See Problems.");
        }
        String old = Painting.nameOf(from, catalog);
        if (count == 0) {
            return new Verdict.Blocked("Nothing here has " + old + ".");
        }
        return new Verdict.Accepted(
                surfaces(count),
                surfaces(count) + " will change from " + old + " to " + to.name() + ".",
                new Edit(
                        "Replace " + old + " with " + to.name() + " in "
                                + scope.label().toLowerCase(Locale.ROOT),
                        uses.replaced(scene, from, to)));
    }
}
