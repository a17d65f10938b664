package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.edit.LevelDocument;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.interchange.gltf.GltfReader;
import patina.material.LinearColor;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.model.identity.ModelIds;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.Baker;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.SharedRenderer;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.ExpandedScene;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.SkinnedRenderer;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/** A level's {@code .glb}, read back. The files stay in {@code target/exports}, where {@code .ci/run} validates them. */
record Exported(Scene level, Catalog catalog, List<Finding> findings, JsonNode json, Model model)
        implements SceneAssets {
    private static final Path FOLDER = Path.of("target/exports").toAbsolutePath();
    private static final AssetRef MODEL = AssetRef.typed("exported.glb");
    /** Of 255, in any channel. */
    private static final int TOLERANCE = 6;
    /** Of the pixels that show something. Rounding may move an edge. */
    private static final double STRAY_SHARE = 0.01;

    static Exported of(Project project, String level, String name) throws IOException, FindingException {
        LevelFile file = project.openLevel(level);
        return of(new LevelExport(file, file.scene(), project.catalog(), new Baker(SharedRenderer::get)), name);
    }

    /** As the editor exports a level that has never been saved. */
    static Exported of(Project project, Scene scene, String name) throws IOException, FindingException {
        LevelFile file = LevelDocument.untitled(Scene.EMPTY).file();
        return of(new LevelExport(file, scene, project.catalog(), new Baker(SharedRenderer::get)), name);
    }

    static Exported of(LevelExport export, String name) throws IOException, FindingException {
        Path out = FOLDER.resolve(name + ".glb");
        List<Finding> findings = new ArrayList<>();
        export.write(out, findings::add, done -> true);
        findings.removeIf(finding -> finding.code() == Code.TYPED_FORM);
        byte[] bytes = Files.readAllBytes(out);
        JsonNode json = new ObjectMapper()
                .readTree(
                        bytes,
                        20,
                        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12));
        return new Exported(
                export.scene(),
                export.catalog(),
                findings,
                json,
                GltfReader.read(out, name, FOLDER, ModelIds.NONE).model());
    }

    @Override
    public ResolvedMaterial resolve(Look look) {
        return catalog.resolve(look);
    }

    @Override
    public Optional<Model> model(AssetRef ref) {
        return Optional.of(model);
    }

    List<String> names(String list) {
        return json.path(list)
                .valueStream()
                .map(item -> item.path("name").asText())
                .toList();
    }

    JsonNode named(String list, String name) {
        assertThat(names(list)).contains(name);
        return json.get(list).get(names(list).indexOf(name));
    }

    /** The file as a level: its model, and its lights as {@code KHR_lights_punctual} defines them. */
    Scene imported(@Nullable String clip) {
        Actor all = Actor.create("Export", Transform.IDENTITY, new SkinnedRenderer(MODEL, TreePMap.empty(), clip));
        return withLights(
                Scene.of(all).withEnvironment(level.environment()), json.at("/scenes/0/nodes"), new Matrix4d());
    }

    private Scene withLights(Scene scene, JsonNode indices, Matrix4d parent) {
        Scene result = scene;
        for (JsonNode index : indices) {
            JsonNode node = json.get("nodes").get(index.asInt());
            JsonNode turn = node.path("rotation");
            Matrix4d world = parent.translate(
                            vector(node.path("translation"), 0).toJoml(), new Matrix4d())
                    .rotate(new Quaterniond(
                            turn.path(0).asDouble(),
                            turn.path(1).asDouble(),
                            turn.path(2).asDouble(),
                            turn.path(3).asDouble(1)))
                    .scale(vector(node.path("scale"), 1).toJoml());
            JsonNode light = node.at("/extensions/KHR_lights_punctual/light");
            if (light.isInt()) {
                Vec3 back = Vec3.Z.transformedAsDirection(world).normalized();
                Vec3 radians = new Vec3(-Math.asin(back.y()), Math.atan2(back.x(), back.z()), 0);
                result = result.with(Actor.create(
                        "Light",
                        new Transform(Vec3.ZERO.transformedAsPoint(world), radians.times(180 / Math.PI), Vec3.ONE),
                        light(json.at("/extensions/KHR_lights_punctual/lights").get(light.asInt()))));
            }
            result = withLights(result, node.path("children"), world);
        }
        return result;
    }

    /** glTF does not say whether a light casts shadows, so that comes from the level. */
    private Light light(JsonNode json) {
        boolean shadows = level.actors().stream()
                .flatMap(actor -> actor.componentsOf(Light.class))
                .filter(light ->
                        light.kind().name().equalsIgnoreCase(json.get("type").asText()))
                .anyMatch(Light::shadows);
        Vec3 color = vector(json.path("color"), 1);
        return Light.of(Light.Kind.valueOf(json.get("type").asText().toUpperCase(Locale.ROOT)))
                .withColor(new LinearColor(color.x(), color.y(), color.z()))
                .withShadows(shadows)
                .withIntensity(json.path("intensity").asDouble(1))
                .withRange(json.path("range").asDouble(1000))
                .withCone(
                        Math.toDegrees(json.at("/spot/innerConeAngle").asDouble()),
                        Math.toDegrees(json.at("/spot/outerConeAngle").asDouble()));
    }

    private static Vec3 vector(JsonNode numbers, double usual) {
        return new Vec3(
                numbers.path(0).asDouble(usual),
                numbers.path(1).asDouble(usual),
                numbers.path(2).asDouble(usual));
    }

    /** From the level's first camera, or else on all of it. */
    View view(ViewMode mode) {
        return new View(SceneBounds.openingView(level, catalog, 1.5), 192, 128, mode, false);
    }

    void assertDrawsLikeTheLevel(ViewMode... modes) {
        for (ViewMode mode : modes) {
            assertThat(difference(imported(null), view(mode), 0))
                    .as("the share that differs in %s", mode)
                    .isLessThan(STRAY_SHARE);
        }
    }

    /** The share of the pixels which show something of the level that another scene, of this model, shows differently. */
    double difference(Scene other, View view, double time) {
        int[] wanted = picture(new ExpandedScene().update(level, catalog), catalog, view, time);
        int[] found = picture(other, this, view, time);
        int backdrop = picture(Scene.EMPTY, this, view, 0)[0];
        long shown = Arrays.stream(wanted).filter(pixel -> pixel != backdrop).count();
        assertThat(shown).as("the pixels that show something").isGreaterThan(wanted.length / 50);
        long differing = IntStream.range(0, wanted.length)
                .filter(i -> IntStream.of(0, 8, 16)
                        .anyMatch(shift ->
                                Math.abs(((wanted[i] >> shift) & 0xff) - ((found[i] >> shift) & 0xff)) > TOLERANCE))
                .count();
        return (double) differing / shown;
    }

    private static int[] picture(Scene scene, SceneAssets assets, View view, double time) {
        return SharedRenderer.get()
                .render(new FrameRequest(scene, assets, Playheads.allAt(time), view, Overlays.NONE))
                .join()
                .argb();
    }
}
