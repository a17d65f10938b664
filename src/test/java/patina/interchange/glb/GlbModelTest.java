package patina.interchange.glb;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.FindingException;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.interchange.gltf.GltfReader;
import patina.material.ImageSource;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.ModelNode;
import patina.model.identity.ModelIds;
import patina.project.TestProject;

class GlbModelTest {
    @Test
    void aModelKeepsItsTangentsAndItsFirstUvSetStandsInForASecond(@TempDir Path root)
            throws IOException, FindingException {
        Mesh plane = Shape.PLANE.mesh();
        ResolvedTexture onSecondSet = new ResolvedTexture(
                new ImageSource.Embedded("grey.png", TestProject.png(0xff808080)),
                true,
                new Sampling(Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT, true, 1, Sampling.UvTransform.IDENTITY));
        ResolvedMaterial material =
                ResolvedMaterial.standard(RenderState.DEFAULT, Map.of(), Map.of(Standard.BASE_COLOR, onSecondSet));
        Model model = new Model(
                List.of(new ModelNode("node", -1, Vec3.ZERO.toJoml(), new Quaterniond(), Vec3.ONE.toJoml(), List.of())),
                List.of(new Draw("slot", "slot", 0, plane, Deformation.NONE, null, "source", material)),
                List.of());

        Path file = Files.write(root.resolve("plane.glb"), GlbExport.model("plane", model, finding -> {}));

        Mesh read = GltfReader.read(file, "plane.glb", root, ModelIds.NONE)
                .model()
                .draws()
                .get(0)
                .mesh();
        assertThat(read.attribute(Mesh.Attribute.TANGENT)).isEqualTo(plane.attribute(Mesh.Attribute.TANGENT));
        assertThat(read.attribute(Mesh.Attribute.UV1)).isEqualTo(plane.attribute(Mesh.Attribute.UV0));
    }
}
