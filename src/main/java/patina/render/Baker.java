package patina.render;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.interchange.glb.SurfaceBaker;
import patina.interchange.glb.UvBox;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Standard;
import patina.model.Model;
import patina.render.pass.BakePass;
import patina.render.stage.Batch;
import patina.render.stage.Composition;
import patina.render.stage.Feature;
import patina.render.stage.Shading;
import patina.render.stage.Stage;
import patina.render.variant.Pass;
import patina.render.variant.Variant;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.StaticRenderer;
import patina.scene.Transform;
import patina.surface.Evaluator;

/** Bakes with the programs and textures that draw a level, so that what is exported is what was seen. Any thread but the render thread. */
public final class Baker implements SurfaceBaker {
    private static final AssetRef SHEET = AssetRef.typed("sheet");
    private static final Scene SCENE = Scene.of(new Actor(
            ActorId.of("sheet"), "Sheet", Transform.IDENTITY, List.of(new StaticRenderer(SHEET, TreePMap.empty()))));

    private final Supplier<RenderService> service;

    /** The service is asked for only when there is something to bake. */
    public Baker(Supplier<RenderService> service) {
        this.service = service;
    }

    @Override
    public float[] bake(ResolvedMaterial material, Patch patch) throws FindingException {
        SceneAssets assets = new Studio.Assets(ResolvedMaterial.DEFAULT, Optional.of(sheet(material, patch)));
        RenderService renderer = service.get();
        try {
            Optional<float[]> texels =
                    renderer.submit(gpu -> draw(gpu, assets, patch)).join();
            while (texels.isEmpty()) {
                // A picture waits for its images without holding up the render thread, and leaves them in the cache.
                View anyView = new View(new Viewpoint(Vec3.ZERO, Vec3.ZERO, 1), 1, 1, ViewMode.BASE_COLOR);
                renderer.render(new FrameRequest(SCENE, assets, Playheads.START, anyView, Overlays.NONE))
                        .join();
                texels = renderer.submit(gpu -> draw(gpu, assets, patch)).join();
            }
            return texels.get();
        } catch (CompletionException failed) {
            throw Failures.of(Objects.requireNonNullElse(failed.getCause(), failed));
        }
    }

    /** Empty while images are loading. */
    private static Optional<float[]> draw(Gpu gpu, SceneAssets assets, Patch patch) throws FindingException {
        try (Stage stage = new Stage(gpu.meshes(), gpu.textures(), gpu.evaluators(), gpu.counters())) {
            stage.follow(SCENE, assets, Playheads.START);
            if (stage.imagesLoading() > 0) {
                return Optional.empty();
            }
            List<Batch> batches = stage.batches(bounds -> true, Vec3.ZERO);
            Optional<Evaluator> wanted =
                    assets.model(SHEET).orElseThrow().draws().get(0).source().evaluator();
            if (!Optional.ofNullable(batches.get(0).material().composition())
                    .map(Composition::evaluator)
                    .equals(wanted)) {
                throw new FindingException(
                        Code.DRIVER_REFUSED,
                        Place.NOWHERE,
                        "The graphics driver refused it. Simplify it, or update the driver.");
            }
            stage.bindMaterials();
            UvBox box = patch.box();
            Vec3 right = patch.stand().alongU().times((box.maxU() - box.minU()) / 2);
            Vec3 up = patch.stand().alongV().times((box.maxV() - box.minV()) / 2);
            Vec3 centre = patch.stand().at(box.minU(), box.minV()).plus(right).plus(up);
            return Optional.of(BakePass.draw(
                    gpu.painter(), gpu.counters(), batches, centre, right, up, patch.width(), patch.height()));
        }
    }

    /**
     * One triangle that reaches well past the patch, so that no texel lies on an edge. It has no holes, and its UVs are
     * already tiled.
     */
    private static Model sheet(ResolvedMaterial material, Patch patch) {
        FloatBuffer positions = FloatBuffer.allocate(9);
        FloatBuffer normals = FloatBuffer.allocate(9);
        FloatBuffer uvs = FloatBuffer.allocate(6);
        UvBox box = patch.box();
        for (int corner = 0; corner < 3; corner++) {
            double u = box.minU() + (corner == 1 ? 3 : -0.5) * (box.maxU() - box.minU());
            double v = box.minV() + (corner == 2 ? 3 : -0.5) * (box.maxV() - box.minV());
            uvs.put((float) u).put((float) v);
            for (int axis = 0; axis < 3; axis++) {
                positions.put((float) patch.stand().at(u, v).get(axis));
                normals.put((float) patch.stand().normal().get(axis));
            }
        }
        Mesh mesh = new Mesh(
                positions.array(), normals.array(), new int[] {0, 1, 2}, Map.of(Mesh.Attribute.UV0, uvs.array()));
        return OneMesh.model("", mesh, plain(material));
    }

    /** The one that bakes that material. The sheet has UVs and no tangents. */
    static Variant variantFor(ResolvedMaterial material) {
        return Variant.of(Pass.BAKED, Shading.of(plain(material), Set.of(Feature.GENERATED_TANGENTS)));
    }

    private static ResolvedMaterial plain(ResolvedMaterial material) {
        return new ResolvedMaterial(
                        material.schema(),
                        material.shader(),
                        RenderState.DEFAULT,
                        material.params(),
                        material.textures(),
                        false)
                .with(Standard.TILING, ParamValue.of(1, 1))
                .with(Standard.OFFSET, ParamValue.of(0, 0));
    }
}
