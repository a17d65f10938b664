package patina.project.upkeep;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.asset.WrittenRefs;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.interchange.gltf.GltfLinks;
import patina.project.Catalog;
import patina.project.Manifest;
import patina.project.ShaderStatus;

/** Finds the files that use others, by reading them as they are on disk, closed levels included. */
record Referrers(Path root, Catalog catalog) {
    /** The path of the file that a reference leads to, which may be an evaluator. */
    Optional<String> targetOf(AssetRef ref) {
        return catalog.registry()
                .find(ref)
                .map(AssetEntry::path)
                .or(() -> ref.id() == null ? catalog.scan().other(ref.path()) : Optional.empty());
    }

    /** Every file that is one of these or lies in one of them. */
    List<String> filesIn(Collection<String> places) {
        return Stream.concat(catalog.scan().files().keySet().stream(), catalog.scan().others().keySet().stream())
                .filter(path -> AssetPaths.isWithinAny(path, places))
                .sorted()
                .toList();
    }

    /** The RON files whose text holds the name or the id of a target. It spares parsing the rest, however large or broken. */
    List<SourceText> mentioning(List<String> targets) throws FindingException {
        List<SourceText> texts = new ArrayList<>();
        Set<String> marks = targets.stream()
                .flatMap(target -> Stream.concat(
                        Stream.of(AssetPaths.fileName(target)),
                        catalog
                                .registry()
                                .atPath(target)
                                .map(entry -> entry.id().toString())
                                .stream()))
                .map(Referrers::plain)
                .collect(Collectors.toSet());
        for (String path : ronFiles()) {
            byte[] bytes = Disk.read(root.resolve(path), path);
            SourceText source;
            try {
                source = SourceText.decode(path, bytes);
            } catch (FindingException unusableAnyway) {
                continue;
            }
            if (marks.stream().anyMatch(plain(source.text())::contains)) {
                texts.add(source);
            }
        }
        return texts;
    }

    private static String plain(String text) {
        return AssetPaths.caseless(Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    private List<String> ronFiles() {
        return Stream.concat(
                        Stream.of(Manifest.fileIn(root)),
                        catalog.registry().entries().stream()
                                .filter(entry -> !entry.kind().hasSidecar())
                                .map(AssetEntry::path))
                .toList();
    }

    /** The side files of each model by their URIs. Only RON files are sure to be no side files, nor to have any. */
    Map<String, Map<String, String>> modelLinks(List<String> concerned) {
        Map<String, Map<String, String>> links = new TreeMap<>();
        if (!concerned.stream().map(AssetPaths::extension).allMatch("ron"::equals)) {
            catalog.registry().entries().stream()
                    .filter(entry -> entry.kind() == AssetKind.MODEL)
                    .forEach(model -> links.put(model.path(), new GltfLinks(root, model.path()).paths()));
        }
        return links;
    }

    /** The buffers beside a model that no other needs. The Asset Browser does not show them, so they go where it goes. */
    List<String> ownBuffers(String model, Map<String, Map<String, String>> links) {
        return links.getOrDefault(model, Map.of()).values().stream()
                .distinct()
                .filter(side -> catalog.scan().others().containsKey(side)
                        && AssetPaths.isWithin(side, AssetPaths.folder(model))
                        && links.values().stream()
                                        .filter(sides -> sides.containsValue(side))
                                        .count()
                                == 1)
                .toList();
    }

    /**
     * The evaluator beside a schema, if no other schema names it. The Asset Browser does not show it, so it goes where the
     * schema goes.
     */
    Optional<String> ownEvaluator(String schema) {
        List<ShaderStatus> all = catalog.shaderStatuses();
        return all.stream()
                .filter(status -> status.schema().path().equals(schema))
                .findFirst()
                .map(ShaderStatus::evaluatorFile)
                .filter(file -> AssetPaths.folder(file).equals(AssetPaths.folder(schema))
                        && all.stream()
                                        .filter(status -> file.equals(status.evaluatorFile()))
                                        .count()
                                == 1);
    }

    /** The files outside these places that use something in them, sorted. One that is too broken to tell counts. */
    List<String> usersOf(List<String> places) throws FindingException {
        Set<String> users = new TreeSet<>(directUsersOf(places));
        // Whatever places a prefab shows what the prefab uses.
        for (List<String> found = List.copyOf(users); !found.isEmpty(); ) {
            List<String> prefabs = found.stream()
                    .filter(path -> catalog.prefab(AssetRef.typed(path)).isPresent())
                    .toList();
            found = prefabs.isEmpty()
                    ? List.of()
                    : directUsersOf(prefabs).stream()
                            .filter(user -> !users.contains(user) && !AssetPaths.isWithinAny(user, places))
                            .toList();
            users.addAll(found);
        }
        return List.copyOf(users);
    }

    private List<String> directUsersOf(List<String> places) throws FindingException {
        List<String> targets = filesIn(places);
        Set<String> users = new TreeSet<>();
        for (SourceText source : mentioning(targets)) {
            if (mayUse(source, places)) {
                users.add(source.file());
            }
        }
        modelLinks(targets).forEach((model, sides) -> {
            if (sides.values().stream().anyMatch(side -> AssetPaths.isWithinAny(side, places))) {
                users.add(model);
            }
        });
        return users.stream()
                .filter(user -> !AssetPaths.isWithinAny(user, places))
                .toList();
    }

    private boolean mayUse(SourceText source, List<String> places) {
        try {
            return WrittenRefs.in(source)
                    .all()
                    .flatMap(ref -> targetOf(ref).stream())
                    .anyMatch(target -> AssetPaths.isWithinAny(target, places));
        } catch (FindingException broken) {
            return true;
        }
    }
}
