package patina.project;

import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.PAINT;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import patina.interchange.gltf.TestModels;
import patina.scene.ActorId;

/** Adds to the typed project every kind of referrer, written as untidily as people do. */
public final class TypedYard {
    public static final String YARD = "assets/levels/the yard.scene.ron";
    public static final String LAMP = "assets/prefabs/lamp.prefab.ron";
    public static final String POSTER = "assets/materials/Плакат.ron";

    private static final String YARD_TEXT = """
        // The yard
        Scene(
        \tenvironment: (sky_intensity: 2),
        \tmaterials: {"blue": "assets\\\\materials\\\\PAINT_BLUE.ron"}, // by key
        \tweather: "rain",
        \tactors: [
        \t\t(name: "Eye", transform: (translation: (0, 0, 12)), components: [Camera(fov_y_degrees: 40)]),
        \t\t(transform: (rotation_degrees: (-30, 20, 0)), components: [DirectionalLight()]),
        \t\t(name: "Gold Bar", transform: (translation: (-4, 2, 0)), components: [
        \t\t\tPrimitive(material: Material(
        \t\t\t\tparams: {"base_color": (0.6, 0.5, 0.05, 1), "metallic": 1}, // shiny
        \t\t\t)),
        \t\t]),
        \t\t(name: "Gold Bar", parent: "Eye", transform: (translation: (-2, 2, 0)), components: [
        \t\t\tPrimitive(material: Some(Material(shader: "standard", /* twin */ params: {"metallic": 1.0, "base_color": (0.6, 0.5, 0.05, 1.0)}))),
        \t\t]),
        \t\t(name: "Paint", transform: (translation: (0, 2, 0)), components: [
        \t\t\tPrimitive(material: Material(sparkle: 3, textures: {"base_color": "assets/textures/moss.png"})),
        \t\t\tHinge(to: "assets/materials/paint.ron"),
        \t\t]),
        \t\t(name: "Poster", transform: (translation: (2, 2, 0)), components: [Primitive(material: (path: "assets/materials/Плакат.ron"))]),
        \t\t(name: "Sign", transform: (translation: (-3, 0, 0)), components: [
        \t\t\tStaticRenderer(model: "assets/models/panel.glb", slots: {"left-e62ea3": MaterialInstance(base: "assets/materials/paint.ron", params: {"base_color": (1, 0, 1, 1)})}),
        \t\t]),
        \t\t(name: "Arm", components: [SkinnedRenderer(model: "./assets/models/arm.glb", clip: "Raise", slots: {"tip-b020fc": "blue"})]),
        \t\t(name: "Wedge", transform: (translation: (3, 0, 0)), components: [Brush(faces: [
        \t\t\t(normal: (0, 1, 1), distance: 1, material: "assets/materials/paint_blue.ron", texture: "assets/textures/moss.png"),
        \t\t\t(id: 1, normal: (0, -1, 0), distance: 0),
        \t\t\t(normal: (0, 0, -1), distance: 0),
        \t\t\t(normal: (1, 0, 0), distance: 1),
        \t\t\t(normal: (-1, 0, 0), distance: 1, material: "assets/materials/stained.ron"),
        \t\t])]),
        \t\t(name: "Lamp", transform: (translation: (-3, -2, 0)), components: [
        \t\t\tPlacedPrefab(prefab: "assets/prefabs/lamp.prefab.ron", overrides: {"%s/0/": (material: "assets/materials/stained.ron")}),
        \t\t]),
        \t\t(name: "Land", transform: (translation: (2, -4, 0)), components: [
        \t\t\tTerrain(heightmap: "assets/textures/ridge.png", width: 4, depth: 4, height: 1, resolution: 4, material: "assets/materials/paint.ron"),
        \t\t\tProperties(pairs: [("model", "assets/models/panel.glb")]),
        \t\t]),
        \t],
        )\
        """;

    private TypedYard() {}

    public static void addTo(TestProject files) throws IOException {
        files.write(
                YARD, "\uFEFF" + YARD_TEXT.formatted(ActorId.of("actor:Post#2")).replace("\n", "\r\n"));
        files.write(LAMP, """
            Prefab(actors: [
                (name: "Post", components: [Primitive(material: Material(params: {"base_color": (0.6, 0.5, 0.05, 1), "metallic": 1}))]),
                (name: "Post", transform: (translation: (1.5, 0, 0)), components: [Primitive(shape: Sphere, material: "%s")]),
            ])
            """.formatted(PAINT));
        files.write(
                POSTER,
                "Material(textures: {\"base_color\": (path: \"assets/models/poster.glb\", sub:"
                        + " \"texture:poster-89c9b8\")})");
        files.write(BLUE, ("\uFEFF" + files.read(BLUE)).getBytes(StandardCharsets.UTF_16LE));
        files.write("assets/textures/moss.png", TestProject.png(0xff28a05a, 0xffa0285a));
        files.write("assets/textures/moss.png.meta", "// crisp\nTextureMeta(filter: Nearest)\n");
        files.write("assets/textures/ridge.png", TestProject.png(0xff000000, 0xffffffff, 0xff000000));
        Files.createDirectories(files.file("assets/models"));
        TestModels.twoSlotPanel(files.file("assets/models/panel.glb"));
        TestModels.swingingArm(files.file("assets/models/arm.glb"));
        TestModels.texturedPanel(files.file("assets/models/poster.glb"));
    }
}
