package patina.project;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import patina.finding.Code;
import patina.finding.Finding;

/** The typed project with every kind of fault that validation is to find, most of them in files that are not open. */
public final class FaultyProject {
    public static final String CELLAR = "assets/levels/cellar.scene.ron";
    public static final String MOVED = "assets/materials/moved.ron";
    public static final String WARPED = "assets/shaders/warp.wgsl";

    /** The code, file and line of each finding but those of the typed form, worked out from the texts below. */
    public static final List<String> FINDINGS = List.of(
            "stale-path-hint assets/levels/cellar.scene.ron:5",
            "unresolved-reference assets/levels/cellar.scene.ron:6",
            "unresolved-reference assets/levels/cellar.scene.ron:10",
            "unresolved-reference assets/levels/cellar.scene.ron:11",
            "orphan assets/levels/cellar.scene.ron:12",
            "invalid-brush assets/levels/cellar.scene.ron:13",
            "unsupported-content assets/levels/cellar.scene.ron:14",
            "duplicate-id assets/levels/cellar.scene.ron:15",
            "unknown-field assets/levels/cellar.scene.ron:16",
            "color-space-mismatch assets/levels/cellar.scene.ron:17",
            "invalid-value assets/levels/cellar.scene.ron:19",
            "syntax assets/levels/torn.scene.ron:2",
            "unresolved-reference assets/materials/bad_base.ron:1",
            "syntax assets/materials/empty.ron:1",
            "invalid-base assets/materials/grandchild.ron:2",
            "unresolved-reference assets/materials/lost.ron:2",
            "unresolved-reference assets/materials/lost.ron:3",
            "unknown-parameter assets/materials/misfit.ron:4",
            "unknown-parameter assets/materials/misfit.ron:5",
            "invalid-value assets/materials/misfit.ron:6",
            "color-space-mismatch assets/materials/misfit.ron:8",
            "duplicate-id assets/materials/moved copy.ron",
            "invalid-model assets/models/junk.glb:1",
            "prefab-cycle assets/prefabs/loop.prefab.ron:1",
            "missing-evaluate assets/shaders/stray.wgsl",
            "evaluator-not-run assets/shaders/warp.ron:1",
            "forbidden-discard assets/shaders/warp.wgsl:2",
            "invalid-image assets/textures/cut.png",
            "stranded-sidecar assets/textures/old/grey.png.meta");

    private FaultyProject() {}

    /** In the form of {@link #FINDINGS}. */
    public static List<String> brief(Stream<Finding> findings) {
        return findings.filter(finding -> finding.code() != Code.TYPED_FORM)
                .map(finding ->
                        finding.code().id() + " " + finding.place().label().replaceFirst(":\\d+$", ""))
                .toList();
    }

    public static void write(TestProject files) throws IOException {
        SidedModel.write(files);
        files.write(CELLAR, """
            Scene(
                version: 1,
                id: "00000000-0000-4000-8000-000000000001",
                materials: {
                    "moved": (id: "00000000-0000-4000-8000-000000000002", path: "assets/materials/old.ron"),
                    "spare": "assets/materials/nobody_uses_this.ron",
                },
                actors: [
                    (id: "a", name: "Wall", components: [Primitive(material: "moved")]),
                    (name: "Floor", transform: (translation: (40, 0, 0)), components: [Primitive(material: "assets/materials/staned.ron")]),
                    (name: "Statue", components: [StaticRenderer(model: "assets/models/statue.glb")]),
                    (name: "Tri", components: [StaticRenderer(model: "assets/models/tri/tri.gltf", slots: {"gone": "moved"})]),
                    (name: "Sliver", components: [Brush(faces: [(normal: (0, 1, 0), distance: 1)])]),
                    (name: "Smoke", components: [ParticleEmitter(rate: 3)]),
                    (id: "a", name: "Twin"),
                    (name: "Typo", transform: (scael: (2, 2, 2))), // twice the size
                    (name: "Poster", components: [Primitive(texture: "assets/textures/data.png")]),
                    (name: "Good", components: [Primitive(material: Material(params: {"metallic": 1}))]),
                    (name: "Bad", components: [Primitive(material: Material(params: {"metallic": (1, 0, 0)}))]),
                ],
            )
            """);
        files.write(
                "assets/levels/torn.scene.ron",
                "Scene(version: 1, id: \"00000000-0000-4000-8000-000000000003\",\n actors: [(name: \"A\"} ])\n");
        files.write(
                "assets/prefabs/loop.prefab.ron",
                "Prefab(actors: [(name: \"Again\", components: [PlacedPrefab(prefab:"
                        + " \"assets/prefabs/loop.prefab.ron\")])])");
        writeMaterials(files);
        files.write("assets/models/junk.glb", "This is no model.");
        files.write("assets/shaders/warp.ron", "ShaderSchema(evaluator: \"" + WARPED + "\")");
        files.write(WARPED, """
            fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
                if input.uv0.x > 0.5 { discard; }
                return surface_default();
            }
            """);
        files.write("assets/shaders/stray.wgsl", "const a = 1;");
        files.write("assets/textures/data.png", TestProject.png(-1));
        files.write("assets/textures/data.png.meta", "TextureMeta(color_space: Linear) // by hand\n");
        files.write("assets/textures/cut.png", Arrays.copyOf(TestProject.png(-1, 0), 45));
        files.write("assets/textures/old/grey.png.meta", "TextureMeta(wrap: Clamp)");
    }

    private static void writeMaterials(TestProject files) throws IOException {
        String moved = "Material(version: 1, id: \"00000000-0000-4000-8000-000000000002\")";
        files.write(MOVED, moved);
        files.write("assets/materials/moved copy.ron", moved);
        files.write("assets/materials/empty.ron", "");
        files.write("assets/materials/bad_base.ron", "MaterialInstance(base: \"assets/textures/grey.png\")");
        files.write("assets/materials/grandchild.ron", """
            MaterialInstance(
                base: "assets/materials/paint_blue.ron",
                params: {"metallic": 1.0}, // shiny
            )
            """);
        files.write("assets/materials/lost.ron", """
            Material(
                shader: "assets/shaders/nowhere.ron",
                textures: {"albedo": "assets/grey.png"},
            )
            """);
        files.write("assets/materials/misfit.ron", """
            MaterialInstance(
                base: "assets/materials/paint.ron",
                params: {
                    "reflectence": 0.9, // glossy
                    "sparkle": 1.0,
                    "metallic": (1.0, 0.0, 0.0),
                },
                textures: {"base_color": "assets/textures/data.png"},
            )
            """);
    }
}
