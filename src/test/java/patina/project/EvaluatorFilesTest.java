package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.EVALUATOR;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcollections.TreePMap;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.SourceText;
import patina.interchange.gltf.TestModels;
import patina.material.MaterialDefinition;
import patina.material.MaterialField;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ShaderSchema;
import patina.model.Draw;
import patina.project.ShaderStatus.Showing;
import patina.project.upkeep.AssetMaker;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Trash;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.StaticRenderer;
import patina.scene.Surfaced;
import patina.scene.Transform;
import patina.surface.Compilation;
import patina.surface.Evaluator;
import patina.surface.SurfaceCompiler;

class EvaluatorFilesTest extends ProjectFixture {
    private static final ParamValue STAIN = ParamValue.of(0.25, 0.75, 0.5, 1);
    private static final String ROUGHNESS_ROW = "(name: \"roughness\", kind: Float(min: 0.0, max: 1.0), default: 0.5),";

    private static ResolvedMaterial stained(Catalog catalog) {
        return catalog.resolve(Look.of(new MaterialRef(AssetRef.typed(STAINED))));
    }

    private static ShaderStatus status(Catalog catalog) {
        return catalog.shaderStatus(AssetRef.typed(SCHEMA)).orElseThrow();
    }

    private static List<Finding> complaints(Catalog catalog) {
        return catalog.check().all().stream()
                .filter(finding -> finding.code() != Code.TYPED_FORM)
                .toList();
    }

    private Map<String, Compilation> draft(String old, String replacement) throws IOException {
        return Map.of(
                EVALUATOR,
                SurfaceCompiler.compile(
                        SourceText.of(EVALUATOR, files.read(EVALUATOR).replace(old, replacement))));
    }

    @Test
    void anEditReachesExactlyTheMaterialsOfItsSchema() throws Exception {
        Project project = files.open();
        Catalog before = project.catalog();
        files.replace(EVALUATOR, "lanes[0].x", "lanes[0].y");
        Catalog after = project.refresh();

        assertThat(complaints(after)).isEmpty();
        assertThat(stained(after).evaluator())
                .isPresent()
                .isNotEqualTo(stained(before).evaluator());
        assertThat(after.resolve(TestProject.look(project, PAINT)))
                .isEqualTo(before.resolve(TestProject.look(project, PAINT)));
    }

    @Test
    void aBrokenEvaluatorKeepsItsLastGoodLanesWhileTheSchemaMovesOn() throws Exception {
        Project project = files.open();
        ResolvedMaterial good = stained(project.catalog());
        files.replace(EVALUATOR, "params.lanes[1]", "parms.lanes[0]");
        files.replace(SCHEMA, ROUGHNESS_ROW, "");
        Catalog broken = project.refresh();

        assertThat(stained(broken)).isEqualTo(good);
        assertThat(status(broken).showing()).isEqualTo(Showing.LAST_GOOD);
        assertThat(status(broken).faults()).singleElement().asString().startsWith(EVALUATOR + ":3:46: error");
        assertThat(broken.check().withDependencies(List.of(AssetRef.typed(STAINED))))
                .containsAll(status(broken).faults());

        files.replace(EVALUATOR, "parms", "params");
        ResolvedMaterial mended = stained(project.refresh());
        assertThat(mended.schema().params())
                .extracting(ShaderSchema.Param::name)
                .containsExactly("stain");
        assertThat(mended.param("stain")).isEqualTo(STAIN);
        assertThat(complaints(project.catalog())).isEmpty();
    }

    @Test
    void breakingThenSavingAMaterialThenMendingLosesNoValue() throws Exception {
        Project project = files.open();
        files.replace(EVALUATOR, "return", "retrun");
        files.replace(SCHEMA, "textures: [", "textures: [[");
        AssetRef ref = TestProject.entry(project, STAINED).ref();
        MaterialDefinition before = project.refresh().material(ref).orElseThrow();
        new MaterialStore(project)
                .save(List.of(new MaterialChange(
                        ref,
                        before,
                        new MaterialField.Param("roughness").with(before, Optional.of(ParamValue.of(0.9))))));
        assertThat(stained(project.catalog()).param("roughness")).isEqualTo(ParamValue.of(0.9));

        files.replace(EVALUATOR, "retrun", "return");
        files.replace(SCHEMA, "[[", "[");
        assertThat(shownOn("Custom").params()).isEqualTo(Map.of("stain", STAIN, "roughness", ParamValue.of(0.9)));
        assertThat(shownOn("Custom").textures()).containsOnlyKeys("albedo");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kind: Color|kind: Colour",
                "default: 0.5|default: (1.0, 2.0)",
                "ShaderSchema(|ShaderSchema",
                "stain.wgsl|gone.wgsl"
            })
    void anInvalidSchemaKeepsTheLastGoodGeneration(String old, String replacement) throws Exception {
        Project project = files.open();
        ResolvedMaterial good = stained(project.catalog());
        files.replace(SCHEMA, old, replacement);

        assertThat(stained(project.refresh())).isEqualTo(good);
        assertThat(status(project.catalog()).showing()).isEqualTo(Showing.LAST_GOOD);
        assertThat(status(project.catalog()).faults())
                .extracting(fault -> fault.place().file())
                .containsOnly(SCHEMA);
    }

    @Test
    void anEvaluatorThatWasNeverGoodDrawsAsTheCheckerAndSaysSo() throws Exception {
        files.replace(EVALUATOR, "return", "retrun");

        assertThat(shownOn("Custom")).isEqualTo(ResolvedMaterial.UNRESOLVED);
        assertThat(status(files.open().catalog()).showing()).isEqualTo(Showing.CHECKER);
        assertThat(only(Code.EVALUATOR_NOT_RUN).toString())
                .startsWith(SCHEMA + ":3:16: warning")
                .contains("checker", EVALUATOR);
    }

    @ParameterizedTest
    @CsvSource({
        "assets/shaders/stian.wgsl, UNRESOLVED_REFERENCE, Did you mean `assets/shaders/stain.wgsl`",
        "../stain.wgsl, UNSAFE_PATH, outside the project",
        "C:/stain.wgsl, UNSAFE_PATH, outside the project"
    })
    void aPathThatLeadsToNoEvaluatorIsAFindingInTheSchema(String path, Code code, String words) throws Exception {
        files.replace(SCHEMA, EVALUATOR, path);

        assertThat(only(code).toString()).startsWith(SCHEMA + ":3:16: error").contains(words);
    }

    @Test
    void aFileThatIsNotTextOrTooLargeOrLinkedFromOutsideIsRefused() throws Exception {
        String good = files.read(EVALUATOR);
        files.write(EVALUATOR, ("// caf\u00e9\n" + good).getBytes(StandardCharsets.ISO_8859_1));
        assertThat(only(Code.ENCODING).place().label()).isEqualTo(EVALUATOR + ":1:7");
        files.write(EVALUATOR, good + " ".repeat(EvaluatorFile.MAX_SIZE));
        assertThat(only(Code.LIMIT_EXCEEDED).place().file()).isEqualTo(EVALUATOR);
        Files.delete(files.file(EVALUATOR));
        Files.createSymbolicLink(files.file(EVALUATOR), Files.writeString(temp.resolve("outside.wgsl"), good));
        assertThat(only(Code.UNSAFE_PATH).place().file()).isEqualTo(EVALUATOR);
    }

    @Test
    void aMarkLineEndsAndLetterCaseChangeNothing() throws Exception {
        Optional<Evaluator> clean = shownOn("Custom").evaluator();
        files.write(EVALUATOR, "\uFEFF" + files.read(EVALUATOR).replace("\n", "\r\n"));
        files.replace(SCHEMA, EVALUATOR, "./Assets/Shaders/STAIN.wgsl");

        assertThat(shownOn("Custom").evaluator()).isPresent().isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource({"params, 'kind: Float', 14, 16", "textures, 'role: Data', 7, 8"})
    void aSchemaIsRefusedOnePastTheLastLaneOrSample(String list, String rest, int room, int limit) throws Exception {
        String rows = IntStream.range(0, room)
                .mapToObj(n -> "(name: \"n" + n + "\", " + rest + "),")
                .collect(Collectors.joining());
        files.replace(SCHEMA, list + ": [", list + ": [" + rows);
        assertThat(shownOn("Custom").evaluator()).isPresent();

        files.replace(SCHEMA, list + ": [", list + ": [(name: \"more\", " + rest + "),");
        assertThat(only(Code.LIMIT_EXCEEDED).message()).contains("has " + (limit + 1), "room for " + limit);
        assertThat(shownOn("Custom").unresolved()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                SCHEMA + "|params:|blend_mode: Additive, params:|Blending",
                SCHEMA + "|params:|render_state: (alpha: Blend), params:|Blending",
                SCHEMA + "|params:|vertex_shader: \"wave.wgsl\", params:|Vertex displacement",
                SCHEMA + "|role: Color|role: Displacement|Vertex displacement",
                STAINED + "|params:|render_state: (alpha: Additive), params:|Blending",
                STAINED + "|params:|render_state: (refraction: true), params:|Refraction",
                STAINED + "|params: {|params: {\"ior\": 1.5,|Refraction"
            })
    void whatTheAbiLacksIsNamedAndTheRestStillDraws(String file, String old, String replacement, String feature)
            throws Exception {
        files.replace(file, old, replacement);

        assertThat(only(Code.OUTSIDE_ABI).toString())
                .startsWith(file + ":")
                .contains(feature + " is outside Surface ABI v1");
        assertThat(shownOn("Custom").evaluator()).isPresent();
    }

    @Test
    void aCustomNormalOnAMeshWithNoUvsIsExplained() throws Exception {
        String model = "assets/panel.glb";
        TestModels.halfUnwrappedPanel(files.file(model));
        save((project, scene) -> {
            AssetRef ref = TestProject.entry(project, model).ref();
            Surfaced panel = new StaticRenderer(ref, TreePMap.empty());
            for (Draw draw :
                    project.loadModels(List.of(ref)).model(ref).orElseThrow().draws()) {
                panel = panel.withLook(draw.slotId(), TestProject.look(project, STAINED));
            }
            return scene.with(Actor.create("Panel", Transform.IDENTITY, panel));
        });
        assertThat(findings(Code.MISSING_TANGENTS)).isEmpty();

        files.replace(EVALUATOR, "return", "stained.normal_ts = params.lanes[1].xyz; return");
        assertThat(only(Code.MISSING_TANGENTS).message()).contains("`stained`", "Left", "`Panel`", "no UVs");
    }

    @Test
    void aCatalogTellsWhichMaterialsMayHaveChanged() throws Exception {
        Project project = files.open();
        Catalog first = project.catalog();
        files.replace(EVALUATOR, "lanes[0].x", "lanes[0].y");
        Catalog evaluatorSaved = project.refresh();
        files.write(STAINED, files.read(STAINED) + "\n");
        Catalog materialSaved = project.refresh();
        files.write(SCHEMA, files.read(SCHEMA) + "\n");
        AssetRef material = AssetRef.typed(STAINED);
        Catalog drafted =
                first.over(first, Map.of(material, first.material(material).orElseThrow()));

        assertThat(evaluatorSaved.materialsChangedSince(first)).contains(Set.of());
        assertThat(first.soleMaterialFileOf(Look.of(new MaterialRef(material))))
                .as("a material with a shader is always resolved again")
                .isEmpty();
        assertThat(materialSaved.materialsChangedSince(first)).contains(Set.of(STAINED));
        assertThat(drafted.materialsChangedSince(first)).contains(Set.of(STAINED));
        assertThat(first.materialsChangedSince(drafted)).contains(Set.of(STAINED));
        assertThat(project.refresh().materialsChangedSince(materialSaved)).isEmpty();
    }

    @Test
    void aDraftShowsItsLastGoodTextAndReachesNoFile() throws Exception {
        Map<String, String> onDisk = files.snapshot();
        Catalog disk = files.open().catalog();
        Catalog valid = disk.over(disk, Map.of(), draft("lanes[1]", "lanes[2]"));
        Catalog invalid = valid.over(disk, Map.of(), draft("return", "retrun"));
        Catalog stillInvalid = invalid.over(disk, Map.of(), draft("return", "ret"));

        assertThat(stained(valid).evaluator())
                .isPresent()
                .isNotEqualTo(stained(disk).evaluator());
        assertThat(stained(stillInvalid)).isEqualTo(stained(valid));
        assertThat(Stream.of(disk, valid, stillInvalid)
                        .map(catalog -> status(catalog).showing()))
                .containsExactly(Showing.CURRENT, Showing.CURRENT, Showing.LAST_GOOD);
        assertThat(stained(disk.over(disk, Map.of(), draft("return", "retrun"))))
                .isEqualTo(stained(disk));
        assertThat(stillInvalid.over(disk, Map.of(), Map.of())).isSameAs(disk);
        assertThat(files.snapshot()).isEqualTo(onDisk);
    }

    @Test
    void anEvaluatorGoesWhereItsSchemaGoesAndItsSchemaFollowsIt() throws Exception {
        Project project = files.open();
        Optional<Evaluator> evaluator = stained(project.catalog()).evaluator();
        AssetMover mover = new AssetMover(project);
        mover.rename(SCHEMA, "blot");
        mover.move(List.of("assets/shaders/blot.ron"), "assets/textures");
        assertThat(files.read("assets/textures/blot.ron")).contains("\"assets/textures/blot.wgsl\"");
        mover.rename("assets/textures/blot.wgsl", "ink");
        mover.rename("assets/textures", "art");
        assertThat(files.read("assets/art/blot.ron")).contains("\"assets/art/ink.wgsl\"");
        assertThat(shownOn("Custom").evaluator()).isEqualTo(evaluator);

        Trash trash = new Trash(project);
        Trash.Deletion deletion = trash.delete(List.of("assets/art/blot.ron"));
        assertThat(files.file("assets/art/ink.wgsl")).doesNotExist();
        assertThat(stained(trash.restore(deletion)).evaluator()).isEqualTo(evaluator);
    }

    @Test
    void aCopyGetsItsOwnEvaluatorAndASharedOneStaysPut() throws Exception {
        Project project = files.open();
        new AssetMaker(project).duplicate(List.of("assets/shaders", SCHEMA));
        assertThat(project.catalog().shaderStatuses())
                .extracting(ShaderStatus::evaluatorFile)
                .containsExactlyInAnyOrder(
                        EVALUATOR, "assets/shaders/stain copy.wgsl", "assets/shaders copy/stain.wgsl");

        files.write("assets/shaders/twin.ron", files.read(SCHEMA));
        new AssetMover(project).rename(SCHEMA, "blot");
        assertThat(files.file(EVALUATOR)).exists();
    }
}
