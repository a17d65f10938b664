package patina.project.starter;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.FileTransaction;
import patina.asset.InterruptedChange;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.project.Manifest;
import patina.project.Project;
import patina.project.ProjectScan;
import patina.scene.Actor;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Environment;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/** What a new project and a new level start with. */
public final class Starter {
    public static final String LEVEL = Project.LEVELS_FOLDER + "/main" + AssetPaths.LEVEL_SUFFIX;

    private Starter() {}

    /** A floor, a sun and a camera. */
    public static Scene emptyLevel(Look floor) {
        Light sun = Light.of(Light.Kind.DIRECTIONAL).withColor(new LinearColor(1, 0.94, 0.84));
        return Scene.of(
                Actor.create(
                        "Camera", new Transform(new Vec3(3.5, 2.6, 6), new Vec3(-17, 30, 0), Vec3.ONE), new Camera(45)),
                Actor.create("Sun", new Transform(new Vec3(0, 6, 0), new Vec3(-48, -35, 0), Vec3.ONE), sun),
                Actor.create(
                        "Floor",
                        Transform.IDENTITY,
                        Brush.box(new Aabb(new Vec3(-8, -0.25, -8), new Vec3(8, 0, 8)), floor)));
    }

    /** Makes a project with the stock shaders, a few materials and a lit level. The folder may exist, but must hold no project or assets. */
    public static void createProject(Path folder) throws FindingException {
        requireUnused(folder);
        FileTransaction.run(folder, files -> writeProject(files, folder));
    }

    /** Makes a copy of the sample project, in a folder such as {@link #createProject} takes. */
    public static void copySample(Path sample, Path folder) throws FindingException {
        requireUnused(folder);
        SampleCopy.ensure(sample, folder);
    }

    private static void requireUnused(Path folder) throws FindingException {
        if (!Files.exists(folder.resolve(Manifest.FILE))
                && InterruptedChange.find(folder).isPresent()) {
            InterruptedChange.rollBack(folder);
        }
        for (String taken : List.of(Manifest.FILE, ProjectScan.ASSETS)) {
            if (Files.exists(folder.resolve(taken))) {
                throw new FindingException(
                        Code.USAGE,
                        Place.inFile(folder.toString()),
                        "The folder holds `" + taken
                                + "` already, and nothing was changed. Choose a new or empty folder.");
            }
        }
    }

    private static void writeProject(FileTransaction files, Path folder) throws FindingException {
        AssetRef concrete = write(files, "concrete", standard(ParamValue.of(0.36, 0.35, 0.33, 1), 0, 0.85));
        AssetRef copper = write(files, "copper", standard(ParamValue.of(0.93, 0.54, 0.38, 1), 1, 0.3));
        AssetRef paint = write(files, "paint", standard(ParamValue.of(0.75, 0.72, 0.66, 1), 0, 0.55));
        AssetRef teal = write(
                files,
                "paint_teal",
                new MaterialInstance(paint, Map.of(Standard.BASE_COLOR, ParamValue.of(0.04, 0.36, 0.33, 1)), Map.of()));
        Scene scene = emptyLevel(look(concrete))
                .withEnvironment(Environment.DEFAULT
                        .withOcclusion(AmbientOcclusion.OFF.withEnabled(true))
                        .withBloom(Bloom.OFF.withEnabled(true)))
                .with(Actor.create(
                        "Wall",
                        Transform.at(new Vec3(0, 1.5, -3)),
                        Brush.box(new Aabb(new Vec3(-4, -1.5, -0.15), new Vec3(4, 1.5, 0.15)), look(paint))))
                .with(Actor.create("Cube", Transform.at(new Vec3(-1, 0.5, 0)), new Primitive(Shape.CUBE, look(teal))))
                .with(Actor.create(
                        "Sphere", Transform.at(new Vec3(1, 0.5, 0)), new Primitive(Shape.SPHERE, look(copper))));
        new StockLibrary(files, null, path -> AssetId.random()).writeMissing();
        AssetId levelId = AssetId.random();
        files.write(LevelFile.create(LEVEL, levelId, scene).source());
        Manifest manifest = new Manifest(
                String.valueOf(folder.toAbsolutePath().normalize().getFileName()), new AssetRef(levelId, "", LEVEL));
        files.write(AssetFile.create(Manifest.FILE, AssetId.random(), manifest.encode()));
    }

    private static Look look(AssetRef material) {
        return Look.of(new MaterialRef(material));
    }

    private static Material standard(ParamValue color, double metallic, double roughness) {
        Map<String, ParamValue> params = Map.of(
                Standard.BASE_COLOR,
                color,
                Standard.METALLIC,
                ParamValue.of(metallic),
                Standard.ROUGHNESS,
                ParamValue.of(roughness));
        return new Material(null, RenderState.DEFAULT, new TreeMap<>(params), Map.of());
    }

    private static AssetRef write(FileTransaction files, String name, MaterialDefinition material)
            throws FindingException {
        AssetKind kind = material instanceof Material ? AssetKind.MATERIAL : AssetKind.INSTANCE;
        AssetEntry entry = new AssetEntry(AssetId.random(), true, kind, "assets/materials/" + name + ".ron");
        files.write(AssetFile.create(entry.path(), entry.id(), MaterialCodec.encode(material)));
        return entry.ref();
    }
}
