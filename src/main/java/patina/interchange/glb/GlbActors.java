package patina.interchange.glb;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import patina.finding.Place;
import patina.geometry.Vec3;
import patina.interchange.quake.MapEntities;
import patina.interchange.quake.MapSpace;
import patina.material.MaterialSource;
import patina.model.Clip;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.SkinnedRenderer;
import patina.scene.Terrain;
import patina.scene.Transform;

/**
 * Writes actors as nodes. A node with other actors under it only turns and moves, and scale stays with the geometry:
 * under an uneven scale a turned child would need a shear, which a node cannot have.
 */
final class GlbActors {
    private final GlbFile file;
    private final GlbNodes nodes;
    private final GlbMeshes meshes;
    private final ExportAssets assets;
    private final Place level;
    private final MapSpace space;
    private final Map<Look, NamedMaterial> materials = new HashMap<>();
    private final MergedBrushes merger = new MergedBrushes(this::materialOf);
    private final Set<String> animationNames = new HashSet<>();
    private final IntConsumer progress;
    private int added;

    /** {@code progress} is told how many actors have been added. */
    GlbActors(
            GlbFile file,
            GlbNodes nodes,
            GlbMeshes meshes,
            ExportAssets assets,
            Place level,
            MapSpace space,
            IntConsumer progress) {
        this.progress = progress;
        this.file = file;
        this.nodes = nodes;
        this.meshes = meshes;
        this.assets = assets;
        this.level = level;
        this.space = space;
    }

    /** Actors that are nothing but a brush share nodes. {@code toParent} leads from world space into the parent's. */
    void addAll(List<ShownActor> siblings, int parent, Matrix4dc toParent) {
        Map<Boolean, List<ShownActor>> plain =
                siblings.stream().collect(Collectors.partitioningBy(GlbActors::isPlainBrush));
        List<ShownActor> merged = plain.getOrDefault(true, List.of());
        if (merged.size() < 2) {
            siblings.forEach(shown -> add(shown, parent, toParent));
            return;
        }
        List<List<MergedBrushes.Placed>> regions = MergedBrushes.regions(merged.stream()
                .map(ShownActor::actor)
                .flatMap(
                        actor -> brushesOf(actor, toParent.mul(actor.transform().matrix(), new Matrix4d())))
                .toList());
        for (int i = 0; i < regions.size(); i++) {
            added += regions.get(i).size();
            progress.accept(added);
            String name = regions.size() == 1 ? "Brushes" : "Brushes " + (i + 1);
            putMesh(nodes.add(parent, name), name, merger.parts(regions.get(i)), toParent.invertAffine(new Matrix4d()));
        }
        plain.getOrDefault(false, List.of()).forEach(shown -> add(shown, parent, toParent));
    }

    private static boolean isPlainBrush(ShownActor shown) {
        List<Component> components = shown.actor().components();
        return shown.children().isEmpty()
                && !components.isEmpty()
                && components.stream().allMatch(Brush.class::isInstance);
    }

    private static Stream<MergedBrushes.Placed> brushesOf(Actor actor, Matrix4dc toMesh) {
        return actor.componentsOf(Brush.class)
                .filter(brush -> brush.solid().refusal() == null)
                .map(brush -> new MergedBrushes.Placed(brush, toMesh));
    }

    private void add(ShownActor shown, int parent, Matrix4dc toParent) {
        progress.accept(added++);
        Actor actor = shown.actor();
        Transform world = actor.transform();
        Matrix4d rigid = rigid(world);
        Matrix4d local = toParent.mul(rigid, new Matrix4d());
        int node = nodes.add(parent, actor.name());
        nodes.translate(node, local.getTranslation(new Vector3d()));
        nodes.rotate(node, local.getNormalizedRotation(new Quaterniond()).normalize());

        // Of a repeated key the last counts, as in Quake.
        actor.componentsOf(Properties.class)
                .flatMap(properties -> MapEntities.current(actor, properties, shown.scene(), space).pairs().stream())
                .filter(pair -> !MapEntities.isPrivate(pair))
                .forEach(pair -> nodes.get(node).withObjectProperty("extras").put(pair.key(), pair.value()));

        List<Content> contents = contentsOf(actor);
        for (Content content : contents) {
            boolean scaled = content.takesScale() && !world.scale().equals(Vec3.ONE);
            boolean alone = contents.size() == 1 && (!scaled || shown.children().isEmpty());
            int holder = alone ? node : nodes.add(node, actor.name() + " " + content.noun());
            if (scaled) {
                nodes.scale(holder, world.scale().toJoml());
            }
            content.putOn().accept(holder);
        }
        addAll(shown.children(), node, rigid.invertAffine());
    }

    private static Matrix4d rigid(Transform transform) {
        return new Transform(transform.translation(), transform.rotationDegrees(), Vec3.ONE).matrix();
    }

    /** Something that needs a node to itself, since engines make one object of each. */
    private record Content(String noun, boolean takesScale, IntConsumer putOn) {}

    private List<Content> contentsOf(Actor actor) {
        String name = actor.name();
        List<Content> contents = new ArrayList<>();
        List<MergedBrushes.Placed> brushes = brushesOf(
                        actor, new Matrix4d().scaling(actor.transform().scale().toJoml()))
                .toList();
        if (!brushes.isEmpty()) {
            contents.add(new Content(
                    "brush", false, node -> putMesh(node, name, merger.parts(brushes), rigid(actor.transform()))));
        }
        for (Component component : actor.components()) {
            if (component instanceof Primitive primitive) {
                GlbPart part = new GlbPart(primitive.shape().mesh(), materialOf(primitive.look()));
                contents.add(new Content(
                        "mesh",
                        true,
                        node -> putMesh(
                                node,
                                primitive.shape().label(),
                                List.of(part),
                                actor.transform().matrix())));
            } else if (component instanceof Terrain terrain) {
                GlbPart part = new GlbPart(terrain.mesh(assets), materialOf(terrain.look()));
                contents.add(new Content(
                        "terrain",
                        true,
                        node -> putMesh(
                                node, name, List.of(part), actor.transform().matrix())));
            } else if (component instanceof ModelRenderer renderer) {
                assets.model(renderer.model())
                        .ifPresent(model -> contents.add(
                                new Content("model", true, node -> putModel(node, actor, renderer, model))));
            } else if (component instanceof Light light && GlbLights.shines(light)) {
                contents.add(new Content("light", false, node -> GlbLights.put(file, nodes.get(node), name, light)));
            } else if (component instanceof Camera camera) {
                contents.add(new Content("camera", false, node -> GlbLights.put(file, nodes.get(node), name, camera)));
            }
        }
        return contents;
    }

    private void putMesh(int node, String name, List<GlbPart> parts, Matrix4dc toWorld) {
        nodes.get(node)
                .put(
                        "mesh",
                        meshes.add(
                                name,
                                parts.stream().map(part -> part.placed(toWorld)).toList(),
                                0));
    }

    private void putModel(int node, Actor actor, ModelRenderer renderer, Model model) {
        Optional<Clip> chosen =
                renderer instanceof SkinnedRenderer skinned ? model.clip(skinned.clip()) : Optional.empty();
        Place modelFile = assets.fileOf(renderer.model()).map(Place::inFile).orElse(level);
        GlbModel placed = new GlbModel(file, nodes, meshes, model, node, chosen);
        placed.addDraws(assets.nameOf(renderer.model()), renderer.draws(model), draw -> {
            MaterialSource assigned = renderer.slots().get(draw.slotId());
            NamedMaterial material = assigned == null
                    ? new NamedMaterial(draw.sourceName(), modelFile, draw.source())
                    : materialOf(Look.of(assigned));
            return new GlbPart(draw, material)
                    .placed(actor.transform().matrix().mul(model.restPose().drawToModel(draw)));
        });
        if (renderer instanceof SkinnedRenderer) {
            Stream.concat(chosen.stream(), model.clips().stream())
                    .distinct()
                    .forEach(clip -> placed.addClip(animationName(actor.name() + " " + clip.name()), clip));
        }
    }

    private String animationName(String wanted) {
        String name = wanted;
        for (int number = 2; !animationNames.add(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    private NamedMaterial materialOf(Look look) {
        return materials.computeIfAbsent(look, unseen -> NamedMaterial.of(look, assets, level));
    }
}
