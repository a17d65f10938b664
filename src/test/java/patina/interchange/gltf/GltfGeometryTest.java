package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.model.Draw;
import patina.model.Model;
import patina.model.identity.ModelIds;

class GltfGeometryTest extends GltfFixture {
    private final GltfBuilder gltf = new GltfBuilder();

    private Mesh only(String primitive, Object... arguments) throws FindingException {
        gltf.place("{'mesh': %d}", gltf.mesh(GltfBuilder.json(primitive, arguments)));
        return firstDraw(gltf).mesh();
    }

    @Test
    void eachPrimitiveIsADrawWithItsOwnMaterial() throws FindingException {
        GltfModel read = read(TestModels.twoSlotPanel());

        assertThat(read.findings()).isEmpty();
        assertThat(read.model().draws()).extracting(Draw::name).containsExactly("Left", "Right");
        assertThat(read.model().deforms()).isFalse();
        Draw left = read.model().draws().get(0);
        assertThat(left.mesh().bounds()).isEqualTo(new Aabb(new Vec3(-1, -0.5, 0), new Vec3(0, 0.5, 0)));
        assertThat(left.source().param(Standard.BASE_COLOR)).isEqualTo(ParamValue.of(1, 0, 0, 1));
    }

    @Test
    void layeredPanelListsItsPrimitivesInEitherOrder() throws FindingException {
        for (boolean frontFirst : List.of(true, false)) {
            Path file = project.resolve("layers.glb");
            TestModels.layeredPanel(file, frontFirst);

            Draw front = GltfReader.read(file, "layers.glb", project, ModelIds.NONE)
                    .model()
                    .draws()
                    .get(frontFirst ? 0 : 1);

            assertThat(front.name()).isEqualTo("Front");
            assertThat(front.mesh().bounds().centre()).isEqualTo(new Vec3(0, 0, 0.25));
        }
    }

    @Test
    void aStripKeepsOneWinding() throws FindingException {
        Mesh strip = only(
                "{'mode': 5, 'attributes': {'POSITION': %d}}",
                gltf.floats("VEC3", 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 2, 1, 0));

        assertThat(strip.triangleCount()).isEqualTo(3);
        assertThat(IntStream.range(0, 9).mapToObj(i -> Vec3.at(strip.normals(), i)))
                .containsOnly(Vec3.Z);
    }

    @Test
    void aFanTurnsAboutItsFirstVertex() throws FindingException {
        Mesh fan = only(
                "{'mode': 6, 'attributes': {'POSITION': %d}}", gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0));

        assertThat(fan.positions()).containsExactly(1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0);
    }

    @Test
    void missingNormalsAreFlatEvenWhereFacesShareVertices() throws FindingException {
        Mesh corner = only(
                "{'attributes': {'POSITION': %d}, 'indices': %d}",
                gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1),
                gltf.accessor(5121, "SCALAR", 0, 1, 2, 0, 2, 3));

        assertThat(corner.normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0);
    }

    @Test
    void aPrimitiveKeepsOnlyTheVerticesThatItUsesAndRepairsTheirNormals() throws FindingException {
        Mesh mesh = only(
                "{'attributes': {'POSITION': %d, 'NORMAL': %d}, 'indices': %d}",
                gltf.floats("VEC3", 9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 1, 0),
                gltf.floats("VEC3", 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1),
                gltf.accessor(5125, "SCALAR", 2, 3, 1));

        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(mesh.normals()).containsExactly(0, 1, 0, 0, 0, 1, 0, 0, 1);
        assertThat(mesh.indices()).containsExactly(1, 2, 0);
    }

    @Test
    void interleavedAttributesAreSeparated() throws FindingException {
        int view = gltf.view(GltfBuilder.encode(5126, 0, 0, 0, 10, 11, 1, 0, 0, 12, 13, 0, 1, 0, 14, 15));
        gltf.set("/bufferViews/" + view, "byteStride", "20");
        gltf.add("accessors", "{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 3}");
        gltf.add("accessors", "{'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'type': 'VEC2', 'count': 3}");

        Mesh mesh = only("{'attributes': {'POSITION': 0, 'TEXCOORD_1': 1}}");

        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(mesh.attribute(Mesh.Attribute.UV1)).containsExactly(10, 11, 12, 13, 14, 15);
        assertThat(mesh.attribute(Mesh.Attribute.UV0)).isNull();
    }

    @Test
    void aSparseAccessorWithNoViewStartsFromZeros() throws FindingException {
        gltf.add(
                "accessors",
                "{'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 2,"
                        + " 'indices': {'bufferView': %d, 'componentType': 5123}, 'values': {'bufferView': %d}}}",
                gltf.view(GltfBuilder.encode(5123, 1, 2)),
                gltf.view(GltfBuilder.encode(5126, 2, 0, 0, 0, 3, 0)));

        assertThat(only("{'attributes': {'POSITION': 0}}").positions()).containsExactly(0, 0, 0, 2, 0, 0, 0, 3, 0);
    }

    @ParameterizedTest
    @CsvSource({"5120, -128, 127, -1", "5121, 51, 255, 0.2", "5122, -32768, 32767, -1", "5123, 13107, 65535, 0.2"})
    void normalisedIntegersSpanTheUnitRange(int type, int low, int high, float lowAs) throws FindingException {
        gltf.set("", "extensionsRequired", "['KHR_mesh_quantization']");
        gltf.set("/accessors/" + gltf.accessor(type, "VEC3", low, 0, 0, high, 0, 0, 0, high, 0), "normalized", "true");

        assertThat(only("{'attributes': {'POSITION': 0}}").positions()).containsExactly(lowAs, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    @Test
    void vertexColoursGainAlphaAndActOnlyOnTheirOwnPrimitive() throws FindingException {
        GltfBuilder panel = TestModels.twoSlotPanel().set("/meshes/0/primitives/1", "material", "0");
        panel.set(
                FIRST_PRIMITIVE + "/attributes",
                "COLOR_0",
                "%d",
                panel.floats("VEC3", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0));

        List<Draw> draws = read(panel).model().draws();

        assertThat(draws.get(0).mesh().attribute(Mesh.Attribute.COLOR))
                .containsExactly(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1);
        assertThat(draws)
                .extracting(draw -> draw.source().param(Standard.VERTEX_COLOR).get(0))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void pointsAndLinesAreSkippedWithAWarning() throws FindingException {
        GltfModel read = read(TestModels.twoSlotPanel().set(FIRST_PRIMITIVE, "mode", "1"));

        assertThat(read.model().draws()).extracting(Draw::name).containsExactly("Right");
        assertThat(read.findings()).extracting(Finding::code).containsExactly(Code.SKIPPED_PRIMITIVE);
        assertThat(read.findings()).noneMatch(Finding::isError);
    }

    @Test
    void onlyTheDefaultSceneIsDrawn() throws FindingException {
        GltfBuilder scenes = TestModels.twoSlotPanel();
        scenes.add("scenes", "{'nodes': [%d]}", scenes.add("nodes", "{'mesh': 0, 'translation': [0, 7, 0]}"));

        assertThat(read(scenes).model().restPose().bounds().centre()).isEqualTo(Vec3.ZERO);
        assertThat(read(scenes.set("", "scene", "1"))
                        .model()
                        .restPose()
                        .bounds()
                        .centre())
                .isEqualTo(new Vec3(0, 7, 0));
    }

    @Test
    void nodeMatricesSurviveMirroringAndFlattening() throws FindingException {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Vector3d scale = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            if (round % 4 == 0) {
                scale.setComponent(round % 3, 0);
            }
            Matrix4d local = new Matrix4d()
                    .translate(1, 2, 3)
                    .rotateXYZ(7 * random.nextDouble(), 7 * random.nextDouble(), 7 * random.nextDouble())
                    .scale(scale);
            GltfBuilder panel =
                    TestModels.twoSlotPanel().set("/nodes/0", "matrix", Arrays.toString(local.get(new double[16])));
            panel.set("/scenes/0", "nodes", "[%d]", panel.add("nodes", "{'scale': [2, 3, 4], 'children': [0]}"));

            Model model = read(panel).model();

            assertThat(model.restPose().drawToModel(model.draws().get(0)).get(new double[16]))
                    .containsExactly(new Matrix4d().scale(2, 3, 4).mul(local).get(new double[16]), within(1e-9));
        }
    }
}
