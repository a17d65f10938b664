package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.model.image.ImageFiles;

class SmallHeapTest extends CommandFixture {
    /** The child process, which runs every command so that Java starts once. */
    static final class Commands {
        private Commands() {}

        public static void main(String[] args) {
            PrintWriter out = new PrintWriter(System.out, true);
            Main.run(out, out, "validate-levels", "--json");
            Main.run(out, out, "import", "--json", "huge.gltf", "chain.gltf", "sparse.png", "wide.png", "long.map");
        }
    }

    @Test
    void whatIsPastALimitOrTooLargeForTheHeapIsRefusedBeforeTheHeapRunsOut() throws Exception {
        writeAssets();
        writeImports();
        Path report = temp.resolve("report.json");

        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Commands.class.getName())
                .directory(files.root().toFile())
                .redirectOutput(report.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(child.waitFor()).as(Files.readString(report)).isZero();
        List<JsonNode> findings = new ObjectMapper()
                .readerFor(JsonNode.class).<JsonNode>readValues(report.toFile()).readAll().stream()
                        .flatMap(json -> json.get("findings").valueStream())
                        .filter(finding -> finding.get("severity").asText().equals("error"))
                        .toList();
        assertThat(findings)
                .map(finding -> finding.get("code").asText().equals("limit-exceeded")
                        ? finding.get("file").asText()
                        : finding.toString())
                .containsOnly(
                        "assets/sparse.ron",
                        "assets/deep.ron",
                        "assets/string.ron",
                        "assets/p6.prefab.ron",
                        "assets/many.scene.ron",
                        "assets/fewer.scene.ron",
                        "assets/hills.scene.ron",
                        "huge.gltf",
                        "chain.gltf",
                        "sparse.png",
                        "wide.png",
                        "long.map");
    }

    private void writeAssets() throws IOException {
        writeZeros("assets/sparse.ron", 500);
        files.write("assets/deep.ron", "[".repeat(100_000));
        files.write("assets/string.ron", "\"" + "x".repeat(5 << 20) + "\"");
        files.write("assets/p0.prefab.ron", "Prefab(actors: [(), ()])");
        for (int level = 1; level <= 6; level++) {
            files.write("assets/p" + level + ".prefab.ron", "Prefab" + placing(level - 1, level == 5 ? 4 : 10));
        }
        // Each shows 31,110 actors. The first level is past the limit, and the second only past the heap.
        files.write("assets/many.scene.ron", "Scene" + placing(4, 100));
        files.write("assets/fewer.scene.ron", "Scene" + placing(4, 30));
        files.write(
                "assets/hills.scene.ron",
                IntStream.rangeClosed(1, 100)
                        .mapToObj(height -> "(components: [Terrain(heightmap: \"assets/textures/grey.png\","
                                + " resolution: 512, height: " + height + ")])")
                        .collect(Collectors.joining(",", "Scene(actors: [", "])")));
    }

    private static String placing(int prefab, int times) {
        return "(actors: ["
                + ("(components: [PlacedPrefab(prefab: \"assets/p" + prefab + ".prefab.ron\")]),").repeat(times) + "])";
    }

    private void writeImports() throws IOException {
        String start = "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [";
        files.write("huge.gltf", start + """
            {"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"componentType": 5126, "type": "VEC3", "count": 9999999}]}
            """);
        files.write(
                "chain.gltf",
                IntStream.range(1, 5000)
                        .mapToObj(child -> "{\"children\": [" + child + "]},")
                        .collect(Collectors.joining("", start, "{}]}")));
        writeZeros("sparse.png", 600);
        files.write("wide.png", ImageFiles.png(16_384, 16_384, 8, 0, new byte[100]));
        files.write("long.map", "{\n" + "\"a\" \"b\"\n".repeat(300_000) + "}\n");
    }

    private void writeZeros(String path, long mebibytes) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(files.file(path).toFile(), "rw")) {
            file.setLength(mebibytes << 20);
        }
    }
}
