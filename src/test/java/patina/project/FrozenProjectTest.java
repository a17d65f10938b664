package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static patina.project.TestProject.entry;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile;
import patina.interchange.quake.MapParser;
import patina.interchange.quake.ToolBrushes;
import patina.material.Compare;
import patina.material.ImageSource;
import patina.material.LinearColor;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Stock;
import patina.material.StockShader;
import patina.material.TextureRole;
import patina.model.Draw;
import patina.model.identity.ModelIds;
import patina.model.identity.RetiredSlot;
import patina.model.image.Bitmap;
import patina.project.exchange.LevelExport;
import patina.project.exchange.MapImport;
import patina.project.upgrade.Upgrade;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Environment;
import patina.scene.Expansion;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.SkyImage;
import patina.scene.StaticRenderer;
import patina.scene.Terrain;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

/** The frozen project means what it meant in version 1. */
class FrozenProjectTest extends FrozenFixture {
    private static final String RUST = "assets/materials/metal/rust.ron";
    private static final String BLUE = "assets/materials/metal/rust_blue.ron";
    private static final String STAINED = "assets/materials/stained.ron";
    private static final String GLASS = "assets/materials/glass.ron";
    private static final String MOSS = "assets/textures/moss.png";

    private LevelFile level;

    @BeforeEach
    void openYard() throws Exception {
        level = project.openLevel(YARD);
    }

    private Scene sceneOf(String name) throws FindingException {
        return project.openLevel("assets/levels/" + name + ".scene.ron").scene();
    }

    private Actor actor(long id) {
        return level.scene().actor(new ActorId(id)).orElseThrow();
    }

    private Component component(long actor) {
        return actor(actor).components().get(0);
    }

    @Test
    void opensWholeWithNothingButItsOrphanToReport() {
        assertThat(project.name()).isEqualTo("Frozen");
        assertThat(project.startLevel().orElseThrow().id()).hasToString("00000000-0000-4000-8000-000000000002");
        assertThat(project.catalog().registry().entries())
                .hasSizeGreaterThanOrEqualTo(38)
                .allMatch(entry -> entry.id().toString().startsWith("00000000-0000-4000-8000-"));
        assertThat(Validator.validate(project, (path, done, total) -> true))
                .map(problem -> problem.finding().code())
                .containsExactly(Code.ORPHAN);
        assertThat(new Upgrade(project).plan(List.of()).changes()).isEmpty();
    }

    @Test
    void theLevelHasItsActorsLightsAndHierarchy() {
        assertThat(level.scene().environment())
                .isEqualTo(new Environment(
                        new LinearColor(0.1, 0.2, 0.3),
                        new LinearColor(0.4, 0.5, 0.6),
                        new LinearColor(0.7, 0.8, 0.9),
                        1.5,
                        -0.5));
        assertThat(level.scene().actors())
                .map(Actor::name)
                .containsExactly("Camera", "Lights", "Lamps", "Дверь", "Ramp", "Land", "Panel", "Arm", "Street");
        assertThat(actor(1).transform())
                .isEqualTo(new Transform(new Vec3(0, 2, 9), new Vec3(-10, 20, 30), new Vec3(1, 2, 3)));
        assertThat(component(1)).isEqualTo(new Camera(36));
        assertThat(actor(3).parent()).isEqualTo(new ActorId(2));
        assertThat(level.scene().hierarchy().isHidden(new ActorId(3))).isTrue();
        assertThat(level.scene().hierarchy().isLocked(new ActorId(3))).isTrue();
        List<Light> lights =
                actor(3).components().stream().map(Light.class::cast).toList();
        assertThat(lights).map(Light::kind).containsExactly(Light.Kind.DIRECTIONAL, Light.Kind.POINT, Light.Kind.SPOT);
        assertThat(lights).map(Light::intensity).containsExactly(2.5, 12.0, 20.0);
        assertThat(lights).map(Light::enabled).containsExactly(true, false, true);
        assertThat(lights.get(0).shadows()).isFalse();
        assertThat(lights.get(1).color()).isEqualTo(new LinearColor(0.5, 0.25, 1));
        assertThat(List.of(
                        lights.get(1).range(),
                        lights.get(2).innerDegrees(),
                        lights.get(2).outerDegrees()))
                .containsExactly(7.0, 15.0, 40.0);
    }

    @Test
    void theSurfacesHaveTheirShapesAndLooks() {
        assertThat(actor(4).components())
                .containsExactly(
                        new Primitive(Shape.CUBE, look(STAINED).withTexture(ref(MOSS))),
                        new Properties(List.of(
                                new Properties.Pair("classname", "func_door"),
                                new Properties.Pair("target", "a"),
                                new Properties.Pair("target", "b"))));
        Face slope = ((Brush) component(5)).faces().get(0);
        assertThat(((Brush) component(5)).faces()).map(Face::id).containsExactly(7, 2, 3, 4, 5);
        assertThat(slope.plane().normal().minus(new Vec3(0, 0.6, 0.8)).length()).isLessThan(1e-12);
        assertThat(slope.plane().distance()).isEqualTo(1);
        assertThat(slope.uv()).isEqualTo(new FaceUv(new Vec3(0.5, 0, 0), new Vec3(0, 0, 0.25), 0.125, 0.75));
        assertThat(slope.look()).isEqualTo(look(BLUE).withTexture(ref(MOSS)));
        assertThat(component(6))
                .isEqualTo(new Terrain(
                        ref("assets/textures/ridge.png"),
                        16,
                        12,
                        2,
                        8,
                        3,
                        look(RUST).withTexture(ref(MOSS))));

        StaticRenderer panel = (StaticRenderer) component(7);
        assertThat(project.catalog().model(panel.model()).orElseThrow().draws())
                .map(Draw::slotId)
                .containsExactly("left-e62ea3", "right-3c29be");
        assertThat(panel.slots())
                .isEqualTo(Map.of(
                        "left-e62ea3",
                        look(BLUE).material(),
                        "right-59fe23",
                        look(RUST).material()));
        assertThat(panel.removed()).containsExactly("right-3c29be");
        SkinnedRenderer arm = (SkinnedRenderer) component(8);
        assertThat(arm.clip()).isEqualTo("Raise");
        assertThat(arm.slots()).isEqualTo(Map.of("tip-b020fc", look(STAINED).material()));

        assertThat(Expansion.of(actor(9), project.catalog()).members().stream()
                        .flatMap(member -> member.actor().components().stream())
                        .filter(Primitive.class::isInstance))
                .containsExactly(
                        new Primitive(Shape.CYLINDER, look(RUST)),
                        new Primitive(Shape.SPHERE, look(BLUE)),
                        new Primitive(Shape.PLANE, Look.EMPTY.withTexture(ref(MOSS))));
    }

    @Test
    void theMaterialsSchemaAndSidecarsHaveTheirValues() {
        Catalog catalog = project.catalog();
        ResolvedMaterial blue = catalog.resolve(look(BLUE));
        assertThat(blue.renderState()).isEqualTo(new RenderState(RenderState.Alpha.CUTOUT, 0.25, true));
        assertThat(blue.params())
                .hasSize(15)
                .containsEntry("base_color", ParamValue.of(0.1, 0.2, 0.6, 1))
                .containsEntry("metallic", ParamValue.of(0.75))
                .containsEntry("metallic_channel", ParamValue.of(3))
                .containsEntry("tiling", ParamValue.of(2, 3));
        assertThat(blue.textures()).hasSize(7);
        assertThat(blue.textures().get("emissive").image())
                .isEqualTo(blue.textures().get("base_color").image());
        assertThat(catalog.resolve(look(RUST)).textures().get("emissive").image())
                .isInstanceOf(ImageSource.Embedded.class);

        ResolvedMaterial stained = catalog.resolve(look(STAINED));
        assertThat(stained.shader()).isNotNull();
        assertThat(stained.params()).containsEntry("stain", ParamValue.of(0.25, 0.75, 0.5, 1));
        assertThat(stained.schema().params())
                .containsExactly(
                        new ShaderSchema.Param("roughness", ParamKind.FLOAT, 0.25, 2, ParamValue.of(0.5), List.of()),
                        new ShaderSchema.Param(
                                "stain", ParamKind.COLOR, 0, 1, ParamValue.of(1, 1, 1, 1), List.of("tint", "dye")),
                        new ShaderSchema.Param("drift", ParamKind.VEC2, 0, 1, ParamValue.of(1, 2), List.of()),
                        new ShaderSchema.Param("axis", ParamKind.VEC3, 0, 1, ParamValue.of(1, 2, 3), List.of()),
                        new ShaderSchema.Param("weights", ParamKind.VEC4, 0, 1, ParamValue.of(1, 2, 3, 4), List.of()),
                        new ShaderSchema.Param("mask_channel", ParamKind.CHANNEL, 0, 1, ParamValue.of(2), List.of()));
        assertThat(stained.schema().textures())
                .containsExactly(
                        new ShaderSchema.TextureSlot("albedo", TextureRole.COLOR, List.of("diffuse")),
                        new ShaderSchema.TextureSlot("bumps", TextureRole.NORMAL, List.of()),
                        new ShaderSchema.TextureSlot("mask", TextureRole.DATA, List.of()));

        assertThat(catalog.settingsOf(entry(project, MOSS)))
                .isEqualTo(new TextureMeta(
                        TextureMeta.ColorSpace.SRGB, Sampling.Wrap.MIRROR, TextureMeta.Filter.NEAREST, false));
        assertThat(catalog.settingsOf(entry(project, "assets/textures/bumps.png")))
                .isEqualTo(new TextureMeta(
                        TextureMeta.ColorSpace.LINEAR, Sampling.Wrap.CLAMP, TextureMeta.Filter.LINEAR, true));
    }

    @Test
    void theEffectsHaveTheirSettingsWhetherOnOrOff() throws Exception {
        AssetRef sky = ref("assets/textures/sky.hdr");
        LinearColor usual = new LinearColor(0.7, 0.76, 0.82);
        Environment dusk = sceneOf("dusk").environment();
        Environment off = sceneOf("switched_off").environment();

        assertThat(dusk.image()).isEqualTo(new SkyImage(true, sky, -45, 2.5));
        assertThat(dusk.fog())
                .isEqualTo(new Fog(true, Fog.Mode.LINEAR, new LinearColor(0.25, 0.5, 0.75), 4, 64, 0.125, 0.5));
        assertThat(dusk.occlusion()).isEqualTo(new AmbientOcclusion(true, 0.75, 3));
        assertThat(dusk.bloom()).isEqualTo(new Bloom(true, 2, 0.375, 0.25));
        assertThat(off.image()).isEqualTo(new SkyImage(false, sky, 0, 1));
        assertThat(off.fog()).isEqualTo(new Fog(false, Fog.Mode.SQUARED, usual, 0, 100, 0.02, 0.25));
        assertThat(off.occlusion()).isEqualTo(new AmbientOcclusion(false, 2, 1.5));
        assertThat(off.bloom()).isEqualTo(new Bloom(false, 1, 0.2, 0.5));
        assertThat(List.of(off.exposure(), off.exposureFactor())).containsExactly(2.0, 1.0);
        assertThat(List.of(dusk.localShadows(), off.localShadows())).containsExactly(true, false);
        assertThat(sceneOf("mist").environment().fog())
                .isEqualTo(new Fog(true, Fog.Mode.EXPONENTIAL, usual, 0, 100, 0.02, 0.25));
    }

    @Test
    void theSecondLevelHasItsShadowsModelsAndEscapedName() throws Exception {
        List<Actor> actors = sceneOf("dusk").actors();

        assertThat(actors).map(Actor::name).containsExactly("Lamps", "Sign", "Poster", "Hedge \"east\"\n\\", "Plain");
        assertThat(actors.get(0).componentsOf(Light.class))
                .map(Light::enabled, Light::shadows)
                .containsExactly(tuple(false, true), tuple(true, true), tuple(false, true));
        StaticRenderer sign = (StaticRenderer) actors.get(1).components().get(0);
        assertThat(project.catalog().model(sign.model()).orElseThrow().draws())
                .map(Draw::slotId)
                .containsExactly("sign-46be27");
        assertThat(sign.slots()).isEqualTo(Map.of("sign-46be27", look(GLASS).material()));
        assertThat(((SkinnedRenderer) actors.get(2).components().get(0)).clip()).isNull();
    }

    @Test
    void aModelsSidecarHasItsSourceIdsRetiredSlotsAndImages() {
        ModelIds sign = idsOf("assets/models/sign/sign.gltf");

        assertThat(sign.slots().present().get(0).identity().sourceId()).isEqualTo("sign-7");
        assertThat(sign.slots().present().get(0).identity().traits().bounds())
                .isEqualTo(new Aabb(new Vec3(0, 2, 0), new Vec3(1, 3, 0)));
        assertThat(sign.slots().retired())
                .map(gone -> gone.slot().identity().name())
                .containsExactly("Bracket");
        assertThat(sign.textures()).map(image -> image.identity().name()).containsExactly("paint.png");
        assertThat(idsOf("assets/models/panel.glb").slots().retired())
                .map(gone -> gone.slot().id(), RetiredSlot::lastSeenIn, RetiredSlot::suggestion)
                .containsExactly(tuple("right-59fe23", "af3800535dba", "right-3c29be"));
    }

    private ModelIds idsOf(String model) {
        return project.catalog()
                .file(entry(project, model))
                .contentAs(ModelMeta.class)
                .orElseThrow()
                .ids();
    }

    @Test
    void blendingAndStockMaterialsHaveTheirValuesAndEveryWordItsNumber() throws Exception {
        ResolvedMaterial glass = project.catalog().resolve(look(GLASS));
        ResolvedMaterial leaves = project.catalog().resolve(look("assets/materials/leaves.ron"));
        ResolvedMaterial lit = project.catalog().resolve(look("assets/materials/leaves_lit.ron"));

        assertThat(glass.renderState()).isEqualTo(new RenderState(RenderState.Alpha.BLEND, 0.5, false));
        assertThat(glass.param("base_color")).isEqualTo(ParamValue.of(0.25, 0.5, 0.75, 0.375));
        assertThat(Bitmap.decode(glass.textures().get("base_color").image()).rgba())
                .startsWith(-128, -128, -128, -1);
        assertThat(Bitmap.decode(lit.textures().get("base_color").image()).rgba())
                .startsWith(10, 20, 30, -1);
        assertThat(lit.schema().stock()).isEqualTo(StockShader.ALPHA_TEST);
        assertThat(Stock.compareOf(lit)).contains(Compare.LESS_EQUAL);
        assertThat(lit.param("reference")).isEqualTo(ParamValue.of(0.125));
        assertThat(List.of(leaves.param("lit"), lit.param("lit"))).containsExactly(ParamValue.of(0), ParamValue.of(1));
        // An evaluator sees these numbers in its lanes: true and false, the eight comparisons, and the four channels.
        assertThat(project.catalog()
                        .schema(ref("assets/shaders/words.ron"))
                        .orElseThrow()
                        .params())
                .map(param -> (int) param.defaultValue().get(0))
                .containsExactly(1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3);
    }

    @Test
    void theImportedMapIsStillKnownAsUneditedAndGoesOutAsItCameIn() throws Exception {
        LevelFile door = project.openLevel("assets/levels/door.scene.ron");
        Path out = files.root().resolveSibling("door.map");
        List<Finding> findings = new ArrayList<>();

        new LevelExport(door, door.scene(), project.catalog(), null).write(out, findings::add, done -> true);

        MapFile map = MapParser.read(out, "door.map", findings::add, Headway.unwatched());
        assertThat(findings).isEmpty();
        assertThat(map.latin1()).isTrue();
        assertThat(door.scene().actors())
                .filteredOn(ToolBrushes::isMarked)
                .map(Actor::name)
                .containsExactly("clip 3");
        assertThat(map.entities())
                .map(entity -> entity.properties().pairs().stream()
                                .map(pair -> pair.key() + "=" + pair.value())
                                .collect(Collectors.joining(", "))
                        + entity.brushes().stream()
                                .map(brush -> brush.sides().get(0).texture())
                                .toList())
                .containsExactly(
                        "classname=worldspawn, message=Café, _units_per_metre=16, mapversion=220[*rust]",
                        "classname=func_door, angle=90[__TB_empty, clip, sky]",
                        "classname=light, origin=-32 0 64, target=mark[]",
                        "classname=info_null, targetname=mark, origin=-32 32 0[]",
                        "classname=light, origin=0 0 96, _surface=*rust[]");
        assertThat(MapImport.survey(project, out, Headway.unwatched()))
                .extracting(MapImport.Survey::namesake, MapImport.Survey::edited)
                .containsExactly(Optional.of(door.path()), false);
    }
}
