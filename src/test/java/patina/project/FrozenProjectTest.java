package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.entry;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ImageSource;
import patina.material.LinearColor;
import patina.material.MaterialDefinition;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.TextureRole;
import patina.model.Draw;
import patina.project.upgrade.Upgrade;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Environment;
import patina.scene.Expansion;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.LevelFile;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.StaticRenderer;
import patina.scene.Terrain;
import patina.scene.Transform;

/** What version 1 has promised. If this fails, the product has to change, and never the fixture. */
class FrozenProjectTest {
    private static final String YARD = "assets/levels/yard.scene.ron";
    private static final String RUST = "assets/materials/metal/rust.ron";
    private static final String BLUE = "assets/materials/metal/rust_blue.ron";
    private static final String STAINED = "assets/materials/stained.ron";
    private static final String MOSS = "assets/textures/moss.png";

    private TestProject files;
    private Project project;
    private LevelFile level;

    @BeforeEach
    void open(@TempDir Path temp) throws Exception {
        files = new TestProject(temp, Path.of("src/test/resources/frozen-v1"));
        project = files.open();
        level = project.openLevel(YARD);
    }

    private AssetRef ref(String path) {
        return entry(project, path).ref();
    }

    private Look look(String material) {
        return TestProject.look(project, material);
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
                .hasSize(13)
                .allMatch(entry -> entry.id().toString().startsWith("00000000-0000-4000-8000-"));
        assertThat(project.findings(project.catalog())).isEmpty();
        assertThat(LevelCheck.withDependencies(level, project.catalog()))
                .map(Finding::code)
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
    void everyFileSavesBackToTheSameBytesEvenAfterAnEditAndItsReverse() throws Exception {
        Map<String, String> frozen = files.content();
        MaterialStore store = new MaterialStore(project);
        for (AssetEntry entry : project.catalog().registry().entries()) {
            if (entry.kind() == AssetKind.LEVEL || entry.kind() == AssetKind.PREFAB) {
                LevelFile opened = project.openLevel(entry.path());
                Scene renamed = opened.scene();
                for (Actor actor : renamed.actors()) {
                    renamed = renamed.with(actor.withName(actor.name() + "!"));
                }
                project.saveLevel(project.saveLevel(opened, renamed), opened.scene());
            } else if (entry.kind().isMaterial()) {
                MaterialDefinition value =
                        project.catalog().material(entry.ref()).orElseThrow();
                store.save(List.of(new MaterialChange(entry.ref(), value, value)));
            } else if (entry.kind() == AssetKind.TEXTURE) {
                store.saveSettings(entry, project.catalog().settingsOf(entry));
            } else {
                project.storeId(entry);
            }
        }
        assertThat(files.content()).isEqualTo(frozen);

        LevelFile afresh = LevelFile.create(YARD, AssetId.random(), level.scene());
        assertThat(LevelFile.read(afresh.source()).scene()).isEqualTo(level.scene());
    }
}
