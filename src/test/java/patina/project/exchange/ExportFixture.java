package patina.project.exchange;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.project.TestProject;
import patina.scene.Brush;
import patina.scene.Look;

/** Writes levels into a copy of the typed project, and exports them. */
abstract class ExportFixture {
    static final String LEVEL = "assets/levels/made.scene.ron";

    TestProject files;

    @BeforeEach
    void copyProject(@TempDir Path temp) throws IOException {
        files = new TestProject(temp);
    }

    Exported export(String name, String actors) throws IOException, FindingException {
        files.write(LEVEL, "Scene(actors: [" + actors + "])");
        return Exported.of(files.open(), LEVEL, name);
    }

    /** Squares that face +Z in rows of three, each with a component's fields, under a slanting sun. */
    static String wall(String... fields) {
        return IntStream.range(0, fields.length)
                        .mapToObj(i -> "(transform: (translation: (" + (i % 3 - 1) + ", " + (0.5 - Math.floorDiv(i, 3))
                                + ", 0), rotation_degrees: (90, 0, 0)), components: [Primitive(shape: Plane, "
                                + fields[i] + ")]),")
                        .collect(Collectors.joining())
                + "(transform: (translation: (0, 0, 1)), components: [Camera(fov_y_degrees: 90)]),(transform:"
                + " (rotation_degrees: (-35, 30, 0)), components: [DirectionalLight(intensity: 2, shadows: false)]),";
    }

    /** A box brush between two corners, with UVs projected from the world's axes. */
    static String box(Vec3 min, Vec3 max, String material) {
        return Brush.box(new Aabb(min, max), Look.EMPTY).faces().stream()
                .map(face -> "(id: " + face.id() + ", normal: ("
                        + face.plane().normal().x() + ", "
                        + face.plane().normal().y() + ", "
                        + face.plane().normal().z() + "), distance: "
                        + face.plane().distance() + ", material: \"" + material + "\")")
                .collect(Collectors.joining(", ", "Brush(faces: [", "])"));
    }

    /** An image in which no two channels are alike, and no two sides. */
    void writeImage(String path, int side, int seed) throws IOException {
        Random random = new Random(seed);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, random.nextInt() | 0x404080);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        files.write(path, png.toByteArray());
    }
}
