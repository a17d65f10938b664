package patina.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import patina.asset.AssetRef;

/** Saves new versions of some files of a {@link Projects#varied} project, as an editor outside would. */
final class Rewrites implements AutoCloseable {
    private static final String SCHEMA = "assets/rewritten.ron";
    private static final String EVALUATOR = "assets/rewritten.wgsl";

    private final Path root;
    private final Map<String, byte[]> originals = new HashMap<>();
    /** Unseeded, so that no driver has an evaluator in its cache. */
    private final Random random = new Random();

    /** Gives the second material an evaluator. */
    Rewrites(Path root) throws IOException {
        this.root = root;
        for (AssetRef asset : List.of(Scenes.material(0), Scenes.material(1), Scenes.texture(2))) {
            originals.put(asset.path(), Files.readAllBytes(root.resolve(asset.path())));
        }
        evaluator(0);
        Files.writeString(
                root.resolve(SCHEMA),
                "ShaderSchema(version: 1, evaluator: \"" + EVALUATOR + "\", params: [], textures: [])");
        writeMaterial(1, "shader: (path: \"" + SCHEMA + "\")");
    }

    /** Red in even rounds and blue in odd ones, as with {@link #evaluator}. */
    void material(int round) throws IOException {
        writeMaterial(0, "params: {\"base_color\": (" + color(round) + ")}");
    }

    void evaluator(int round) throws IOException {
        Files.writeString(root.resolve(EVALUATOR), """
            fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
                var surface = surface_default();
                surface.base_color = vec4(%s);
                surface.perceptual_roughness = 0.6 + 0.3 * sin(input.world_position.y);
                return surface;
            }
            """.formatted(color(round)));
    }

    void texture(int round) throws IOException {
        Files.write(root.resolve(Scenes.texture(2).path()), Tiles.colour(round, 256));
    }

    private String color(int round) {
        return String.format(Locale.ROOT, "%d.0, %.6f, %d.0, 1.0", 1 - round % 2, random.nextDouble(0.01), round % 2);
    }

    private void writeMaterial(int index, String fields) throws IOException {
        AssetRef material = Scenes.material(index);
        Files.writeString(
                root.resolve(material.path()), "Material(version: 1, id: \"" + material.id() + "\", " + fields + ")");
    }

    /** Puts the project back as it was. */
    @Override
    public void close() throws IOException {
        for (Map.Entry<String, byte[]> original : originals.entrySet()) {
            Files.write(root.resolve(original.getKey()), original.getValue());
        }
        Files.delete(root.resolve(SCHEMA));
        Files.delete(root.resolve(EVALUATOR));
    }
}
