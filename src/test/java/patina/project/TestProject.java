package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.asset.Digest;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** A copy of the typed project in a folder of its own, and short ways to change and look at its files. */
public final class TestProject {
    public static final String LEVEL = "assets/levels/row.scene.ron";
    public static final String PAINT = "assets/materials/paint.ron";
    public static final String BLUE = "assets/materials/paint_blue.ron";
    public static final String STAINED = "assets/materials/stained.ron";
    public static final String SCHEMA = "assets/shaders/stain.ron";
    public static final String EVALUATOR = "assets/shaders/stain.wgsl";
    public static final String GREY = "assets/textures/grey.png";

    private final Path root;

    public TestProject(Path root) throws IOException {
        this(root, Path.of("src/test/resources/typed-project"));
    }

    /** A copy of another project. */
    public TestProject(Path root, Path original) throws IOException {
        this.root = root;
        for (Path file : filesUnder(original)) {
            write(original.relativize(file).toString(), Files.readAllBytes(file));
        }
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    public Path root() {
        return root;
    }

    public Path file(String path) {
        return root.resolve(path);
    }

    public Project open() throws FindingException {
        return Project.open(root);
    }

    public String read(String path) throws IOException {
        return Files.readString(file(path));
    }

    public void write(String path, String text) throws IOException {
        write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public void write(String path, byte[] bytes) throws IOException {
        Files.createDirectories(file(path).getParent());
        // A new file, so that a scan sees the change even where the clock is coarse.
        Path staged = Files.write(Files.createTempFile(root, ".", ".tmp"), bytes);
        Files.move(staged, file(path), StandardCopyOption.REPLACE_EXISTING);
    }

    public void replace(String path, String old, String replacement) throws IOException {
        assertThat(read(path)).contains(old);
        write(path, read(path).replace(old, replacement));
    }

    /** The digest of every file by path, but for the two that any transaction leaves. */
    public Map<String, String> snapshot() throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (Path file : filesUnder(root)) {
            digests.put(AssetPaths.relative(root, file), Digest.of(Files.readAllBytes(file)));
        }
        digests.keySet().removeAll(List.of(".patina/.gitignore", ".patina/journal.lock"));
        return digests;
    }

    /** The same for the project proper, without {@code .patina}. */
    public Map<String, String> content() throws IOException {
        Map<String, String> digests = snapshot();
        digests.keySet().removeIf(path -> path.startsWith(".patina/"));
        return digests;
    }

    public static AssetEntry entry(Project project, String path) {
        return project.catalog().registry().atPath(path).orElseThrow();
    }

    public static Look look(Project project, String material) {
        return Look.of(new MaterialRef(entry(project, material).ref()));
    }

    public static Actor named(Scene scene, String name) {
        return scene.actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The surface of the primitive of that name. */
    public static SurfaceId surface(Scene scene, String name) {
        return new SurfaceId(named(scene, name).id(), 0, Primitive.PART);
    }

    public static Finding refusal(Callable<?> work) {
        FindingException refused = catchThrowableOfType(FindingException.class, work::call);
        assertThat(refused).as("a refusal").isNotNull();
        return refused.finding();
    }

    /** One row of texels, given as ARGB. */
    public static byte[] png(int... texels) throws IOException {
        BufferedImage image = new BufferedImage(texels.length, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, texels.length, 1, texels, 0, texels.length);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }
}
