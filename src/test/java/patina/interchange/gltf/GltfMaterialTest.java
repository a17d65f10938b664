package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.project.TestProject.refusal;

import java.util.Base64;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.Draw;
import patina.model.image.Bitmap;

class GltfMaterialTest extends GltfFixture {
    @Test
    void aPrimitiveWithoutAMaterialGetsTheRoughWhiteMetalOfGltf() throws FindingException {
        Draw draw = firstDraw(TestModels.twoSlotPanel().set(FIRST_PRIMITIVE, "material", "null"));

        assertThat(draw.name()).isEqualTo("Panel");
        assertThat(draw.sourceName()).isEqualTo("Default");
        assertThat(draw.source().params())
                .containsEntry(Standard.BASE_COLOR, ParamValue.of(1, 1, 1, 1))
                .containsEntry(Standard.METALLIC, ParamValue.of(1))
                .containsEntry(Standard.ROUGHNESS, ParamValue.of(1));
    }

    @Test
    void maskIsCutoutAndBlendIsBlend() throws FindingException {
        GltfModel read = read(TestModels.twoSlotPanel()
                .set("/materials/0", "alphaMode", "'MASK'")
                .set("/materials/0", "alphaCutoff", "0.25")
                .set("/materials/1", "alphaMode", "'BLEND'")
                .set("/materials/1", "doubleSided", "true"));

        assertThat(read.model().draws())
                .extracting(draw -> draw.source().renderState())
                .containsExactly(
                        new RenderState(RenderState.Alpha.CUTOUT, 0.25, false),
                        new RenderState(RenderState.Alpha.BLEND, 0.5, true));
        assertThat(read.findings()).isEmpty();
    }

    @Test
    void texturesCarrySamplerTransformAndColourSpace() throws Exception {
        GltfBuilder gltf =
                panelWithImages("data:image/png;base64," + Base64.getEncoder().encodeToString(png(0x102030)));
        gltf.add("samplers", "{'magFilter': 9728, 'wrapS': 33071, 'wrapT': 33648}");
        gltf.set("/textures/0", "sampler", "0")
                .set(
                        "/materials/0",
                        "normalTexture",
                        "{'index': 0, 'scale': 2, 'extensions': {'KHR_texture_transform':"
                                + " {'offset': [5, 6], 'scale': [2, 3], 'rotation': %s, 'texCoord': 1}}}",
                        Math.PI / 2)
                .set("/materials/0", "emissiveFactor", "[1, 0.5, 0]")
                .set("/materials/0", "extensions", "{'KHR_materials_emissive_strength': {'emissiveStrength': 8}}");

        ResolvedMaterial material = firstDraw(gltf).source();

        ResolvedTexture color = material.textures().get(Standard.BASE_COLOR);
        assertThat(Bitmap.decode(color.image()).rgba()).containsExactly(0x10, 0x20, 0x30, 0xff);
        assertThat(color.srgb()).isTrue();
        assertThat(color.sampling())
                .isEqualTo(new Sampling(
                        Sampling.Wrap.CLAMP, Sampling.Wrap.MIRROR, false, 0, Sampling.UvTransform.IDENTITY));
        ResolvedTexture normal = material.textures().get(Standard.NORMAL);
        assertThat(normal.srgb()).isFalse();
        assertThat(normal.sampling().uvSet()).isEqualTo(1);
        Sampling.UvTransform turn = normal.sampling().transform();
        assertThat(new double[] {turn.uu(), turn.uv(), turn.offsetU(), turn.vu(), turn.vv(), turn.offsetV()})
                .containsExactly(new double[] {0, 3, 5, -2, 0, 6}, within(1e-12));
        assertThat(material.params())
                .containsEntry(Standard.NORMAL_SCALE, ParamValue.of(2))
                .containsEntry(Standard.EMISSIVE, ParamValue.of(1, 0.5, 0, 1))
                .containsEntry(Standard.EMISSIVE_STRENGTH, ParamValue.of(8));
    }

    @Test
    void aMissingOrBrokenImageIsAFindingAndTheModelStillLoads() throws FindingException {
        GltfBuilder.write(project.resolve("art/broken.png"), utf8("not an image"));

        GltfModel read =
                read("art/m.glb", panelWithImages("gone.png", "broken.png").glb());

        assertThat(read.model().draws())
                .hasSize(2)
                .allMatch(draw -> draw.source().textures().isEmpty());
        assertThat(read.findings())
                .extracting(Finding::code)
                .containsExactly(Code.UNRESOLVED_REFERENCE, Code.INVALID_IMAGE);
        assertThat(read.findings().get(0).message()).contains("gone.png");
        assertThat(read.findings().get(1).place().file()).isEqualTo("art/broken.png");
    }

    @Test
    void anUnknownExtensionIsAWarningUntilItIsRequired() throws FindingException {
        GltfBuilder gltf =
                TestModels.twoSlotPanel().set("", "extensionsUsed", "['KHR_texture_transform', 'KHR_materials_sheen']");

        assertThat(read(gltf).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(Code.SKIPPED_EXTENSION);
            assertThat(finding.message()).contains("KHR_materials_sheen");
        });
        Finding refusal = refusal(() -> read(gltf.set("", "extensionsRequired", "['KHR_draco_mesh_compression']")));
        assertThat(refusal.code()).isEqualTo(Code.REQUIRED_EXTENSION);
        assertThat(refusal.message()).contains("KHR_draco_mesh_compression", "Draco compression turned off");
    }
}
