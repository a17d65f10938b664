package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.model.Clip;
import patina.model.Deformation;
import patina.model.Model;

class GltfAnimationTest extends GltfFixture {
    private static Vec3 centre(Model model, String clip, double time, int draw) {
        return model.pose(clip, time)
                .posedMesh(model.draws().get(draw))
                .bounds()
                .centre();
    }

    @Test
    void aClipMovesOnlyTheVerticesOfItsJointWhereverTheMeshNodeIs() throws FindingException {
        Model arm = read(TestModels.swingingArm().set("/nodes/0", "translation", "[50, 0, 0]"))
                .model();

        assertThat(arm.deforms()).isTrue();
        assertThat(arm.restPose().bounds().centre()).isEqualTo(Vec3.ZERO);
        assertThat(centre(arm, "Raise", 1, 0)).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(centre(arm, "Raise", 0.5, 2)).isEqualTo(new Vec3(1, 0.75, 0));
        assertThat(centre(arm, "Lower", 1, 2)).isEqualTo(new Vec3(1, -1.5, 0));
        assertThat(centre(arm, "No such clip", 1, 2)).isEqualTo(new Vec3(1, 0, 0));
    }

    @Test
    void inverseBindMatricesUndoTheRestPose() throws FindingException {
        GltfBuilder arm = TestModels.swingingArm().set("/nodes/1", "translation", "[0, 1, 0]");
        int matrices = arm.floats(
                "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0,
                1);

        Model model =
                read(arm.set("/skins/0", "inverseBindMatrices", "%d", matrices)).model();

        assertThat(centre(model, "", 0, 2)).isEqualTo(new Vec3(1, 0, 0));
        assertThat(centre(model, "Raise", 1, 2)).isEqualTo(new Vec3(1, 0.5, 0));
    }

    @Test
    void stepAndCubicSplineAreRead() throws FindingException {
        GltfBuilder arm = TestModels.swingingArm().set("/animations/0/samplers/0", "interpolation", "'STEP'");
        int spline = arm.floats("VEC3", 9, 9, 9, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 2, 0, 9, 9, 9);
        arm.set("/animations/1/samplers/0", "interpolation", "'CUBICSPLINE'")
                .set("/animations/1/samplers/0", "output", "%d", spline);

        Model model = read(arm).model();

        assertThat(centre(model, "Raise", 0.9, 2).y()).isZero();
        // Half way: half of the end value 2, plus an eighth of the leaving tangent 4.
        assertThat(centre(model, "Lower", 0.5, 2).y()).isEqualTo(1.5);
    }

    @Test
    void theFourStrongestJointsAreKeptAndNormalised() throws FindingException {
        GltfBuilder arm = TestModels.swingingArm();
        String attributes = FIRST_PRIMITIVE + "/attributes";
        arm.set(attributes, "WEIGHTS_0", "%d", arm.floats("VEC4", 2, 1, 2, 2, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0))
                .set(
                        attributes,
                        "JOINTS_1",
                        "%d",
                        arm.accessor(5123, "VEC4", 1, 99, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
                .set(
                        attributes,
                        "WEIGHTS_1",
                        "%d",
                        arm.floats("VEC4", 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));

        GltfModel read = read(arm);

        Deformation base = read.model().draws().get(0).deformation();
        assertThat(base.joints()).startsWith(0, 1, 0, 0);
        assertThat(base.weights()).startsWith(0.125f, 0.625f, 0.125f, 0.125f, 1, 0, 0, 0);
        assertThat(read.findings()).singleElement().asString().contains("warning", "more than 4 joints");
    }

    @Test
    void morphWeightsComeFromTheClipThenTheNodeThenTheMesh() throws FindingException {
        GltfBuilder gltf = new GltfBuilder();
        ObjectNode quad = gltf.quad(-0.5, 0, gltf.material("Face", 1, 1, 1));
        quad.set(
                "targets",
                GltfBuilder.json("[{}, {'POSITION': %d}]", gltf.floats("VEC3", 0, 0, 4, 0, 0, 4, 0, 0, 4, 0, 0, 4)));
        gltf.set("/meshes/" + gltf.mesh(quad), "weights", "[1, 0.25]");
        gltf.place("{'mesh': 0}");
        gltf.place("{'mesh': 0, 'weights': [0, 0.5]}");
        gltf.add(
                "animations",
                "{'samplers': [{'input': %d, 'output': %d}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path':"
                        + " 'weights'}}]}",
                gltf.floats("SCALAR", 0, 2),
                gltf.floats("SCALAR", 0, 0, 0, 1));

        Model model = read(gltf).model();

        assertThat(centre(model, "", 0, 0).z()).isEqualTo(1);
        assertThat(centre(model, "", 0, 1).z()).isEqualTo(2);
        assertThat(centre(model, "Animation", 1.5, 0).z()).isEqualTo(3);
    }

    @Test
    void flatNormalsFollowAMorphTarget() throws FindingException {
        GltfBuilder gltf = new GltfBuilder();
        gltf.mesh(GltfBuilder.json(
                "{'attributes': {'POSITION': %d}, 'targets': [{'POSITION': %d}]}",
                gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0), gltf.floats("VEC3", 0, 0, 0, 0, 0, 0, 0, -1, -1)));
        gltf.place("{'mesh': 0, 'weights': [1]}");

        Model model = read(gltf).model();

        assertThat(Vec3.at(model.restPose().morphedMesh(model.draws().get(0)).normals(), 0))
                .isEqualTo(Vec3.Y);
    }

    @Test
    void clipsThatShareANameAreNumbered() throws FindingException {
        assertThat(read(TestModels.swingingArm().set("/animations/1", "name", "'Raise'"))
                        .model()
                        .clips())
                .extracting(Clip::name)
                .containsExactly("Raise 1", "Raise 2");
    }
}
