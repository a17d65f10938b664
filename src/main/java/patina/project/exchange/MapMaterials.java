package patina.project.exchange;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Phrases;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.interchange.quake.MapImages;
import patina.interchange.quake.MapLevel;
import patina.interchange.quake.MapTexture;
import patina.interchange.quake.TextureNames;
import patina.material.ImageSource;
import patina.material.Material;
import patina.material.MaterialRef;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.image.Bitmap;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.TextureMeta;
import patina.scene.Look;

/** Finds or makes the material of each texture of one map, within the import's transaction. */
final class MapMaterials {
    private static final String MATERIALS = "assets/materials/map/";
    private static final String IMAGES = "assets/textures/map/";
    private static final String PLACEHOLDER = ".placeholder.png";
    private static final TextureMeta CRISP =
            new TextureMeta(TextureMeta.ColorSpace.AUTO, Sampling.Wrap.REPEAT, TextureMeta.Filter.NEAREST, false);
    private static final int MOST_NAMED = 6;

    /** Texels. A larger image is no pixel art, and is filtered smoothly. */
    private static final int LARGEST_CRISP = 256;

    private final Path root;
    private final Catalog catalog;
    private final MapTextures known;
    private final TextureFolder folder;
    private final FileTransaction files;
    private final Consumer<Finding> findings;
    private final List<String> written = new ArrayList<>();
    private final List<String> placeholders = new ArrayList<>();
    private final List<String> differing = new ArrayList<>();
    private final List<String> resized = new ArrayList<>();

    /** An image that has been read, ready to be written. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Picture(byte[] bytes, Bitmap bitmap, String suffix) {
        static Picture of(String name, byte[] bytes, String suffix) throws FindingException {
            return new Picture(bytes, Bitmap.decode(new ImageSource.Embedded(name, bytes)), suffix);
        }

        MapTexture as(String name) {
            return suffix.equals(PLACEHOLDER)
                    ? MapTexture.unmeasured(name)
                    : new MapTexture(name, bitmap.width(), bitmap.height());
        }
    }

    MapMaterials(Project project, TextureFolder folder, FileTransaction files, Consumer<Finding> findings) {
        this.root = project.root();
        this.catalog = project.catalog();
        this.known = new MapTextures(catalog);
        this.folder = folder;
        this.files = files;
        this.findings = findings;
    }

    /** Sidecars aside. */
    List<String> written() {
        return written;
    }

    MapLevel.Paint paintFor(String name, boolean glows) throws FindingException {
        Optional<Picture> given = pictureFor(name);
        AssetEntry existing = known.materialFor(name).orElse(null);
        if (existing != null) {
            return reuse(existing, name, given);
        }
        if (given.isEmpty()) {
            placeholders.add(name);
        }
        Picture picture = given.isPresent() ? given.get() : Picture.of(name, MapImages.placeholder(name), PLACEHOLDER);
        Material material = MapImages.material(name, store(name, picture), glows);
        AssetEntry entry =
                new AssetEntry(AssetId.random(), true, AssetKind.MATERIAL, freePath(MATERIALS, name, ".ron"));
        write(AssetFile.create(entry.path(), entry.id(), MapTextures.encode(material, picture.as(name))));
        return new MapLevel.Paint(
                Look.of(new MaterialRef(entry.ref())), picture.as(name), MapImages.average(picture.bitmap()));
    }

    /** An image that cannot be read is reported, and counts as missing. */
    private Optional<Picture> pictureFor(String name) {
        Path file = folder.find(name).orElse(null);
        if (file == null) {
            return Optional.empty();
        }
        try {
            String shown = file.toString();
            Picture picture = Picture.of(shown, Disk.read(file, shown), "." + AssetPaths.extension(shown));
            Optional<byte[]> keyed =
                    TextureNames.isCutout(name) ? MapImages.keyedOut(picture.bitmap()) : Optional.empty();
            return Optional.of(keyed.isPresent() ? Picture.of(shown, keyed.get(), ".png") : picture);
        } catch (FindingException broken) {
            findings.accept(broken.finding());
            return Optional.empty();
        }
    }

    /** The material stays as it is, but that a placeholder gives way to the real image. */
    private MapLevel.Paint reuse(AssetEntry entry, String name, Optional<Picture> given) throws FindingException {
        Look look = Look.of(new MaterialRef(entry.ref()));
        MapTexture texture = known.of(look);
        Optional<Bitmap> shown = known.imageOf(look);
        Optional<MapTexture> stated = known.statedBy(entry);
        boolean placeholder = stated.isPresent()
                && shown.isPresent()
                && isSame(
                        shown.get(),
                        Picture.of(name, MapImages.placeholder(texture.name()), PLACEHOLDER)
                                .bitmap());
        if (placeholder
                && given.isPresent()
                && catalog.material(entry.ref()).orElse(null) instanceof Material material) {
            MapTexture real = given.get().as(texture.name());
            AssetRef old = material.textures().get(Standard.BASE_COLOR);
            AssetRef image = store(name, given.get());
            Map<String, AssetRef> textures = new LinkedHashMap<>(material.textures());
            textures.replaceAll((slot, ref) -> ref.equals(old) ? image : ref);
            write(AssetFile.parse(Disk.readText(root.resolve(entry.path()), entry.path()))
                    .edited(
                            entry.id(),
                            MapTextures.encode(material, stated.orElseThrow()),
                            MapTextures.encode(material.withValues(material.params(), textures), real)));
            if (!real.equals(stated.orElseThrow())) {
                resized.add(name);
            }
            return new MapLevel.Paint(
                    look,
                    real.shownBy(catalog.resolve(look).asStandard()),
                    MapImages.average(given.get().bitmap()));
        }
        if (placeholder) {
            placeholders.add(name);
        } else if (given.isPresent()
                && shown.filter(image -> isSame(image, given.get().bitmap())).isEmpty()) {
            differing.add(name);
        }
        if (!entry.idStored()) {
            files.write(AssetFile.parse(Disk.readText(root.resolve(entry.path()), entry.path()))
                    .withId(entry.id()));
        }
        return new MapLevel.Paint(look, texture, shown.map(MapImages::average).orElse(MapLevel.Paint.NONE.average()));
    }

    private static boolean isSame(Bitmap one, Bitmap other) {
        return one.width() == other.width() && Arrays.equals(one.rgba(), other.rgba());
    }

    /** Uses the image that an earlier import left, if its material has been deleted since. */
    private AssetRef store(String name, Picture picture) throws FindingException {
        AssetEntry left = catalog.registry()
                .atPath(IMAGES + TextureNames.stem(name) + picture.suffix())
                .orElse(null);
        if (left != null
                && left.idStored()
                && Arrays.equals(picture.bytes(), Disk.read(root.resolve(left.path()), left.path()))) {
            return left.ref();
        }
        AssetEntry entry =
                new AssetEntry(AssetId.random(), true, AssetKind.TEXTURE, freePath(IMAGES, name, picture.suffix()));
        boolean crisp = Math.max(picture.bitmap().width(), picture.bitmap().height()) <= LARGEST_CRISP;
        files.write(entry.path(), picture.bytes());
        files.write(AssetFile.create(
                entry.path() + AssetPaths.SIDECAR_SUFFIX, entry.id(), (crisp ? CRISP : TextureMeta.DEFAULT).encode()));
        written.add(entry.path());
        return entry.ref();
    }

    private void write(SourceText text) throws FindingException {
        files.write(text);
        written.add(text.file());
    }

    private String freePath(String parent, String name, String suffix) {
        return AssetPaths.numbered(
                parent + TextureNames.stem(name),
                suffix,
                path -> files.isFree(path) && !Files.exists(root.resolve(path + AssetPaths.SIDECAR_SUFFIX)));
    }

    /** {@code hint} ends the advice on missing images. */
    void report(Place map, String hint) {
        if (!placeholders.isEmpty()) {
            findings.accept(Finding.warning(
                    Code.MISSING_TEXTURE,
                    map,
                    "No image was found for " + listed(placeholders)
                            + ", so each shows a labelled placeholder. Import again with the folder of images" + hint
                            + "."));
        }
        if (!differing.isEmpty()) {
            findings.accept(Finding.warning(
                    Code.KEPT_EXISTING,
                    map,
                    "The project's materials for " + listed(differing)
                            + " show other images than the folder has, and were kept. To take the folder's,"
                            + " delete those materials and import again."));
        }
    }

    /** The textures whose placeholder gave way to an image of another size. */
    List<String> resized() {
        return resized;
    }

    static String listed(List<String> names) {
        return Phrases.someQuoted(names, MOST_NAMED);
    }
}
