package patina.project.starter;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.interchange.PackedMap;
import patina.material.ImageSource;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;
import patina.project.Catalog;
import patina.project.Dependency;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.project.TextureMeta;
import patina.scene.Look;

/** Makes the packed twin of a standard material: one new image, and one new Material that uses it. Changes no file. */
public record MaterialPacker(Project project, Headway headway) {
    private static final String TEXTURES = "assets/textures";

    /** The new files. */
    public record Packed(AssetEntry image, AssetEntry material) {}

    public MaterialPacker(Project project) {
        this(project, Headway.unwatched());
    }

    /** Why a material cannot be packed, if it cannot. */
    public static Optional<String> obstacle(Catalog catalog, AssetEntry entry) {
        ResolvedMaterial material = catalog.resolve(Look.of(new MaterialRef(entry.ref())));
        if (material.unresolved()) {
            return Optional.of("The material, its base or its shader cannot be read. Correct that first.");
        }
        if (material.shader() != null
                || material.asStandard().param(Standard.UNLIT).get(0) >= 0.5) {
            return Optional.of("Only the maps of a lit standard material can be packed. Choose one of those.");
        }
        List<ResolvedTexture> sources = PackedMap.sourcesOf(material.asStandard());
        if (sources.isEmpty()) {
            return Optional.of("The material has no normal, roughness or metallic map to pack. Give it one first.");
        }
        return sources.stream()
                .filter(map -> map.sampling().uvSet() != 0
                        || !map.sampling().transform().equals(Sampling.UvTransform.IDENTITY))
                .findFirst()
                .map(map -> "A map in " + map.image().file() + " has a UV set or a transform of its own, which a packed"
                        + " map cannot keep. Import that image by itself, and use it instead.");
    }

    /** Writes all or nothing, under free names. Waits on the disk. */
    public Packed pack(AssetEntry entry) throws FindingException {
        project.loadModels(
                project.refresh().check().dependenciesOf(entry).stream()
                        .map(Dependency::ref)
                        .toList(),
                headway);
        Catalog catalog = project.catalog();
        Optional<String> obstacle = obstacle(catalog, entry);
        if (obstacle.isPresent()) {
            throw new FindingException(Code.INVALID_VALUE, Place.inFile(entry.path()), obstacle.get());
        }
        Optional<Finding> missing = catalog.check().withDependencies(List.of(entry.ref())).stream()
                .filter(finding -> finding.code() == Code.UNRESOLVED_REFERENCE)
                .findFirst();
        if (missing.isPresent()) {
            throw new FindingException(missing.get());
        }
        ResolvedMaterial standard =
                catalog.resolve(Look.of(new MaterialRef(entry.ref()))).asStandard();
        byte[] png = headway.part(0.2, 0.9).await(() -> PackedMap.of(standard));
        headway.reach(9, 10);
        ResolvedTexture first = PackedMap.sourcesOf(standard).get(0);
        String folder = first.image() instanceof ImageSource.OnDisk file ? AssetPaths.folder(file.file()) : TEXTURES;
        TextureMeta settings = new TextureMeta(
                TextureMeta.ColorSpace.LINEAR,
                first.sampling().wrapU(),
                first.sampling().smooth() ? TextureMeta.Filter.LINEAR : TextureMeta.Filter.NEAREST,
                false);
        String name = entry.name() + "_packed";
        List<Packed> made = new ArrayList<>();
        project.change(files -> {
            StockLibrary library = new StockLibrary(files, catalog, path -> AssetId.random());
            AssetEntry image = library.writeImage(folder + "/" + name, png, settings);
            Material twin = twinOf(catalog, entry, standard, library.schemaOf(StockPreset.PBR_PACKED), image.ref());
            made.add(new Packed(image, new MaterialStore(project).create(AssetPaths.folder(entry.path()), name, twin)));
        });
        return made.get(0);
    }

    private static Material twinOf(
            Catalog catalog, AssetEntry entry, ResolvedMaterial standard, AssetRef shader, AssetRef image) {
        MaterialDefinition own = catalog.material(entry.ref()).orElseThrow();
        Material base = catalog.baseOf(own).orElseThrow();
        Map<String, AssetRef> maps = base.overlaidWith(own).textures();
        ShaderSchema from = catalog.schemaOf(base).orElseThrow();
        ShaderSchema to = StockShader.PACKED.schema();
        Map<String, ParamValue> params = new LinkedHashMap<>();
        to.settableParams().stream()
                .filter(param -> !standard.param(param.name()).equals(param.defaultValue()))
                .forEach(param -> params.put(param.name(), standard.param(param.name())));
        Map<String, AssetRef> textures = new LinkedHashMap<>();
        to.textures()
                .forEach(slot -> from.standingFor(slot)
                        .flatMap(kept -> kept.valueIn(maps))
                        .ifPresent(map -> textures.put(slot.name(), map)));
        textures.put(Stock.PACKED, image);
        return new Material(shader, base.renderState(), params, textures);
    }
}
