package patina.project.exchange;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.interchange.quake.MapTexture;
import patina.interchange.quake.TextureNames;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Standard;
import patina.model.image.Bitmap;
import patina.project.Catalog;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.Look;

/**
 * Which texture of a map each material stands for. An imported material says so in its file, which outlives a rename
 * and a sharper image; any other goes by its name and the size of its image. Waits on the disk; for one thread.
 */
final class MapTextures {
    private final Catalog catalog;
    private final Map<String, AssetEntry> byName = new HashMap<>();
    private final Map<AssetEntry, MapTexture> stated = new HashMap<>();
    /** By the material's path, why its field was passed over. */
    private final Map<String, Finding> faults = new HashMap<>();

    private final Map<Look, MapTexture> ofLook = new HashMap<>();

    /** The paths of the materials that have been asked for, by their folded texture names. */
    private final Map<String, Set<String>> asked = new TreeMap<>();

    /** The names of the textures that have been asked for with a tiling of 0. */
    private final Set<String> untiled = new TreeSet<>();

    MapTextures(Catalog catalog) {
        this.catalog = catalog;
        List<AssetEntry> materials = catalog.registry().entries().stream()
                .filter(entry -> entry.kind().isMaterial())
                .sorted(Comparator.comparingInt(entry -> entry.name().length()))
                .toList();
        // A copy repeats the field. The original has the shorter name, and the copy goes by its own.
        for (AssetEntry material : materials) {
            statedIn(material)
                    .filter(texture -> byName.putIfAbsent(TextureNames.folded(texture.name()), material) == null)
                    .ifPresent(texture -> stated.put(material, texture));
        }
        materials.stream()
                .filter(material -> !stated.containsKey(material))
                .forEach(material ->
                        byName.putIfAbsent(TextureNames.folded(TextureNames.ofStem(material.name())), material));
    }

    private Optional<MapTexture> statedIn(AssetEntry material) {
        try {
            SourceText text = Disk.readText(catalog.root().resolve(material.path()), material.path());
            RonValue field =
                    text.text().contains(MaterialCodec.MAP_TEXTURE) && Ron.parse(text) instanceof RonValue.Struct struct
                            ? struct.get(MaterialCodec.MAP_TEXTURE)
                            : null;
            return field == null ? Optional.empty() : decode(new Reading(text), field);
        } catch (FindingException listedInProblems) {
            return Optional.empty();
        }
    }

    private Optional<MapTexture> decode(Reading in, RonValue field) {
        try {
            Fields fields = in.fields(field, "name", "size");
            double[] size = fields.require("size", value -> in.numbers(value, 2, 2));
            if (Math.min(size[0], size[1]) < 1) {
                throw in.invalid(field, "A size cannot be under 1 texel.");
            }
            return Optional.of(new MapTexture(fields.require("name", in::text), size[0], size[1]));
        } catch (FindingException bad) {
            faults.put(
                    in.source().file(),
                    Finding.warning(
                            Code.INVALID_VALUE,
                            bad.finding().place(),
                            "This `map_texture` cannot be read, so the material goes by its file's name. Write it as"
                                    + " (name: \"brick\", size: (64, 64))."));
            return Optional.empty();
        }
    }

    /** A material's file with the field that says what it stands for. */
    static RonValue.Struct encode(MaterialDefinition material, MapTexture texture) {
        RonValue.Struct plain = MaterialCodec.encode(material);
        RonValue size = new RonValue.Tuple(
                "", List.of(Ron.integer((long) texture.width()), Ron.integer((long) texture.height())), Span.NONE);
        List<RonValue.Entry> fields = new ArrayList<>(plain.fields());
        fields.add(new RonValue.Entry(
                Ron.ident(MaterialCodec.MAP_TEXTURE),
                Ron.struct("")
                        .field("name", Ron.string(texture.name()))
                        .field("size", size)
                        .build()));
        return new RonValue.Struct(plain.name(), fields, Span.NONE);
    }

    Optional<AssetEntry> materialFor(String name) {
        return Optional.ofNullable(byName.get(TextureNames.folded(name)));
    }

    /** What its file says that it stands for, before its tiling and offset. Empty unless an import made it. */
    Optional<MapTexture> statedBy(AssetEntry material) {
        return Optional.ofNullable(stated.get(material));
    }

    /** {@link MapTexture#NONE} for a look that has nothing with a name in it. */
    MapTexture of(Look look) {
        return ofLook.computeIfAbsent(look, this::find);
    }

    private MapTexture find(Look look) {
        AssetRef named = look.texture() == null && look.material() instanceof MaterialRef shared
                ? shared.asset()
                : look.texture();
        if (named == null) {
            return MapTexture.NONE;
        }
        Optional<AssetEntry> entry = catalog.registry().find(named);
        MapTexture image = entry.map(stated::get).orElseGet(() -> {
            String name =
                    TextureNames.ofStem(entry.isPresent() ? catalog.nameOf(named) : AssetPaths.stem(named.path()));
            return imageOf(look)
                    .map(found -> new MapTexture(name, found.width(), found.height()))
                    .orElse(MapTexture.unmeasured(name));
        });
        ResolvedMaterial shown = catalog.resolve(look).asStandard();
        MapTexture texture = image.shownBy(shown);
        if (shown.param(Standard.TILING).numbers().stream().anyMatch(tiling -> tiling == 0)) {
            untiled.add(texture.name());
        }
        entry.filter(asset -> asset.kind().isMaterial())
                .ifPresent(
                        material -> asked.computeIfAbsent(TextureNames.folded(texture.name()), name -> new TreeSet<>())
                                .add(material.path()));
        return texture;
    }

    /** Warns of the materials, among those that {@link #of} has met, that have a bad field or that a map cannot hold or tell apart. */
    void report(Place level, Consumer<Finding> findings) {
        if (!untiled.isEmpty()) {
            findings.accept(Finding.warning(
                    Code.APPROXIMATED,
                    level,
                    "A map cannot hold a tiling of 0, so " + MapMaterials.listed(List.copyOf(untiled))
                            + " went out with 1 in its place. Give the material another tiling."));
        }
        asked.forEach((name, paths) -> {
            paths.stream().filter(faults::containsKey).map(faults::get).forEach(findings);
            if (paths.size() > 1) {
                findings.accept(Finding.warning(
                        Code.APPROXIMATED,
                        level,
                        MapMaterials.listed(List.copyOf(paths)) + " became the one texture `" + name
                                + "`, since a map knows only names. Rename all but one to keep them apart."));
            }
        });
    }

    /** The base colour, if there is one that can be read. */
    Optional<Bitmap> imageOf(Look look) {
        try {
            ResolvedTexture texture =
                    catalog.resolve(look).asStandard().textures().get(Standard.BASE_COLOR);
            return texture == null ? Optional.empty() : Optional.of(Bitmap.decode(texture.image()));
        } catch (FindingException listedInProblems) {
            return Optional.empty();
        }
    }
}
