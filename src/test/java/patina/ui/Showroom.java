package patina.ui;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import patina.geometry.Vec3;
import patina.interchange.gltf.TestModels;

/**
 * A small project with one of each kind of drop target, all facing a camera on the Z axis. Under the base-colour view
 * each material has a known pixel value, worked out by hand from the sRGB formula.
 */
final class Showroom {
    static final String LEVEL = "assets/levels/showroom.scene.ron";

    /** Linear (0.5, 0.2, 0.1). */
    static final Color RUST = Color.rgb(188, 124, 89);
    /** Linear (0.1, 0.2, 0.6), an instance of rust. */
    static final Color RUST_BLUE = Color.rgb(89, 124, 203);
    /** Linear (0.6, 0.5, 0.05). */
    static final Color BRASS = Color.rgb(203, 188, 63);
    /** The only texel value of the texture "moss". */
    static final Color MOSS = Color.rgb(40, 160, 90);

    static final Color WHITE = Color.WHITE;
    static final Color RED = Color.rgb(255, 0, 0);
    static final Color GREEN = Color.rgb(0, 255, 0);
    static final Color BLUE = Color.rgb(0, 0, 255);

    static final Vec3 PANEL_LEFT = new Vec3(-3.5, 1.5, 0);
    static final Vec3 PANEL_RIGHT = new Vec3(-2.5, 1.5, 0);
    static final Vec3 SIGN_LEFT = new Vec3(2.5, -1.5, 0);
    static final Vec3 SIGN_RIGHT = new Vec3(3.5, -1.5, 0);
    static final Vec3 CUBE = new Vec3(0, 1.5, 0.5);
    static final Vec3 BLOCK_FRONT = new Vec3(3.5, 1.5, 1);
    static final Vec3 BLOCK_LEFT = new Vec3(3, 1.5, 0);
    static final Vec3 ARM_BASE = new Vec3(-3, -1.5, 0);
    static final Vec3 ARM_MIDDLE = new Vec3(-2, -1.5, 0);
    static final Vec3 ARM_TIP = new Vec3(-1, -1.5, 0);
    static final Vec3 ARM_TIP_RAISED = new Vec3(-1, 0, 0);
    static final Vec3 SKY = new Vec3(1, 0, 0);

    private static final String LEVEL_TEXT = """
        // Everything faces the camera.
        Scene(
            actors: [
                (name: "Front", transform: (translation: (0, 0, 9)), components: [Camera(fov_y_degrees: 36)]),
                (name: "Panel", transform: (translation: (-3, 1.5, 0)), components: [StaticRenderer(model: "assets/models/panel.glb")]),
                (name: "Sign", transform: (translation: (3, -1.5, 0)), components: [StaticRenderer(model: "assets/models/panel.glb")]),
                (name: "Cube", transform: (translation: (0, 1.5, 0)), components: [Primitive(shape: Cube, material: "assets/materials/white.ron")]),
                (name: "Arm", transform: (translation: (-2, -1.5, 0)), components: [SkinnedRenderer(model: "assets/models/arm.glb", clip: "Raise")]),
                (
                    name: "Block",
                    transform: (translation: (3.5, 1.5, 0)),
                    components: [
                        Brush(faces: [
                            (normal: (1, 0, 0), distance: 0.5),
                            (normal: (-1, 0, 0), distance: 0.5, material: "assets/materials/white.ron"),
                            (normal: (0, 1, 0), distance: 0.5),
                            (normal: (0, -1, 0), distance: 0.5),
                            (normal: (0, 0, 1), distance: 1, material: "assets/materials/white.ron"),
                            (normal: (0, 0, -1), distance: 1),
                        ]),
                    ],
                ),
            ],
        )
        """;

    private Showroom() {}

    static void write(Path root) throws Exception {
        file(root, "project.ron", "Project(name: \"Showroom\", start_level: \"" + LEVEL + "\")");
        file(root, LEVEL, LEVEL_TEXT);
        file(root, "assets/materials/white.ron", "Material()");
        file(root, "assets/materials/metal/rust.ron", "Material(params: {\"base_color\": (0.5, 0.2, 0.1, 1.0)})");
        file(root, "assets/materials/metal/brass.ron", "Material(params: {\"base_color\": (0.6, 0.5, 0.05, 1.0)})");
        file(
                root,
                "assets/materials/painted/rust_blue.ron",
                "MaterialInstance(base: \"assets/materials/metal/rust.ron\", params: {\"base_color\": (0.1, 0.2, 0.6,"
                        + " 1.0)})");
        Files.createDirectories(root.resolve("assets/models"));
        TestModels.twoSlotPanel(root.resolve("assets/models/panel.glb"));
        TestModels.swingingArm(root.resolve("assets/models/arm.glb"));
        image(root.resolve("assets/textures/moss.png"), MOSS);
    }

    static void file(Path root, String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }

    static void image(Path file, Color color) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                (int) Math.round(color.getRed() * 255) << 16
                        | (int) Math.round(color.getGreen() * 255) << 8
                        | (int) Math.round(color.getBlue() * 255));
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
    }
}
