package patina.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.Reading;
import patina.finding.SourceText;
import patina.geometry.Shape;
import patina.material.Channel;
import patina.material.Compare;
import patina.material.LinearColor;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.SchemaCodec;
import patina.material.ShaderSchema;
import patina.material.ShaderSchema.Param;
import patina.material.StockShader;
import patina.material.TextureRole;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.Actor;
import patina.scene.AmbientOcclusion;
import patina.scene.Bloom;
import patina.scene.Camera;
import patina.scene.Environment;
import patina.scene.Fog;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SkyImage;
import patina.scene.Terrain;
import patina.scene.file.LevelFile;

/** The frozen project shows all that Patina can write, and Patina loses none of it. */
class FrozenFormatTest extends FrozenFixture {
    private RonValue.Struct parsed(String path) throws Exception {
        return (RonValue.Struct) Ron.parse(SourceText.of(path, files.read(path)));
    }

    private Reading reading(String path) throws IOException {
        return new Reading(SourceText.of(path, files.read(path)));
    }

    /** A new field, constant or component fails this until a new file in the frozen project shows it. */
    @Test
    void itShowsEveryKindAndConstantAndTwoValuesOfEveryField() throws Exception {
        ValueCensus census = new ValueCensus();
        for (AssetEntry entry : project.catalog().registry().entries()) {
            census.count(entry.kind());
            if (entry.kind() == AssetKind.LEVEL || entry.kind() == AssetKind.PREFAB) {
                Scene scene = project.openLevel(entry.path()).scene();
                census.count(List.of(scene.actors(), scene.environment()));
            } else {
                census.count(project.catalog().file(entry).content());
            }
        }
        for (Param param : project.catalog()
                .schema(ref("assets/shaders/words.ron"))
                .orElseThrow()
                .params()) {
            if (param.kind() == ParamKind.COMPARE) {
                census.count(Compare.of(param.defaultValue()).orElseThrow());
            } else if (param.kind() == ParamKind.CHANNEL) {
                census.count(Channel.of(param.defaultValue()).orElseThrow());
            }
        }
        census.count(Manifest.decode(reading(Manifest.FILE), parsed(Manifest.FILE), ""));
        census.count(new Manifest("", null));

        assertThat(census.gaps())
                .as("all but what no save can make")
                .containsExactly("AssetKind.UNKNOWN", "ResolvedMaterial", "UnknownComponent");
    }

    /** A parameter that a schema leaves out has the shader's own default, so that is part of the format too. */
    @Test
    void everyStockShaderStillReadsWhatItDidWithTheSameDefaults() {
        for (StockShader shader : StockShader.values()) {
            ShaderSchema frozen = project.catalog()
                    .schema(ref("assets/shaders/stock/" + shader.word() + ".ron"))
                    .orElseThrow();

            assertThat(frozen.stock()).isEqualTo(shader);
            assertThat(shader.schema().params()).isNotEmpty().containsAll(frozen.params());
            assertThat(shader.schema().textures()).isNotEmpty().containsAll(frozen.textures());
        }
    }

    @Test
    void everyFileSavesBackToTheSameBytesEvenAfterAnEditAndItsReverse() throws Exception {
        Map<String, String> frozen = files.content();
        MaterialStore store = new MaterialStore(project);

        for (AssetEntry entry : project.catalog().registry().entries()) {
            if (entry.kind() == AssetKind.LEVEL || entry.kind() == AssetKind.PREFAB) {
                LevelFile opened = project.openLevel(entry.path());
                Environment look = opened.scene().environment();
                Scene edited = opened.isPrefab()
                        ? opened.scene()
                        : opened.scene().withEnvironment(look.withExposure(look.exposureEnabled(), 7));
                for (Actor actor : edited.actors()) {
                    edited = edited.with(actor.withName(actor.name() + "!"));
                }
                project.saveLevel(project.saveLevel(opened, edited), opened.scene());
            } else if (entry.kind().isMaterial()) {
                MaterialDefinition value =
                        project.catalog().material(entry.ref()).orElseThrow();
                Map<String, ParamValue> params = new LinkedHashMap<>(value.params());
                params.put("tiling", ParamValue.of(7, 7));
                MaterialDefinition edited = value.withValues(params, value.textures());
                store.save(List.of(new MaterialChange(entry.ref(), value, edited)));
                store.save(List.of(new MaterialChange(entry.ref(), edited, value)));
            } else if (entry.kind() == AssetKind.TEXTURE) {
                TextureMeta value = project.catalog().settingsOf(entry);
                store.saveSettings(
                        entry, new TextureMeta(value.colorSpace(), value.wrap(), value.filter(), !value.flipGreen()));
                store.saveSettings(entry, value);
            } else {
                project.storeId(entry);
            }
        }

        assertThat(files.content()).isEqualTo(frozen);
    }

    /** A save only patches the text, but a copy, a paste and a new prefab are written from the values alone. */
    @Test
    void everyFileWrittenAnewFromItsValuesSaysTheSame() throws Exception {
        for (AssetEntry entry : entriesOf(AssetKind.LEVEL, AssetKind.PREFAB)) {
            Scene scene = project.openLevel(entry.path()).scene();
            LevelFile anew =
                    LevelFile.read(LevelFile.create(YARD, entry.id(), scene).source());

            assertThat(anew.findings()).isEmpty();
            assertThat(anew.scene()).as(entry.path()).isEqualTo(scene);
        }
        for (AssetEntry entry : entriesOf(AssetKind.MATERIAL, AssetKind.INSTANCE)) {
            MaterialDefinition value = project.catalog().material(entry.ref()).orElseThrow();
            assertThat(MaterialCodec.decode(reading(entry.path()), MaterialCodec.encode(value)))
                    .isEqualTo(value);
        }
        for (AssetEntry entry : entriesOf(AssetKind.SCHEMA)) {
            ShaderSchema value = project.catalog().schema(entry.ref()).orElseThrow();
            assertThat(SchemaCodec.decode(reading(entry.path()), SchemaCodec.encode(value)))
                    .isEqualTo(value);
        }
        for (AssetEntry entry : entriesOf(AssetKind.MODEL)) {
            ModelMeta value =
                    project.catalog().file(entry).contentAs(ModelMeta.class).orElseThrow();
            assertThat(ModelMeta.decode(reading(entry.path() + ".meta"), value.encode()))
                    .isEqualTo(value);
        }
    }

    /** Saves leave many defaults out, so a changed one would change old files. */
    @Test
    void whatIsLeftOutMeansWhatItDid() throws Exception {
        files.write("assets/levels/bare.scene.ron", """
            Scene(
                environment: (image: (), fog: (), ambient_occlusion: (), bloom: ()),
                actors: [(components: [
                    Primitive(), Terrain(heightmap: "h.png"), Camera(), DirectionalLight(), PointLight(), SpotLight(),
                ])],
            )
            """);
        files.write("assets/materials/bare.ron", "Material()");
        files.write("assets/shaders/bare.ron", """
            ShaderSchema(params: [(name: "f", kind: Float), (name: "c", kind: Color)], textures: [(name: "t")])
            """);
        files.write("assets/textures/bare.png", TestProject.png(-1));
        Catalog catalog = project.refresh();
        Scene bare = project.openLevel("assets/levels/bare.scene.ron").scene();

        LinearColor haze = new LinearColor(0.7, 0.76, 0.82);
        assertThat(bare.environment())
                .isEqualTo(new Environment(
                        new LinearColor(0.2, 0.36, 0.7),
                        haze,
                        new LinearColor(0.18, 0.17, 0.16),
                        1,
                        0,
                        true,
                        new SkyImage(true, null, 0, 1),
                        new Fog(true, Fog.Mode.EXPONENTIAL, haze, 0, 100, 0.02, 0.25),
                        new AmbientOcclusion(true, 1.5, 1.5),
                        new Bloom(true, 1, 0.2, 0.7),
                        true));
        LinearColor white = new LinearColor(1, 1, 1);
        assertThat(bare.actors().get(0).components())
                .containsExactly(
                        new Primitive(Shape.CUBE, Look.EMPTY),
                        new Terrain(AssetRef.typed("h.png"), 128, 128, 17, 192, 4, Look.EMPTY),
                        new Camera(60),
                        new Light(Light.Kind.DIRECTIONAL, true, white, 3, 10, 25, 35, true),
                        new Light(Light.Kind.POINT, true, white, 10, 10, 25, 35, false),
                        new Light(Light.Kind.SPOT, true, white, 10, 10, 25, 35, false));
        ResolvedMaterial material = catalog.resolve(look("assets/materials/bare.ron"));
        assertThat(material.renderState()).isEqualTo(new RenderState(RenderState.Alpha.OPAQUE, 0.5, false));
        assertThat(List.of(material.param("tiling"), material.param("offset")))
                .containsExactly(ParamValue.of(1, 1), ParamValue.of(0, 0));
        assertThat(catalog.schema(ref("assets/shaders/bare.ron")))
                .contains(new ShaderSchema(
                        null,
                        List.of(
                                new Param("f", ParamKind.FLOAT, 0, 1, ParamValue.of(0)),
                                new Param("c", ParamKind.COLOR, 0, 1, ParamValue.of(1, 1, 1, 1))),
                        List.of(new ShaderSchema.TextureSlot("t", TextureRole.COLOR))));
        assertThat(catalog.settingsOf(TestProject.entry(project, "assets/textures/bare.png")))
                .isEqualTo(new TextureMeta(
                        TextureMeta.ColorSpace.AUTO, Sampling.Wrap.REPEAT, TextureMeta.Filter.LINEAR, false));
    }

    /** Saved files hold them: an override names the actor of a typed prefab by its derived id, for one. */
    @Test
    void derivedIdsAreWhatTheyWere() throws Exception {
        files.write("assets/materials/typed.ron", "Material()");
        files.write("assets/prefabs/typed.prefab.ron", """
            Prefab(actors: [(name: "Post"), (name: "Post"), (id: "gate")])
            """);
        project.refresh();

        assertThat(ref("assets/materials/typed.ron").id()).hasToString("18095592-a3de-3225-8d3d-c30f81b36545");
        assertThat(project.openLevel("assets/prefabs/typed.prefab.ron").scene().actors())
                .map(actor -> actor.id().toString())
                .containsExactly("372fbc058744620d", "17a7d267d46d0445", "c974e17b8e7321ce");
    }
}
