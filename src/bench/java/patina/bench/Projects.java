package patina.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import patina.asset.AssetFile;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.finding.FindingException;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.interchange.glb.GlbExport;
import patina.interchange.glb.SurfaceBaker;
import patina.interchange.gltf.GltfModel;
import patina.interchange.gltf.GltfReader;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.model.identity.ModelIds;
import patina.project.Catalog;
import patina.project.Manifest;
import patina.project.ModelMeta;
import patina.project.Project;
import patina.project.TextureMeta;
import patina.ron.RonValue;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/**
 * Writes the generated projects, each into a folder of its own under {@code parent}. A folder that an earlier run
 * finished is used as it is, so a case that saves must work on a copy or put the file back.
 */
public final class Projects {
    /** The start level of each. */
    public static final String LEVEL = "assets/levels/main.scene.ron";

    private static final int NORMAL_MAPS = 20;

    private interface Assets {
        void writeInto(Path root) throws FindingException;
    }

    private Projects() {}

    /** Writes them all under the folder that the first argument names, or with a second the varied level of that size. */
    public static void main(String[] arguments) throws FindingException {
        Path parent = Path.of(arguments[0]);
        if (arguments.length > 1) {
            varied(parent, Integer.parseInt(arguments[1]));
            return;
        }
        for (int brushes : List.of(600, 6_000, Scenes.FULL_SIZE)) {
            System.out.println(varied(parent, brushes));
        }
        for (Scenes.BoxKind kind : Scenes.BoxKind.values()) {
            System.out.println(boxes(parent, Scenes.FULL_SIZE, kind));
        }
        System.out.println(library(parent, 5_000, 2_000));
    }

    /** {@link #varied}, written by another process, so that this one has run none of the code that opens it. */
    public static Path variedFromOutside(Path parent, int brushes) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Projects.class.getName(),
                parent.toString(),
                Integer.toString(brushes));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("The project was not written");
        }
        return parent.resolve("varied-" + brushes);
    }

    /** Copies a project into an empty folder, for a case that changes it. */
    public static Path copy(Path project, Path empty) throws IOException {
        try (Stream<Path> files = Files.walk(project)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, empty.resolve(project.relativize(file)));
            }
        }
        return empty;
    }

    /** {@link Scenes#boxes}, with 200 plain materials. */
    public static Path boxes(Path parent, int count, Scenes.BoxKind kind) throws FindingException {
        String name = "boxes-" + kind.name().toLowerCase(Locale.ROOT) + "-" + count;
        return project(parent.resolve(name), () -> Scenes.boxes(count, kind), root -> {
            for (int i = 0; i < Scenes.BOX_MATERIALS; i++) {
                writeRon(root, Scenes.material(i), "", MaterialCodec.encode(boxMaterial(i)));
            }
        });
    }

    /** {@link Scenes#varied}. Each material has a 256 by 256 image of its own, and one of 20 normal maps. */
    public static Path varied(Path parent, int brushes) throws FindingException {
        int materials = Scenes.materialsFor(brushes);
        return project(parent.resolve("varied-" + brushes), () -> Scenes.varied(brushes), root -> {
            for (int i = 0; i < materials; i++) {
                writeTexture(root, i, Tiles.colour(i, 256));
                Map<String, AssetRef> maps = new TreeMap<>(Map.of(
                        Standard.BASE_COLOR,
                        Scenes.texture(i),
                        Standard.NORMAL,
                        Scenes.texture(materials + i % NORMAL_MAPS)));
                writeRon(
                        root,
                        Scenes.material(i),
                        "",
                        MaterialCodec.encode(material(i, ParamValue.of(1, 1, 1, 1), maps)));
            }
            for (int i = 0; i < Math.min(materials, NORMAL_MAPS); i++) {
                writeTexture(root, materials + i, Tiles.normal(i, 256));
            }
            Catalog assets = Project.open(root).catalog();
            for (int i = 0; i < Scenes.PROP_MODELS; i++) {
                writeProp(root, assets, i);
            }
        });
    }

    /** Materials that take turns with images of 128 by 128, and a level of 24 boxes. */
    public static Path library(Path parent, int materials, int textures) throws FindingException {
        Supplier<Scene> level = () -> Scenes.boxes(Math.min(24, materials), Scenes.BoxKind.PRIMITIVE);
        return project(parent.resolve("library-" + materials + "-" + textures), level, root -> {
            for (int i = 0; i < textures; i++) {
                writeTexture(root, i, Tiles.colour(i, 128));
            }
            for (int i = 0; i < materials; i++) {
                Material material = material(i, colour(i), Map.of(Standard.BASE_COLOR, Scenes.texture(i % textures)));
                writeRon(root, Scenes.material(i), "", MaterialCodec.encode(material));
            }
        });
    }

    /** The material of box number {@code index}, for the peer to copy. */
    public static Material boxMaterial(int index) {
        return material(index % Scenes.BOX_MATERIALS, colour(index % Scenes.BOX_MATERIALS), Map.of());
    }

    private static ParamValue colour(int index) {
        SplittableRandom random = new SplittableRandom(index);
        return ParamValue.of(
                random.nextInt(10, 90) / 100.0, random.nextInt(10, 90) / 100.0, random.nextInt(10, 90) / 100.0, 1);
    }

    private static Material material(int index, ParamValue colour, Map<String, AssetRef> textures) {
        Map<String, ParamValue> params = Map.of(
                Standard.BASE_COLOR, colour,
                Standard.METALLIC, ParamValue.of(index % 10 == 0 ? 1 : 0),
                Standard.ROUGHNESS, ParamValue.of((3 + index % 7) / 10.0));
        return new Material(null, RenderState.DEFAULT, new TreeMap<>(params), textures);
    }

    /** The level is written last and in one step, and so marks a finished folder. */
    private static Path project(Path root, Supplier<Scene> scene, Assets assets) throws FindingException {
        if (!Files.exists(root.resolve(LEVEL))) {
            AssetRef level = Scenes.ref(AssetKind.LEVEL, LEVEL);
            writeRon(
                    root,
                    Scenes.ref(AssetKind.UNKNOWN, Manifest.FILE),
                    "",
                    new Manifest(String.valueOf(root.getFileName()), level).encode());
            assets.writeInto(root);
            Disk.write(root, LevelFile.create(LEVEL, level.id(), scene.get()).source());
        }
        return root;
    }

    private static void writeTexture(Path root, int index, byte[] png) {
        write(root, Scenes.texture(index).path(), png);
        writeRon(root, Scenes.texture(index), AssetPaths.SIDECAR_SUFFIX, TextureMeta.DEFAULT.encode());
    }

    /** A plinth, a shaft and a ball: three draws. */
    private static void writeProp(Path root, Catalog assets, int index) throws FindingException {
        SplittableRandom random = new SplittableRandom(index);
        Scene parts = Scene.EMPTY;
        double height = 0;
        for (Shape shape : List.of(Shape.CUBE, Shape.CYLINDER, Shape.SPHERE)) {
            double width = random.nextDouble(0.3, 0.9);
            Vec3 size = new Vec3(width, random.nextDouble(0.3, 0.9), width);
            Transform place = new Transform(new Vec3(0, height + size.y() / 2, 0), Vec3.ZERO, size);
            parts = parts.with(Scenes.actor(
                    random, shape.label(), place, new Primitive(shape, Look.of(boxMaterial(random.nextInt(200))))));
            height += size.y();
        }
        AssetRef model = Scenes.model(index);
        SurfaceBaker none = (material, patch) -> {
            throw new IllegalStateException("A prop has no evaluator");
        };
        byte[] glb = GlbExport.level(model.path(), parts, assets, none, finding -> {}, share -> true)
                .orElseThrow();
        write(root, model.path(), glb);
        GltfModel read = GltfReader.read(root.resolve(model.path()), model.path(), root, ModelIds.NONE);
        writeRon(root, model, AssetPaths.SIDECAR_SUFFIX, ModelMeta.of(read).encode());
    }

    private static void writeRon(Path root, AssetRef asset, String suffix, RonValue.Struct content) {
        String path = asset.path() + suffix;
        write(root, path, AssetFile.create(path, asset.id(), content).encode());
    }

    /** With no sync, which thousands of disposable files can do without. */
    private static void write(Path root, String path, byte[] bytes) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.write(root.resolve(path), bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
