package patina.project.exchange;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.finding.FindingException;
import patina.material.Material;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.project.Catalog;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.project.TextureMeta;
import patina.project.exchange.MapName.Role;

/**
 * Images from one folder whose names say that they are the maps of one material.
 *
 * @param images in the order given; of two with one role the first is used
 */
record ImageSet(String name, Map<Path, Role> images) {
    /** The sets among these files. An image with no partner is in none. */
    static List<ImageSet> among(List<Path> files) {
        Map<Path, Map<String, ImageSet>> byFolder = new LinkedHashMap<>();
        for (Path file : files) {
            String fileName = String.valueOf(file.getFileName());
            Path folder = file.toAbsolutePath().normalize().resolveSibling("");
            MapName.of(fileName)
                    .filter(map -> AssetKind.ofImported(fileName).equals(Optional.of(AssetKind.TEXTURE)))
                    .ifPresent(map -> byFolder.computeIfAbsent(folder, first -> new LinkedHashMap<>())
                            .computeIfAbsent(
                                    AssetPaths.folded(map.prefix()),
                                    first -> new ImageSet(
                                            AssetPaths.safeName(
                                                    map.prefix().isEmpty()
                                                            ? String.valueOf(folder.getFileName())
                                                            : map.prefix()),
                                            new LinkedHashMap<>()))
                            .images()
                            .put(file, map.role()));
        }
        return byFolder.values().stream()
                .flatMap(ImageSet::merged)
                .filter(set -> Set.copyOf(set.images.values()).size() > 1)
                .toList();
    }

    /** Bare names such as {@code color.jpg} complete the only other set in their folder, if it lacks those maps. */
    private static Stream<ImageSet> merged(Map<String, ImageSet> byPrefix) {
        ImageSet bare = byPrefix.get("");
        List<ImageSet> named =
                byPrefix.values().stream().filter(set -> !set.equals(bare)).toList();
        if (bare == null
                || named.size() != 1
                || !Collections.disjoint(
                        bare.images.values(), named.get(0).images.values())) {
            return byPrefix.values().stream();
        }
        named.get(0).images.putAll(bare.images);
        return named.stream();
    }

    /** A factor multiplies its map, so it is 1 wherever there is one. */
    static Material materialOf(Map<Role, AssetRef> maps) {
        Map<String, AssetRef> textures = new LinkedHashMap<>();
        BiConsumer<String, List<Role>> fill = (slot, roles) -> roles.stream()
                .map(maps::get)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(map -> textures.put(slot, map));
        fill.accept(Standard.BASE_COLOR, List.of(Role.COLOR));
        fill.accept(Standard.NORMAL, List.of(Role.NORMAL, Role.NORMAL_DIRECTX));
        fill.accept(Standard.METALLIC_ROUGHNESS, List.of(Role.PACKED, Role.METALLIC_ROUGHNESS));
        boolean packed = textures.containsKey(Standard.METALLIC_ROUGHNESS);
        if (!packed) {
            fill.accept(Standard.ROUGHNESS_MAP, List.of(Role.ROUGHNESS));
            fill.accept(Standard.METALLIC, List.of(Role.METALLIC));
        }
        fill.accept(Standard.OCCLUSION, List.of(Role.PACKED, Role.OCCLUSION));
        fill.accept(Standard.EMISSIVE, List.of(Role.EMISSIVE));
        Map<String, ParamValue> params = new LinkedHashMap<>();
        if (packed || textures.containsKey(Standard.METALLIC)) {
            params.put(Standard.METALLIC, ParamValue.of(1));
        }
        if (packed || textures.containsKey(Standard.ROUGHNESS_MAP)) {
            params.put(Standard.ROUGHNESS, ParamValue.of(1));
        }
        if (textures.containsKey(Standard.EMISSIVE)) {
            params.put(Standard.EMISSIVE, ParamValue.of(1, 1, 1, 1));
        }
        return new Material(null, RenderState.DEFAULT, params, textures);
    }

    /** Makes the material of the imported images. One that an earlier import made, and that may have been edited, is kept. */
    AssetEntry finish(Project project, Map<Path, AssetEntry> imported, Set<Path> reimported) throws FindingException {
        MaterialStore store = new MaterialStore(project);
        Map<Role, AssetRef> maps = new EnumMap<>(Role.class);
        for (Map.Entry<Path, Role> image : images.entrySet()) {
            AssetEntry texture = imported.get(image.getKey());
            if (texture == null) {
                continue;
            }
            maps.putIfAbsent(image.getValue(), texture.ref());
            TextureMeta settings = project.catalog().settingsOf(texture);
            if (image.getValue() == Role.NORMAL_DIRECTX
                    && !(reimported.contains(image.getKey())
                            && existing(project, maps.values()).isPresent())) {
                store.saveSettings(
                        texture, new TextureMeta(settings.colorSpace(), settings.wrap(), settings.filter(), true));
            }
        }
        Material material = materialOf(maps);
        Optional<AssetEntry> existing = existing(project, material.textures().values());
        return existing.isPresent() ? existing.get() : store.create(MaterialStore.FOLDER, name, material);
    }

    /** The material that is named after this set and shows one of its maps. */
    private Optional<AssetEntry> existing(Project project, Collection<AssetRef> maps) {
        Catalog catalog = project.catalog();
        return catalog.registry().entries().stream()
                .filter(entry ->
                        entry.kind() == AssetKind.MATERIAL && entry.name().startsWith(name))
                .filter(entry -> catalog.check().dependenciesOf(entry).stream()
                        .flatMap(dependency -> catalog.registry().find(dependency.ref()).stream())
                        .anyMatch(used -> maps.contains(used.ref())))
                .findFirst();
    }
}
