package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.refusal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.finding.Code;
import patina.finding.Finding;

class BrokenGltfTest extends GltfFixture {
    private void assertRefused(GltfBuilder gltf, Code code, String cause) {
        Finding finding = refusal(() -> read(gltf));
        assertThat(finding.message()).contains(cause);
        assertThat(finding.code()).isEqualTo(code);
        assertThat(finding.place().file()).isEqualTo("m.glb");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        /nodes/0 | mesh | 7 | `nodes[0].mesh` points at meshes[7]
        /nodes/0 | mesh | -1 | `nodes[0].mesh` must be a whole number
        /nodes/0 | scale | [1, 1] | `nodes[0].scale` must be a list of 3 numbers
        /nodes/0 | scale | [1, 1, 1e99] | `nodes[0].scale[2]` must be a finite number
        /nodes/1 | children | [2] | in a cycle
        /nodes/0 | children | [1] | `nodes[1]` is a child more than once
        /accessors/0 | count | 2000000000 | do not fit in `bufferViews[0]`
        /accessors/0 | count | 3 | holds the index 3, and its primitive has 3 vertices
        /accessors/0 | type | 'VEC2' | needs 3 numbers per element
        /accessors/1 | count | 2 | NORMAL` has 2 elements for 4 vertices
        /bufferViews/0 | byteOffset | 2147483647 | cut short
        /skins/0 | joints | [2] | uses joint 1, and `skins[0]` has only 1
        /animations/0/samplers/0 | interpolation | 'CUBICSPLINE' | has 6 numbers, and its keyframes need 18
        """)
    void aWrongValueIsNamed(String owner, String field, String value, String cause) {
        assertRefused(TestModels.swingingArm().set(owner, field, value), Code.INVALID_MODEL, cause);
    }

    @Test
    void numbersThatAreNotNumbersAreRefused() {
        GltfBuilder gltf = TestModels.twoSlotPanel();
        gltf.set(
                "/accessors/0",
                "bufferView",
                "%d",
                gltf.view(GltfBuilder.encode(5126, 0, 0, 0, 1, Double.NaN, 0, 1, 1, 0, 0, 1, 0)));
        assertRefused(gltf, Code.INVALID_MODEL, "`accessors[0]` holds NaN in element 1");

        GltfBuilder huge = TestModels.twoSlotPanel().set("/nodes/0", "scale", "[1e30, 1, 1]");
        huge.set("/scenes/0", "nodes", "[%d]", huge.add("nodes", "{'scale': [1e30, 1, 1], 'children': [0]}"));
        assertRefused(huge, Code.INVALID_MODEL, "beyond the range of numbers");
    }

    @Test
    void aSyntaxErrorHasItsLineAndColumn() {
        Finding finding = refusal(() -> read("m.gltf", utf8("\uFEFF{\r\n  \"asset\": {},\r\n  \"木\": [1 2]\r\n}")));

        assertThat(finding.code()).isEqualTo(Code.INVALID_MODEL);
        assertThat(finding.place().label()).isEqualTo("m.gltf:3:11");
        assertThat(finding.message()).contains("comma");
    }

    @Test
    void otherKindsOfFileAreToldApart() {
        assertThat(refusal(() -> read("m.glb", new byte[0])).message()).contains("is empty");
        assertThat(refusal(() -> read("m.glb", utf8("version https://git-lfs.github.com/spec/v1\n")))
                        .message())
                .contains("git lfs pull");
        assertRefused(
                TestModels.twoSlotPanel().set("/asset", "version", "'1.0'"), Code.UNSUPPORTED_FORMAT, "version 1.0");
    }

    @Test
    void everyTruncationIsRefused() {
        GltfBuilder gltf = TestModels.twoSlotPanel();
        for (byte[] whole : List.of(gltf.glb(), utf8(gltf.embeddedText()))) {
            for (int length = 0; length < whole.length; length += length < 32 ? 1 : 13) {
                byte[] head = Arrays.copyOf(whole, length);
                assertThat(refusal(() -> read("m.glb", head)).code()).isEqualTo(Code.INVALID_MODEL);
            }
        }
    }

    @Test
    void deepNestingIsPastALimit() {
        GltfBuilder chain = TestModels.twoSlotPanel();
        for (int child = 0; child < 20_000; child++) {
            chain.add("nodes", "{'children': [%d]}", child);
        }
        assertRefused(chain.set("/scenes/0", "nodes", "[20000]"), Code.LIMIT_EXCEEDED, "1,000 levels of nested nodes");
        assertThat(refusal(() -> read("m.gltf", utf8("[".repeat(100_000)))).code())
                .isEqualTo(Code.LIMIT_EXCEEDED);
        assertThat(refusal(() -> read("m.gltf", utf8("[" + "0,".repeat(2_100_000) + "0]")))
                        .code())
                .isEqualTo(Code.LIMIT_EXCEEDED);
    }

    @Test
    void smallFilesThatPromiseHugeScenesArePastALimit() {
        assertRefused(zeros(2_000_000_000, 1, 1), Code.LIMIT_EXCEEDED, "50,000,000 triangles");
        assertRefused(zeros(12_000_000, 1, 1), Code.LIMIT_EXCEEDED, "10,000,000 vertices");
        assertRefused(zeros(300_000, 1, 1_000), Code.LIMIT_EXCEEDED, "50,000,000 triangles");
        assertRefused(zeros(3, 1_000, 1_000), Code.LIMIT_EXCEEDED, "50,000 draws");

        GltfBuilder arm = TestModels.swingingArm();
        arm.add("accessors", "{'componentType': 5126, 'type': 'MAT4', 'count': 2000000000}");
        assertRefused(
                arm.set(
                        "/skins/0",
                        "inverseBindMatrices",
                        "%d",
                        arm.root.get("accessors").size() - 1),
                Code.LIMIT_EXCEEDED,
                "MiB of memory");
    }

    /** An accessor without a buffer view is all zeros, so its size costs the file nothing. */
    private static GltfBuilder zeros(int vertices, int primitives, int instances) {
        GltfBuilder gltf = new GltfBuilder();
        gltf.add("accessors", "{'componentType': 5126, 'type': 'VEC3', 'count': %d}", vertices);
        gltf.mesh(Collections.nCopies(primitives, GltfBuilder.json("{'attributes': {'POSITION': 0}}"))
                .toArray(JsonNode[]::new));
        IntStream.range(0, instances).forEach(i -> gltf.place("{'mesh': 0}"));
        return gltf;
    }
}
