package patina.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.finding.FindingException;
import patina.interchange.glb.GlbExport;
import patina.interchange.gltf.GltfModel;
import patina.interchange.gltf.GltfReader;
import patina.material.MaterialCodec;
import patina.material.SchemaCodec;
import patina.model.Model;
import patina.model.identity.ModelIds;
import patina.project.Manifest;
import patina.project.ModelMeta;
import patina.project.TextureMeta;
import patina.project.starter.StockLibrary;
import patina.ron.RonValue;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Writes the sample project, with the same writers that the editor saves with. */
public final class SampleGenerator {
    private static final String LEVEL = "assets/levels/atrium.scene.ron";

    private final Path root;
    private final Map<String, Model> models = new HashMap<>();

    private SampleGenerator(Path root) {
        this.root = root;
    }

    /** The one argument is the project's folder. Files of the same names are replaced; others are left alone. */
    public static void main(String[] arguments) throws IOException, FindingException {
        SampleGenerator generator = new SampleGenerator(Path.of(arguments[0]).toAbsolutePath());
        for (TextureSet set : TextureSet.values()) {
            generator.writeTextures(set);
        }
        for (SampleShader shader : SampleShader.values()) {
            generator.writeRon(shader.ref().path(), shader.ref().path(), SchemaCodec.encode(shader.schema()));
        }
        for (Swatch swatch : Swatch.values()) {
            generator.writeRon(swatch.ref().path(), swatch.ref().path(), MaterialCodec.encode(swatch.definition()));
        }
        Scene scene = Atrium.build(new Stage(generator::modelOf));
        Disk.write(
                generator.root,
                LevelFile.create(LEVEL, AssetId.derived(LEVEL, 0), scene).source());
        generator.writeStockLibrary();
        generator.writeGallery();
        generator.writeRon(Manifest.FILE, Manifest.FILE, new Manifest("Atrium", Swatch.fileRef(LEVEL)).encode());
    }

    /** By way of an empty folder, since the library replaces no file. */
    private void writeStockLibrary() throws IOException, FindingException {
        Path empty = Files.createTempDirectory("patina-stock");
        FileTransaction.run(
                empty, files -> new StockLibrary(files, null, path -> AssetId.derived(path, 0)).writeMissing());
        try (Stream<Path> all = Files.walk(empty)) {
            for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                String path = AssetPaths.relative(empty, file);
                if (path.startsWith("assets/") && Files.isRegularFile(file)) {
                    Disk.write(root.resolve(path), path, Files.readAllBytes(file));
                }
                Files.delete(file);
            }
        }
    }

    private void writeGallery() throws FindingException {
        writeTexture(Gallery.LABELS, Gallery.labels());
        writeTexture(Gallery.SKY, Dusk.hdr());
        writeRon(Gallery.PLAQUE.path(), Gallery.PLAQUE.path(), MaterialCodec.encode(Gallery.plaque()));
        writeRon(Gallery.POOL.path(), Gallery.POOL.path(), MaterialCodec.encode(Gallery.poolWater()));
        Scene scene = Gallery.build(new Stage(this::modelOf));
        Disk.write(
                root,
                LevelFile.create(Gallery.LEVEL, AssetId.derived(Gallery.LEVEL, 0), scene)
                        .source());
    }

    private void writeTextures(TextureSet set) throws IOException, FindingException {
        TextureBaker baker = new TextureBaker(set::at, set.pixels);
        writeTexture(set.baseColorPath(), set.isCutout() ? baker.baseColorPng() : baker.baseColorJpeg());
        writeTexture(set.normalPath(), baker.normalJpeg());
        writeTexture(set.packedPath(), baker.packedJpeg());
    }

    private void writeTexture(String path, byte[] image) throws FindingException {
        Disk.write(root.resolve(path), path, image);
        writeRon(path + AssetPaths.SIDECAR_SUFFIX, path, TextureMeta.DEFAULT.encode());
    }

    private Model modelOf(Figure figure) {
        return models.computeIfAbsent(figure.name(), name -> {
            try {
                return writeModel(figure);
            } catch (IOException | FindingException failure) {
                throw new IllegalStateException("Cannot write " + figure.path(), failure);
            }
        });
    }

    /** Reads the model back, because import decides the ids of its slots. */
    private Model writeModel(Figure figure) throws IOException, FindingException {
        String path = figure.path();
        Disk.write(root.resolve(path), path, GlbExport.model(figure.name(), FigureModel.of(figure), finding -> {
            throw new IllegalStateException(finding.toString());
        }));
        GltfModel imported = GltfReader.read(root.resolve(path), path, root, ModelIds.NONE);
        writeRon(path + AssetPaths.SIDECAR_SUFFIX, path, ModelMeta.of(imported).encode());
        return imported.model();
    }

    private void writeRon(String path, String assetPath, RonValue.Struct content) throws FindingException {
        Disk.write(root, AssetFile.create(path, AssetId.derived(assetPath, 0), content));
    }
}
