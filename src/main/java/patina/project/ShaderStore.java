package patina.project;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.SchemaCodec;
import patina.material.ShaderSchema;
import patina.material.ShaderSchema.Param;
import patina.material.Standard;
import patina.material.TextureRole;

/** Makes, reads and writes the two files of a shader. Every method but {@link #checkSchema} waits on the disk. */
public record ShaderStore(Project project) {
    public static final String FOLDER = "assets/shaders";

    private static final String STARTER = """
        // Runs for each point. The schema fills params.lanes and samples.values.
        fn evaluate(input: SurfaceInput, params: SurfaceParams,
                    samples: SurfaceSamples) -> Surface {
            let tint = params.lanes[0];
            let roughness = params.lanes[1].x;

            var surface = surface_default();
            surface.base_color = samples.values[0] * tint;
            surface.perceptual_roughness = roughness;
            return surface;
        }
        """;

    /** Writes a working schema and evaluator, and a material of the same name unless there is one. Gives the schema. */
    public AssetEntry create(String name) throws FindingException {
        String file = AssetPaths.safeName(name);
        String path = FOLDER + "/" + file + ".ron";
        String evaluator = FOLDER + "/" + file + ".wgsl";
        String material = materialPath(name);
        AssetId id = AssetId.random();
        ShaderSchema schema = new ShaderSchema(
                evaluator,
                List.of(
                        new Param("tint", ParamKind.COLOR, 0, 1, ParamValue.of(1, 1, 1, 1), List.of()),
                        new Param("roughness", ParamKind.FLOAT, 0, 1, ParamValue.of(0.5), List.of())),
                List.of(new ShaderSchema.TextureSlot(Standard.BASE_COLOR, TextureRole.COLOR, List.of())));
        Catalog after = project.change(files -> {
            files.requireFree(path);
            files.requireFree(evaluator);
            files.write(SourceText.of(evaluator, STARTER));
            files.write(AssetFile.create(path, id, SchemaCodec.encode(schema)));
            if (files.isFree(material)) {
                AssetRef shader =
                        project.refresh().registry().atPath(path).orElseThrow().ref();
                files.write(AssetFile.create(
                        material,
                        AssetId.random(),
                        MaterialCodec.encode(new Material(shader, RenderState.DEFAULT, Map.of(), Map.of()))));
            }
        });
        return after.registry().atPath(path).orElseThrow();
    }

    /** Where {@link #create} puts the material of a shader with that name. */
    public static String materialPath(String name) {
        return MaterialStore.FOLDER + "/" + AssetPaths.safeName(name) + ".ron";
    }

    public boolean exists(String path) {
        return Files.exists(project.root().resolve(path));
    }

    public SourceText read(String path) throws FindingException {
        return EvaluatorFile.readIn(project.root(), path);
    }

    /** Writes all or none. A file that no longer holds what was read is never overwritten; one that is gone is made again. */
    public void save(List<TextChange> changes) throws FindingException {
        project.change(files -> {
            for (TextChange change : changes) {
                String path = change.after().file();
                if (exists(path) && !read(path).text().equals(change.before().text())) {
                    throw new FindingException(
                            Code.CHANGED_ON_DISK,
                            Place.inFile(path),
                            "The file has changed on disk, so it was not overwritten. Choose which version to"
                                    + " keep.");
                }
                files.write(change.after());
            }
        });
    }

    /** What is wrong with the text of a schema, by itself. */
    public static List<Finding> checkSchema(SourceText text) {
        Reading reading = new Reading(text);
        try {
            SchemaCodec.decode(reading, AssetFile.parse(text).root());
            return reading.findings();
        } catch (FindingException broken) {
            return Stream.concat(reading.findings().stream(), Stream.of(broken.finding()))
                    .toList();
        }
    }
}
