package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.look;
import static patina.project.TestProject.named;
import static patina.project.TestProject.refusal;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.asset.AssetId;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class LevelSaveTest extends ProjectFixture {
    private static final String ODD_LEVEL = """
        // Licence
        Scene(
            weather: Rain(mm: 3), // ours
            actors: [
                /* first */ (name: "Thé 木", tag: 'x', transform: (scale: [1, 2e0, 0x3]), components: [
                    Sound(clip: "a.ogg" /* loud */),
                    primitive(shape: cube, wobble: 1_000), // the box
                    Brush(faces: 3),
                ]),
                42,
                (name: "Other"),
            ],
        )
        """;

    /** The lines that differ, as one hunk that reaches from the first difference to the last. */
    private record Hunk(List<String> removed, List<String> added) {
        static Hunk between(String before, String after) {
            Deque<String> old = new ArrayDeque<>(before.lines().toList());
            Deque<String> now = new ArrayDeque<>(after.lines().toList());
            while (!old.isEmpty() && old.getFirst().equals(now.peekFirst())) {
                old.removeFirst();
                now.removeFirst();
            }
            while (!old.isEmpty() && old.getLast().equals(now.peekLast())) {
                old.removeLast();
                now.removeLast();
            }
            return new Hunk(List.copyOf(old), List.copyOf(now));
        }
    }

    private void addTwoBrushes() throws FindingException {
        save((project, scene) ->
                scene.with(brush("Wall", look(project, PAINT))).with(brush("Floor", look(project, BLUE))));
    }

    @Test
    void openingWritesNothing() throws Exception {
        Map<String, String> before = files.snapshot();

        assertThat(scene().actors())
                .extracting(Actor::name)
                .containsExactly("Front", "Base", "Instance", "Custom", "Inline");
        assertThat(findings(Code.TYPED_FORM)).hasSize(6).noneMatch(Finding::isError);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void theFirstSaveOfATypedLevelAddsOnlyItsVersionAndId() throws Exception {
        String typed = files.read(LEVEL);
        AssetId derived = entry(files.open(), LEVEL).id();

        save((project, scene) -> scene);

        assertThat(Hunk.between(typed, files.read(LEVEL)))
                .isEqualTo(new Hunk(List.of(), List.of("    version: 1,", "    id: \"" + derived + "\",")));
    }

    @Test
    void openThenSaveGivesIdenticalBytes() throws Exception {
        addTwoBrushes();
        Map<String, String> before = files.snapshot();

        save((project, scene) -> scene);

        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void oneAssignmentChangesOneLine() throws Exception {
        addTwoBrushes();
        String before = files.read(LEVEL);

        save((project, scene) -> scene.withLook(new SurfaceId(ActorId.of("Wall"), 0, "3"), look(project, BLUE)));

        Hunk hunk = Hunk.between(before, files.read(LEVEL));
        assertThat(hunk.removed()).hasSize(1);
        assertThat(hunk.added()).containsExactly(hunk.removed().get(0).replace("\"paint\"", "\"paint_blue\""));
    }

    @Test
    void addingABrushIsOneHunk() throws Exception {
        addTwoBrushes();
        String before = files.read(LEVEL);

        save((project, scene) -> scene.with(brush("Step", look(project, PAINT))));

        Hunk hunk = Hunk.between(before, files.read(LEVEL));
        assertThat(hunk.removed()).isEmpty();
        assertThat(hunk.added()).filteredOn(line -> line.contains("normal:")).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false,false,false",
        "UTF-8,true,true,false",
        "UTF-8,false,false,true",
        "UTF-16LE,true,true,true",
        "UTF-16BE,true,false,false"
    })
    void whatASaveDoesNotUnderstandSurvivesIt(Charset charset, boolean bom, boolean crlf, boolean tabs)
            throws Exception {
        UnaryOperator<String> style = text ->
                (bom ? "\uFEFF" : "") + text.replace("\n", crlf ? "\r\n" : "\n").replace("    ", tabs ? "\t" : "    ");
        files.write(LEVEL, style.apply(ODD_LEVEL).getBytes(charset));
        assertThat(findings(Code.UNKNOWN_FIELD)).hasSize(3);

        Scene saved = save((project, scene) ->
                scene.withLook(new SurfaceId(named(scene, "Thé 木").id(), 1, ""), look(project, PAINT)));

        String expected = ODD_LEVEL
                .replace(
                        "Scene(\n",
                        "Scene(\n    version: 1,\n    id: \""
                                + entry(files.open(), LEVEL).id() + "\",\n")
                .replace("(name: \"Thé", "(id: \"" + saved.actors().get(0).id() + "\", name: \"Thé")
                .replace("shape: cube,", "shape: cube, material: \"paint\",")
                .replace(
                        "    weather:",
                        "    materials: {\n        \"paint\": (id: \""
                                + entry(files.open(), PAINT).id() + "\", sub: \"material:source\", path: \"" + PAINT
                                + "\"),\n    },\n    weather:");
        assertThat(new String(Files.readAllBytes(files.file(LEVEL)), charset)).isEqualTo(style.apply(expected));
    }

    @Test
    void anUnknownFieldOutlivesTheValuesAroundIt() throws Exception {
        files.replace(LEVEL, "(-3.0, 0.0, 0.0))", "(-3.0, 0.0, 0.0), pivot: Top)");

        save((project, scene) -> scene.with(named(scene, "Base").withTransform(Transform.IDENTITY)));

        assertThat(files.read(LEVEL)).contains("pivot: Top");
    }

    @Test
    void findingsFollowTheirLinesThroughASave() throws Exception {
        addTwoBrushes();
        files.replace(LEVEL, "name: \"Floor\",", "name: \"Floor\", colour: 1,");
        Project project = files.open();
        LevelFile level = project.openLevel(LEVEL);

        LevelFile saved = project.saveLevel(
                level, level.scene().without(named(level.scene(), "Base").id()));

        LevelFile reread = project.openLevel(LEVEL);
        assertThat(saved.findings()).hasSize(1).isEqualTo(reread.findings()).isNotEqualTo(level.findings());
        assertThat(saved.placeOf(ActorId.of("Wall"))).isEqualTo(reread.placeOf(ActorId.of("Wall")));
    }

    @Test
    void aNewerVersionIsRefusedAndNeverOverwritten() throws Exception {
        Project project = files.open();
        LevelFile opened = project.openLevel(LEVEL);
        files.replace(LEVEL, "Scene(", "Scene(version: 2,");
        Map<String, String> before = files.snapshot();

        Finding newer = refusal(() -> project.openLevel(LEVEL));
        assertThat(newer.code()).isEqualTo(Code.NEWER_VERSION);
        assertThat(newer.place().label()).isEqualTo(LEVEL + ":2:16");
        assertThat(refusal(() -> project.saveLevel(opened, opened.scene())).code())
                .isEqualTo(Code.CHANGED_ON_DISK);
        assertThat(refusal(() -> project.saveLevelAs(opened, opened.scene(), LEVEL))
                        .message())
                .contains("exists already");
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void aLevelThatChangedOnDiskIsKeptAndTheWorkGoesToANewFile() throws Exception {
        Project project = files.open();
        LevelFile opened = project.openLevel(LEVEL);
        Scene edited = opened.scene().with(brush("Wall", Look.EMPTY));
        files.replace(LEVEL, "Metres", "Meters");

        assertThat(refusal(() -> project.saveLevel(opened, edited)).code()).isEqualTo(Code.CHANGED_ON_DISK);
        LevelFile copy = project.saveLevelAs(opened, edited, "assets/levels/mine.scene.ron");

        assertThat(files.read(LEVEL)).contains("Meters").doesNotContain("Wall");
        assertThat(files.read(copy.path())).contains("// Metres", "Wall");
        assertThat(entry(project, copy.path()).id())
                .isNotEqualTo(entry(project, LEVEL).id());
    }

    @Test
    void aSaveFollowsALevelThatWasMovedWhileItWasOpen() throws Exception {
        addTwoBrushes();
        Project project = files.open();
        LevelFile opened = project.openLevel(LEVEL);
        Files.move(files.file(LEVEL), files.file("assets/hall.scene.ron"));

        project.saveLevel(opened, opened.scene().with(brush("Step", Look.EMPTY)));

        assertThat(files.file(LEVEL)).doesNotExist();
        assertThat(files.read("assets/hall.scene.ron")).contains("Step");
    }

    @Test
    void aFailedWriteLeavesTheOldFilesAndNoStagedOne() throws Exception {
        Map<String, String> before = files.snapshot();

        // The first fails at the very last step, when the staged file is moved into place.
        for (String target : List.of("assets/levels", LEVEL + "/inside.ron")) {
            Finding failure = refusal(() -> {
                Disk.write(files.root(), SourceText.of(target, "()"));
                return null;
            });
            assertThat(failure.code()).isEqualTo(Code.UNWRITABLE_FILE);
        }

        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveReplacesTheFileInOneStepAndKeepsItsPermissions() throws Exception {
        String typed = files.read(LEVEL);
        Set<PosixFilePermission> shared = PosixFilePermissions.fromString("rw-rw----");
        Files.setPosixFilePermissions(files.file(LEVEL), shared);
        Path oldFile = Files.createLink(temp.resolve("old"), files.file(LEVEL));

        addTwoBrushes();

        assertThat(Files.readString(oldFile)).isEqualTo(typed);
        assertThat(Files.getPosixFilePermissions(files.file(LEVEL))).isEqualTo(shared);
    }

    @Test
    void materialsOfOneNameGetDifferentKeysThatLeaveWithTheirLastUser() throws Exception {
        files.write("assets/materials/old/paint.ron", "Material()");
        assign("Base", PAINT);
        assign("Custom", PAINT);
        assign("Instance", "assets/materials/old/paint.ron");
        assertThat(files.read(LEVEL)).containsOnlyOnce("\"paint\":").containsPattern("\"paint-\\p{XDigit}{4}\":");

        assign("Base", BLUE);
        assertThat(files.read(LEVEL)).contains("\"paint\":");
        save((project, scene) -> scene.without(named(scene, "Custom").id()));
        assertThat(files.read(LEVEL)).doesNotContain("\"paint\"").containsPattern("\"paint-\\p{XDigit}{4}\":");
    }

    @Test
    void aKeyThatOnlyAnUnknownComponentUsesIsKept() throws Exception {
        assign("Base", PAINT);
        files.replace(LEVEL, "Camera(fov_y_degrees: 28.07)", "Decal(material: \"paint\")");

        assign("Base", BLUE);

        assertThat(files.read(LEVEL)).contains("\"paint\":");
    }

    @Test
    void theTableMayStandAfterTheActors() throws Exception {
        files.write(
                LEVEL,
                "Scene(actors: [(name: \"A\", components: [Primitive(material: \"p\")]), (name: \"B\", components:"
                        + " [Primitive()])], materials: {\"p\": \""
                        + PAINT + "\"})");

        assign("B", BLUE);

        assertThat(shownOn("A").param(Standard.BASE_COLOR)).isEqualTo(ParamValue.of(0.5, 0.2, 0.1, 1));
        assertThat(shownOn("B").param(Standard.BASE_COLOR)).isEqualTo(ParamValue.of(0.1, 0.2, 0.6, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Scene()",
                "Scene",
                "Scene(actors: [])",
                "Scene(materials: None)",
                "Scene(materials: {\"paint\": 5})",
                "Scene(materials: 5, actors: [1])",
                "Scene(version: 1)"
            })
    void aBareLevelTakesActors(String text) throws Exception {
        files.write(LEVEL, text);

        addTwoBrushes();

        assertThat(scene().size()).isEqualTo(2);
    }

    @Test
    void aSecondListOfActorsIsRefused() throws Exception {
        files.write(LEVEL, "Scene(actors: [()],\nactors: [()])");

        assertThat(refusal(this::scene).toString()).startsWith(LEVEL + ":2:1").contains("twice");
    }

    @Test
    void anActorCopiedWithItsIdGetsItsOwnWhenItIsChanged() throws Exception {
        files.write(LEVEL, "Scene(actors: [(id: \"a\", name: \"A\"), (id: \"a\", name: \"B\")])");
        assertThat(only(Code.DUPLICATE_ID).isError()).isFalse();

        save((project, scene) -> scene.with(named(scene, "B").withName("C")));

        assertThat(findings(Code.DUPLICATE_ID)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void theOutputIsTheSameInEveryLocale(String tag) throws Exception {
        Locale usual = Locale.getDefault();
        List<Map<String, String>> outputs = new ArrayList<>();
        try {
            for (Locale locale : List.of(Locale.ROOT, Locale.forLanguageTag(tag))) {
                Locale.setDefault(locale);
                files = new TestProject(temp.resolve("in-" + locale));
                files.write("assets/IRON.RON", "MATERIAL()");
                save((project, scene) -> scene.with(brush(
                                "Wall",
                                look(project, "assets/iron.ron")
                                        .withTexture(entry(project, GREY).ref())))
                        .with(new Actor(
                                ActorId.of("Sun"),
                                "Sun",
                                Transform.at(new Vec3(1234.5, 0, 1e-7)),
                                List.of(Light.of(Light.Kind.DIRECTIONAL), new Primitive(Shape.CYLINDER, Look.EMPTY)))));
                outputs.add(files.snapshot());
            }
        } finally {
            Locale.setDefault(usual);
        }

        assertThat(outputs.get(1)).isEqualTo(outputs.get(0));
    }
}
