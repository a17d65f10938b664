package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.EVALUATOR;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.interchange.quake.MapFile;
import patina.interchange.quake.MapParser;
import patina.interchange.quake.Maps;
import patina.project.exchange.Importer;
import patina.scene.file.LevelFile;

/** Every kind of text file, saved and named in the ways that people and their tools do it. */
class FilesAsSavedTest extends ProjectFixture {
    private static final String SIDECAR = GREY + ".meta";
    private static final String GREY_ID = "3f0c8a52-7d41-4b6e-9a1f-5e2d8c7b4a90";
    private static final String MAP = "room.map";
    private static final List<String> TEXTS =
            List.of(Manifest.FILE, LEVEL, PAINT, BLUE, STAINED, SCHEMA, EVALUATOR, SIDECAR, SidedModel.MODEL, MAP);

    @BeforeEach
    void addTheOtherKinds() throws IOException {
        SidedModel.write(files);
        files.write(
                SIDECAR,
                "// Ünï 名\nTextureMeta(\n    version: 1,\n    id: \"" + GREY_ID + "\",\n    wrap: Mirror,\n)\n");
        files.write(MAP, "// Ünï 名\n" + Maps.world(Maps.box("BRICK", "0.5 0 0 1.0 1.0")));
    }

    static Stream<Named<Function<String, byte[]>>> ways() {
        return Stream.of(
                Named.of("BOM", text -> utf8("\uFEFF" + text)),
                Named.of("CRLF", text -> utf8(text.replace("\n", "\r\n"))),
                Named.of("CR", text -> utf8(text.replace('\n', '\r'))),
                Named.of("CR, then one LF", text -> utf8(text.stripTrailing().replace('\n', '\r') + "\n")),
                Named.of("tabs", text -> utf8(text.replace("    ", "\t").replace(": ", ":\t"))),
                Named.of("UTF-16", text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)),
                Named.of("UTF-16, big-endian", text -> text.getBytes(StandardCharsets.UTF_16)),
                Named.of("UTF-16 with no mark", text -> text.getBytes(StandardCharsets.UTF_16LE)),
                Named.of("big-endian with no mark", text -> text.getBytes(StandardCharsets.UTF_16BE)),
                Named.of("1 for 1.0", text -> utf8(text.replaceAll("(\\d)\\.0(?![\\d\"])", "$1"))));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** All that the files mean. An image is told by its settings, since its source has the time of its file. */
    private List<Object> meaning() throws Exception {
        Project project = files.open();
        Catalog catalog = project.loadModels(List.of(AssetRef.typed(SidedModel.MODEL)));
        List<Object> meaning = new ArrayList<>(List.of(project.name(), project.startLevel()));
        meaning.add(project.openLevel(LEVEL).scene().actors());
        for (AssetEntry entry : catalog.registry().entries()) {
            meaning.addAll(List.of(
                    entry, catalog.material(entry.ref()), catalog.generation(entry.ref()), catalog.settingsOf(entry)));
            catalog.model(entry.ref()).ifPresent(model -> meaning.add(model.triangleCount()));
        }
        project.findings(catalog).forEach(finding -> meaning.add(finding.toString()));
        MapFile map = MapParser.read(files.file(MAP), MAP, meaning::add, Headway.unwatched());
        meaning.add(map.world());
        map.entities().get(0).brushes().forEach(brush -> meaning.add(brush.sides()));
        return meaning;
    }

    private List<Finding> errors() throws FindingException {
        Project project = files.open();
        List<Finding> found =
                new ArrayList<>(project.findings(project.loadModels(project.catalog().registry().entries().stream()
                        .map(AssetEntry::ref)
                        .toList())));
        try {
            MapParser.read(files.file(MAP), MAP, found::add, Headway.unwatched());
            found.addAll(LevelCheck.withDependencies(project.openLevel(LEVEL), project.catalog()));
        } catch (FindingException refused) {
            found.add(refused.finding());
        }
        return found.stream().filter(Finding::isError).distinct().toList();
    }

    @ParameterizedTest
    @MethodSource("ways")
    void everyKindOfFileReadsAsTheCleanOneDoesAndIsSavedTheSameWay(Function<String, byte[]> way) throws Exception {
        List<Object> clean = meaning();
        String level = files.read(LEVEL);
        for (String path : TEXTS) {
            files.write(path, way.apply(files.read(path)));
        }

        assertThat(meaning()).isEqualTo(clean);
        assertThat(errors()).isEmpty();
        assertThat(files.open().openLevel(LEVEL).source().encode()).isEqualTo(way.apply(level));
        save((project, scene) -> scene.without(TestProject.named(scene, "Base").id())
                .with(brush("Added", TestProject.look(project, BLUE))));
    }

    @Test
    void aSaveKeepsLoneCarriageReturns() throws Exception {
        files.write(LEVEL, files.read(LEVEL).replace('\n', '\r'));

        save((project, scene) -> scene.with(brush("Added", TestProject.look(project, BLUE))));

        assertThat(files.read(LEVEL)).doesNotContain("\n").contains("\r            name: \"Added\",\r");
    }

    static Stream<Named<Function<String, byte[]>>> waysWithOtherLineEnds() {
        return ways().filter(way -> List.of("BOM", "CR", "UTF-16").contains(way.getName()));
    }

    @ParameterizedTest
    @MethodSource("waysWithOtherLineEnds")
    void aConflictIsNamedWithItsLineInEveryKindOfFile(Function<String, byte[]> way) throws Exception {
        for (String path : TEXTS) {
            String clean = files.read(path);
            List<String> lines = new ArrayList<>(clean.lines().toList());
            int at = Math.min(2, lines.size() - 1);
            lines.addAll(at, List.of("<<<<<<< HEAD", lines.get(at), "======="));
            lines.add(at + 4, ">>>>>>> theirs");
            files.write(path, way.apply(String.join("\n", lines) + "\n"));

            assertThat(errors())
                    .filteredOn(finding -> path.equals(finding.place().file()))
                    .extracting(Finding::toString)
                    .singleElement()
                    .asString()
                    .startsWith(path + ":" + (at + 1) + ":1: error: This line is a git conflict marker.");
            files.write(path, clean);
        }
    }

    @Test
    void aSidecarWithAConflictKeepsItsIdAndIsNotOverwritten() throws Exception {
        files.replace(SIDECAR, "    id:", "<<<<<<< HEAD\n    id:");
        String conflicted = files.read(SIDECAR);
        Project project = files.open();
        AssetEntry image = TestProject.entry(project, GREY);

        Finding refusal = TestProject.refusal(() -> {
            new MaterialStore(project).saveSettings(image, TextureMeta.DEFAULT);
            return image;
        });

        assertThat(image.id()).hasToString(GREY_ID);
        assertThat(refusal.message()).contains("conflict marker");
        assertThat(files.read(SIDECAR)).isEqualTo(conflicted);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "base_color|(255, 128, 0)|1",
                "base_color|(0,5, 0,2)|1",
                "emissive|(9, 9, 9, 255)|1",
                "base_color|(2, 2, 2)|0",
                "emissive|(200, 90, 0)|0"
            })
    void aColourInBytesOrWithDecimalCommasIsPointedOut(String name, String color, int warnings) throws Exception {
        files.write(PAINT, "Material(\n    params: {\"" + name + "\": " + color + "},\n)");

        assertThat(findings(Code.INVALID_VALUE))
                .hasSize(warnings)
                .allSatisfy(finding -> assertThat(finding.toString())
                        .startsWith(PAINT + ":2:14: warning")
                        .contains("from 0 to 1"));
    }

    @Test
    void anEmptyFileOfAnyKindIsAnError() throws Exception {
        for (String path : TEXTS) {
            String clean = files.read(path);
            files.write(path, "");

            assertThat(errors()).extracting(finding -> finding.place().file()).contains(path);
            files.write(path, clean);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void theLocaleChangesNothing(String tag) throws Exception {
        files.replace(STAINED, "assets/shaders/stain.ron", "ASSETS\\\\SHADERS\\\\STAIN.RON");
        files.replace(SCHEMA, EVALUATOR, ".\\\\Assets\\\\Shaders\\\\STAIN.WGSL");
        files.replace(LEVEL, "Primitive", "PRIMITIVE");
        files.replace(PAINT, "cutoff: 0.5", "cutoff: 1234.5, doubel_sided: true");
        List<Object> clean = meaning();
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(meaning()).isEqualTo(clean);
            assertThat(errors())
                    .extracting(Finding::message)
                    .singleElement()
                    .asString()
                    .startsWith("1234.5 is out");
            assertThat(only(Code.UNKNOWN_FIELD).message()).endsWith("Did you mean `double_sided`?");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "cafe\u0301, caf\u00e9",
        "caf\u00e9, cafe\u0301",
        "Старая стена 壁, старая СТЕНА 壁",
        "ΟΔΟΣ 1, οδοσ 1",
        "İZMİR, izmir",
        "KIRMIZI, kırmızı"
    })
    void aNameIsFoundInAnyScriptCaseAndFormOfItsAccents(String onDisk, String typed) throws Exception {
        Files.move(files.file(GREY), files.file("assets/" + onDisk + ".PNG"));
        Files.move(files.file(EVALUATOR), files.file("assets/" + onDisk + ".WGSL"));
        Files.move(files.file(PAINT), files.file("assets/" + onDisk + ".RON"));
        files.replace(STAINED, GREY, "assets/" + typed + ".png");
        files.replace(SCHEMA, EVALUATOR, "assets/" + typed + ".wgsl");
        files.replace(BLUE, PAINT, "assets/" + typed + ".ron");
        files.replace(LEVEL, PAINT, "assets/" + typed + ".ron");

        assertThat(errors()).isEmpty();
        assertThat(shownOn("Custom").evaluator()).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"grey.png.META", "GREY.PNG.meta"})
    void aSidecarAndTheProjectFileMayHaveOtherLetterCase(String name) throws Exception {
        Path sidecar = Files.move(files.file(SIDECAR), files.file(SIDECAR).resolveSibling(name));
        Files.move(files.file(Manifest.FILE), files.file("Project.RON"));
        Project project = files.open();
        AssetEntry image = TestProject.entry(project, GREY);

        new MaterialStore(project).saveSettings(image, TextureMeta.DEFAULT);

        assertThat(project.name()).isEqualTo("Typed");
        assertThat(image.id()).hasToString(GREY_ID);
        assertThat(sidecar).content().contains("wrap: Repeat");
        assertThat(findings(Code.STRANDED_SIDECAR)).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPathThatFitsTwoFilesNamesBoth() throws Exception {
        Files.copy(files.file(GREY), files.file("assets/textures/Grey.png"));
        Files.copy(files.file(EVALUATOR), files.file("assets/shaders/Stain.wgsl"));
        assertThat(errors()).isEmpty();

        files.replace(STAINED, "grey.png", "GREY.png");
        files.replace(SCHEMA, "stain.wgsl", "STAIN.wgsl");

        assertThat(errors())
                .extracting(Finding::message)
                .anyMatch(message -> message.contains("assets/textures/Grey.png or " + GREY + ", which differ"))
                .anyMatch(message -> message.contains("assets/shaders/Stain.wgsl or " + EVALUATOR + ", which differ"));
    }

    @Test
    void aTypedPathCannotLeadOutside() throws Exception {
        Path outside = Files.copy(files.file(GREY), temp.resolve("outside.png"));
        String clean = files.read(STAINED);
        for (String typed : List.of(
                "../outside.png", "assets/../../outside.png", outside.toString().replace('\\', '/'))) {
            files.write(STAINED, clean.replace(GREY, typed));

            assertThat(only(Code.UNRESOLVED_REFERENCE).message()).contains("outside it, so it is not read");
        }
        Files.copy(files.file(LEVEL), temp.resolve("outside.scene.ron"));
        assertThat(TestProject.refusal(() -> files.open().openLevel("../outside.scene.ron"))
                        .code())
                .isEqualTo(Code.UNSAFE_PATH);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void anImportWritesNothingThroughALinkThatLeadsOutside() throws Exception {
        Path source = Files.copy(files.file(GREY), temp.resolve("new.png"));
        Path outside = Files.move(files.file("assets/textures"), temp.resolve("outside"));
        Files.createSymbolicLink(files.file("assets/textures"), outside);

        Importer.Result result = Importer.run(files.open(), List.of(source), Importer.Clash.KEEP_BOTH);

        assertThat(result.findings()).extracting(Finding::code).containsExactly(Code.UNSAFE_PATH);
        assertThat(outside.resolve("new.png")).doesNotExist();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aSaveWritesNothingThroughALinkThatLeadsOutside() throws Exception {
        Path outside = Files.createDirectory(temp.resolve("outside"));
        Files.createSymbolicLink(files.file("assets/linked"), outside);
        Project project = files.open();
        LevelFile level = project.openLevel(LEVEL);

        Finding refusal =
                TestProject.refusal(() -> project.saveLevelAs(level, level.scene(), "assets/linked/copy.scene.ron"));

        assertThat(refusal.code()).isEqualTo(Code.UNSAFE_PATH);
        assertThat(outside).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @ValueSource(strings = {Manifest.FILE, SIDECAR, GREY, PAINT, "assets/materials"})
    void aLinkCannotLeadOutside(String path) throws Exception {
        Files.createSymbolicLink(files.file(path), Files.move(files.file(path), temp.resolve("outside")));

        assertThat(only(Code.UNSAFE_PATH).place().file()).isEqualTo(path);
    }
}
