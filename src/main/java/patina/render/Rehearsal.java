package patina.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.TextureRole;
import patina.model.Deformation;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Skin;
import patina.model.image.Png;
import patina.render.stage.DrawnSurface;
import patina.render.stage.Feature;
import patina.render.stage.FilledSlot;
import patina.render.stage.PlacedLight;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Environment;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.SkinnedRenderer;
import patina.scene.Transform;

/**
 * A tiny frame that draws one surface as a real frame would. Mesa's llvmpipe compiles a program only at its first draw, and
 * again for each way of sampling, blending and anti-aliasing, so nothing short of this gets one ready.
 *
 * @param lights actors that light the surface as its level does, as far as programs can tell
 * @param outlined whether it is drawn as selected, and as the target of a drop
 */
record Rehearsal(
        DrawnSurface surface, Environment environment, List<Actor> lights, SceneAssets assets, boolean outlined) {
    /** Pixels. Like the side of a viewport it is no power of two, which matters to programs that read the picture. */
    private static final int SIDE = 44;

    private static final AssetRef MODEL = AssetRef.typed("rehearsal");

    /** In place of every image, so that none is read twice. */
    private static final ImageSource BLANK = new ImageSource.Embedded("", Png.encode(2, 2, 4, new byte[16]));

    /** One light of each kind, with shadows and without, over the origin. */
    static List<Actor> lightsLike(List<PlacedLight> real) {
        Map<String, Actor> byKind = new LinkedHashMap<>();
        Transform above = new Transform(Vec3.Y, new Vec3(-80, 0, 0), Vec3.ONE);
        for (PlacedLight placed : real) {
            byKind.computeIfAbsent(
                    placed.light().kind() + " " + placed.light().shadows(),
                    name -> new Actor(ActorId.of(name), name, above, List.of(placed.light())));
        }
        return List.copyOf(byKind.values());
    }

    /** Equal for materials that one rehearsal of their variant serves. */
    static List<Object> mannerOf(ResolvedMaterial material) {
        List<Object> manner = new ArrayList<>(List.of(material.renderState().alpha()));
        for (FilledSlot slot : FilledSlot.allOf(material)) {
            Sampling sampling = slot.texture().sampling();
            manner.add(List.of(slot.texture().srgb(), sampling.wrapU(), sampling.wrapV(), sampling.smooth()));
        }
        return manner;
    }

    void perform(Gpu gpu, Renderer renderer, boolean draft) throws FindingException {
        ResolvedMaterial material = withBlankImages(surface.material());
        Mesh mesh = surface.geometry().contains(Feature.MERGED) ? null : surface.mesh();
        SceneAssets staged = new Staged(assets, material, mesh == null ? null : modelOf(mesh, material));
        Component component = mesh == null
                ? Brush.box(Aabb.around(Vec3.ZERO, 0.5), Look.EMPTY)
                : new SkinnedRenderer(MODEL, TreePMap.empty(), null);
        Actor subject = new Actor(ActorId.of("subject"), "Subject", Transform.IDENTITY, List.of(component));
        Scene scene = Scene.of(subject).withEnvironment(environment);
        for (Actor light : lights) {
            scene = scene.with(light);
        }
        View view = new View(SceneBounds.openingView(scene, staged, 1), SIDE, SIDE, ViewMode.LIT);
        FrameRequest request = new FrameRequest(
                scene, staged, Playheads.START, view, outlined ? outlinesOf(subject, staged) : Overlays.NONE);
        renderer.prepare(request);
        while (renderer.imagesLoading() > 0) {
            // They are four texels each, and decoded in the background like any other.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            gpu.textures().uploadDecoded();
        }
        renderer.draw(request, new Quality(draft, 1));
    }

    private static Overlays outlinesOf(Actor subject, SceneAssets staged) {
        Highlight target =
                new Highlight(DrawnSurface.allOf(subject, staged).get(0).id(), true);
        return new Overlays(Drafting.NONE, Set.of(subject.id()), target, 1);
    }

    private static ResolvedMaterial withBlankImages(ResolvedMaterial real) {
        Map<String, ResolvedTexture> textures = new HashMap<>(real.textures());
        textures.replaceAll((slot, texture) -> blank(texture));
        return new ResolvedMaterial(
                real.schema(), real.shader(), real.renderState(), real.params(), textures, real.unresolved());
    }

    private static ResolvedTexture blank(ResolvedTexture real) {
        return new ResolvedTexture(BLANK, real.srgb(), real.sampling(), real.flipGreen());
    }

    /** The mesh by itself, with every joint at the origin. */
    private Model modelOf(Mesh mesh, ResolvedMaterial material) {
        Draw real = surface.draw();
        Skin skin = real == null ? null : real.skin();
        Deformation deformation = real == null || skin == null
                ? Deformation.NONE
                : new Deformation(
                        real.deformation().joints(), real.deformation().weights(), List.of(), List.of());
        int nodes = skin == null ? 1 : 1 + Collections.max(skin.jointNodes());

        return new Model(
                Collections.nCopies(nodes, OneMesh.AT_ORIGIN),
                List.of(new Draw("", "", 0, mesh, deformation, skin, "", material)),
                List.of());
    }

    private record Staged(
            SceneAssets real,
            ResolvedMaterial material,
            @Nullable Model subject) implements SceneAssets {
        @Override
        public ResolvedMaterial resolve(Look look) {
            return material;
        }

        @Override
        public Optional<Model> model(AssetRef ref) {
            return Optional.ofNullable(subject);
        }

        @Override
        public Optional<ResolvedTexture> texture(AssetRef ref, TextureRole role) {
            return real.texture(ref, role).map(Rehearsal::blank);
        }
    }
}
