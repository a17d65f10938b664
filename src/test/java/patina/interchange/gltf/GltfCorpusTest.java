package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import patina.Corpus;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.model.Clip;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.identity.ModelIds;

/** The Khronos sample models against what glTF-Transform read from them. */
class GltfCorpusTest {
    private static final Map<String, String> MAP_SLOTS = Map.of(
            "baseColor", Standard.BASE_COLOR,
            "metallicRoughness", Standard.METALLIC_ROUGHNESS,
            "normal", Standard.NORMAL,
            "occlusion", Standard.OCCLUSION,
            "emissive", Standard.EMISSIVE);

    @TempDir
    Path project;

    @TestFactory
    Stream<DynamicTest> everyModelImportsAsRecorded() throws IOException {
        JsonNode models = new ObjectMapper()
                .readTree(Corpus.resolve("gltf/expected.json").toFile())
                .get("models");
        assertThat(models).isNotEmpty();
        return models.propertyStream()
                .filter(model -> !model.getKey().startsWith("Box-Draco"))
                .map(model -> DynamicTest.dynamicTest(model.getKey(), () -> check(model.getKey(), model.getValue())));
    }

    @Test
    void dracoIsRefusedByName() {
        Path draco = Corpus.resolve("gltf/Box-Draco/Box.gltf");

        Finding refusal = catchThrowableOfType(FindingException.class, () -> GltfBundle.collect(draco, "Box.gltf"))
                .finding();

        assertThat(refusal.code()).isEqualTo(Code.REQUIRED_EXTENSION);
        assertThat(refusal.message()).contains("KHR_draco_mesh_compression", "Draco compression turned off");
    }

    @Test
    void theMilkTruckHasFiveSlotsAndItsWheelsShareAMesh() throws FindingException {
        List<Draw> draws =
                imported("CesiumMilkTruck/CesiumMilkTruck.glb").model().draws();

        assertThat(draws)
                .extracting(Draw::sourceName)
                .containsExactly("truck", "glass", "window_trim", "wheels", "wheels");
        assertThat(draws.get(3).mesh()).isSameAs(draws.get(4).mesh());
    }

    private GltfModel imported(String name) throws FindingException {
        GltfBundle bundle = GltfBundle.collect(Corpus.resolve("gltf").resolve(name), name);
        bundle.files().forEach((path, bytes) -> GltfBuilder.write(project.resolve(path), bytes));
        return GltfReader.read(project.resolve(bundle.mainFile()), name, project, ModelIds.NONE);
    }

    private void check(String name, JsonNode expected) throws FindingException {
        GltfModel read = imported(name);
        Model model = read.model();

        assertThat(read.findings()).noneMatch(Finding::isError);
        assertThat(model.triangleCount())
                .isEqualTo(expected.get("sceneTriangles").asLong());
        assertThat(model.draws()).extracting(Draw::name).doesNotHaveDuplicates().doesNotContain("");
        assertThat(model.draws()).extracting(Draw::slotId).doesNotHaveDuplicates();
        assertThat(model.draws().stream()
                        .map(Draw::skin)
                        .filter(Objects::nonNull)
                        .distinct()
                        .mapToInt(skin -> skin.jointNodes().size())
                        .sum())
                .isEqualTo(expected.get("joints").asInt());
        assertThat(model.deforms())
                .isEqualTo(expected.get("joints").asInt()
                                + expected.get("morphTargets").asInt()
                        > 0);
        assertThat(model.clips().stream().map(Clip::name))
                .containsExactlyElementsOf(texts(expected.get("animations")).stream()
                        .map(clip -> clip.isEmpty() ? "Animation" : clip)
                        .toList());
        checkBounds(model, expected);
        for (Draw draw : model.draws()) {
            checkMaterial(draw, expected.get("materials"));
        }
        assertThat(read.findings().stream().anyMatch(finding -> finding.code() == Code.SKIPPED_PRIMITIVE))
                .isEqualTo(hasPointsOrLines(expected));
        for (String extension : texts(expected.get("extensionsUsed"))) {
            assertThat(read.findings().stream()
                            .anyMatch(finding -> finding.message().contains(extension)))
                    .isEqualTo(!extension.equals("KHR_texture_transform"));
        }
        Path corpus = Corpus.resolve("gltf");
        assertThat(GltfReader.read(corpus.resolve(name), name, corpus, read.ids())
                        .ids())
                .isEqualTo(read.ids());
    }

    private static boolean hasPointsOrLines(JsonNode expected) {
        return expected.get("primitiveModes").valueStream().anyMatch(mode -> mode.asInt() < 4);
    }

    /** The record leaves out skinning and morphing, and takes in the points and lines that Patina skips. */
    private static void checkBounds(Model model, JsonNode expected) {
        Aabb bounds = Aabb.EMPTY;
        for (Draw draw : model.draws()) {
            Draw rigid = new Draw("", "", draw.node(), draw.mesh(), Deformation.NONE, null, "", draw.source());
            Matrix4dc toModel = model.restPose().drawToModel(rigid);
            for (int vertex = 0; vertex < draw.mesh().vertexCount(); vertex++) {
                bounds = bounds.including(
                        Vec3.at(draw.mesh().positions(), vertex).transformedAsPoint(toModel));
            }
        }
        double slack = bounds.radius() * 1e-5;
        for (int axis = 0; axis < 3; axis++) {
            double min = expected.at("/worldBounds/min/" + axis).asDouble();
            double max = expected.at("/worldBounds/max/" + axis).asDouble();
            double inwards = hasPointsOrLines(expected) ? max - min + slack : slack;
            assertThat(bounds.min().get(axis)).isBetween(min - slack, min + inwards);
            assertThat(bounds.max().get(axis)).isBetween(max - inwards, max + slack);
        }
    }

    private static void checkMaterial(Draw draw, JsonNode materials) {
        if (draw.sourceName().equals("Default")) {
            assertThat(draw.source().param(Standard.METALLIC)).isEqualTo(ParamValue.of(1));
            return;
        }
        JsonNode expected = materials
                .valueStream()
                .filter(material -> material.get("name").asText().equals(draw.sourceName()))
                .findFirst()
                .orElseGet(
                        () -> materials.get(Integer.parseInt(draw.sourceName().replace("Material ", "")) - 1));
        ResolvedMaterial source = draw.source();
        assertThat(source.renderState().doubleSided())
                .isEqualTo(expected.get("doubleSided").asBoolean());
        assertThat(source.renderState().alpha() == RenderState.Alpha.OPAQUE)
                .isEqualTo(expected.get("alphaMode").asText().equals("OPAQUE"));
        assertThat(source.param(Standard.BASE_COLOR).toArray())
                .containsExactly(
                        expected.get("baseColor")
                                .valueStream()
                                .mapToDouble(JsonNode::asDouble)
                                .toArray(),
                        within(1e-4));
        assertThat(source.param(Standard.METALLIC).get(0))
                .isCloseTo(expected.get("metallic").asDouble(), within(1e-4));
        assertThat(source.param(Standard.ROUGHNESS).get(0))
                .isCloseTo(expected.get("roughness").asDouble(), within(1e-4));
        assertThat(source.textures().keySet())
                .containsExactlyInAnyOrderElementsOf(
                        texts(expected.get("maps")).stream().map(MAP_SLOTS::get).toList());
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
