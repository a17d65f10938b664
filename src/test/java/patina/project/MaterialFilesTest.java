package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;
import static patina.project.TestProject.look;
import static patina.project.TestProject.png;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.asset.Decoder;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.SchemaCodec;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.model.identity.DrawIdentity;
import patina.model.identity.Identities;
import patina.model.identity.ModelIds;
import patina.model.identity.RetiredSlot;
import patina.model.identity.Sketch;
import patina.model.identity.SlotRecord;
import patina.model.identity.SlotTable;
import patina.model.identity.TextureRecord;
import patina.ron.RonValue;

class MaterialFilesTest extends ProjectFixture {
    private static final AssetRef SAVED =
            new AssetRef(AssetId.derived("a", 0), "material:source", "assets/a \"b\".ron");

    private static <T> T reread(RonValue.Struct encoded, Function<Reading, Decoder<T>> codec) throws FindingException {
        AssetId id = AssetId.random();
        AssetFile file = AssetFile.parse(AssetFile.create("a.ron", id, encoded));
        Reading in = new Reading(file.source());
        T value = codec.apply(in).decode(file.root());
        assertThat(file.storedId()).isEqualTo(id);
        assertThat(in.findings()).isEmpty();
        return value;
    }

    @Test
    void materialsAndInstancesRoundTrip() throws Exception {
        Map<String, ParamValue> params =
                Map.of("a", ParamValue.of(0.1), "b", ParamValue.of(1e-9, -2), "é", ParamValue.of(1, 2, 3, 1.0 / 3));
        Map<String, AssetRef> textures = Map.of("normal", SAVED, "base_color", AssetRef.typed(GREY));
        for (MaterialDefinition each : List.of(
                new Material(null, RenderState.DEFAULT, Map.of(), Map.of()),
                new Material(SAVED, new RenderState(RenderState.Alpha.CUTOUT, 0.25, true), params, textures),
                new MaterialInstance(SAVED, params, textures))) {
            MaterialDefinition read =
                    reread(MaterialCodec.encode(each), in -> value -> MaterialCodec.decode(in, value));
            assertThat(read).isEqualTo(each);
        }
    }

    @Test
    void schemasSidecarsAndManifestsRoundTrip() throws Exception {
        ShaderSchema stain =
                files.open().catalog().schema(AssetRef.typed(SCHEMA)).orElseThrow();
        for (ShaderSchema each : List.of(stain, Standard.SCHEMA)) {
            ShaderSchema read = reread(SchemaCodec.encode(each), in -> value -> SchemaCodec.decode(in, value));
            assertThat(read).isEqualTo(each);
        }
        TextureMeta texture =
                new TextureMeta(TextureMeta.ColorSpace.SRGB, Sampling.Wrap.MIRROR, TextureMeta.Filter.NEAREST, true);
        DrawIdentity.Traits traits =
                new DrawIdentity.Traits("Hub", Aabb.around(Vec3.X, 0.125), new Sketch("ab"), new Sketch("cd"));
        SlotRecord full = new SlotRecord("a-1", new DrawIdentity("A", "7", "g", "p", traits));
        SlotRecord bare = new SlotRecord("b-2", new DrawIdentity("B", null, "h", "q", Identities.NO_TRAITS));
        ModelMeta model = new ModelMeta(new ModelIds(
                new SlotTable(
                        List.of(full, bare),
                        List.of(new RetiredSlot(full, "v", "b-2"), new RetiredSlot(bare, "w", null))),
                List.of(new TextureRecord(
                        "texture:c-3", new TextureRecord.Identity("c", "bytes", List.of("a-1/normal"))))));
        Manifest manifest = new Manifest("Hall", SAVED);

        assertThat(List.<Object>of(
                        reread(texture.encode(), in -> value -> TextureMeta.decode(in, value)),
                        reread(model.encode(), in -> value -> ModelMeta.decode(in, value)),
                        reread(manifest.encode(), in -> value -> Manifest.decode(in, value, ""))))
                .containsExactly(texture, model, manifest);
    }

    @Test
    void aValueComesFromTheInstanceThenTheBaseThenTheSchema() throws Exception {
        ResolvedMaterial blue = shownOn("Instance");

        assertThat(blue.param(Standard.BASE_COLOR)).isEqualTo(ParamValue.of(0.1, 0.2, 0.6, 1));
        assertThat(blue.param(Standard.ROUGHNESS)).isEqualTo(ParamValue.of(0.7));
        assertThat(blue.param(Standard.REFLECTANCE)).isEqualTo(ParamValue.of(0.5));
    }

    @Test
    void aDroppedTextureBeatsTheInstanceWhichBeatsTheBase() throws Exception {
        files.write("assets/a.png", png(-1));
        files.write("assets/b.png", png(-1));
        files.write("assets/b.png.meta", "TextureMeta(color_space: Linear, wrap: Clamp)");
        files.write(
                PAINT,
                "Material(render_state: (double_sided: true), textures: {\"base_color\": \"" + GREY
                        + "\", \"normal\": \"" + GREY + "\"})");
        files.write(BLUE, "MaterialInstance(base: \"" + PAINT + "\", textures: {\"base_color\": \"assets/a.png\"})");
        Project project = files.open();

        ResolvedMaterial instance = shownOn("Instance");
        ResolvedMaterial dropped =
                project.catalog().resolve(look(project, BLUE).withTexture(AssetRef.typed("assets/b.png")));

        assertThat(instance.renderState().doubleSided()).isTrue();
        assertThat(describe(instance, "base_color")).isEqualTo("assets/a.png sRGB REPEAT");
        assertThat(describe(dropped, "base_color")).isEqualTo("assets/b.png linear CLAMP");
        assertThat(describe(dropped, "normal")).isEqualTo(GREY + " linear REPEAT");
    }

    private static String describe(ResolvedMaterial material, String slot) {
        ResolvedTexture texture = material.textures().get(slot);
        return texture.image().file()
                + (texture.srgb() ? " sRGB " : " linear ")
                + texture.sampling().wrapU();
    }

    @Test
    void theNearestStandardMaterialKeepsTheFirstColourTexture() throws Exception {
        assertThat(describe(shownOn("Custom").asStandard(), "base_color")).startsWith(GREY);
    }

    @Test
    void anInstanceCannotBeABase() throws Exception {
        files.write(STAINED, "MaterialInstance(\n  base: \"" + BLUE + "\")");

        assertThat(shownOn("Custom")).isEqualTo(ResolvedMaterial.UNRESOLVED);
        assertThat(only(Code.INVALID_BASE).toString())
                .startsWith(STAINED + ":2:9: error")
                .contains("Use its base, `paint`");
    }

    @Test
    void anInstanceOfItselfEnds() throws Exception {
        files.replace(BLUE, PAINT, BLUE);

        assertThat(shownOn("Instance")).isEqualTo(ResolvedMaterial.UNRESOLVED);
        assertThat(only(Code.INVALID_BASE).place().file()).isEqualTo(BLUE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "assets/materials/pain.ron | Did you mean `assets/materials/paint.ron`?",
                "assets/materials/slat.ron | Correct the path, or add the file.",
                "assets/textures/grey.png | is a Texture, not a Material",
                "../../outside.ron | is not in the project"
            })
    void anUnresolvedMaterialIsTheCheckerAndAFindingAtItsLine(String typed, String advice) throws Exception {
        files.replace(LEVEL, PAINT, typed);

        assertThat(shownOn("Base")).isEqualTo(ResolvedMaterial.UNRESOLVED);
        assertThat(shownOn("Instance").unresolved()).isFalse();
        assertThat(only(Code.UNRESOLVED_REFERENCE).toString())
                .startsWith(LEVEL + ":12:59: error")
                .contains(advice);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "render_state | render_stat | UNKNOWN_FIELD | 4 | Did you mean `render_state`?",
                "perceptual_roughness | roughness | UNKNOWN_PARAMETER | 7 | Did you mean `perceptual_roughness`?",
                "Opaque | Opaqe | INVALID_VALUE | 4 | Did you mean `Opaque`?",
                "cutoff: 0.5 | cutoff: 5 | INVALID_VALUE | 4 | from 0 to 1",
                "0.7 | (0,7) | INVALID_VALUE | 7 | one number",
                "0.7 | NaN | INVALID_VALUE | 7 | finite number"
            })
    void oneBadValueIsReportedAndTheRestStillCounts(String old, String typed, Code code, int line, String advice)
            throws Exception {
        files.replace(PAINT, old, typed);

        assertThat(only(code).toString()).startsWith(PAINT + ":" + line + ":").contains(advice);
        assertThat(shownOn("Base").param(Standard.BASE_COLOR)).isEqualTo(ParamValue.of(0.5, 0.2, 0.1, 1));
    }
}
