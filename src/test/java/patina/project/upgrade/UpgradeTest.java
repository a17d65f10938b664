package patina.project.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.STAINED;
import static patina.project.TypedYard.LAMP;
import static patina.project.TypedYard.YARD;

import com.github.difflib.UnifiedDiffUtils;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.UpgradedDocuments;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.project.LevelCheck;
import patina.project.Project;
import patina.project.ProjectFixture;
import patina.project.TestProject;
import patina.project.TypedYard;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class UpgradeTest extends ProjectFixture {
    private UpgradePlan plan() throws FindingException {
        return new Upgrade(files.open()).plan(List.of());
    }

    private UpgradePlan upgrade() throws FindingException {
        UpgradePlan plan = plan();
        new Upgrade(files.open()).apply(plan);
        return plan;
    }

    @Test
    void everyReferrerNamesItsTargetsByStoredIdsAndOutlivesTheirMove() throws Exception {
        TypedYard.addTo(files);
        Project typed = files.open();
        List<ActorId> actors =
                typed.openLevel(YARD).scene().actors().stream().map(Actor::id).toList();

        assertThat(upgrade().findings()).isEmpty();

        assertThat(plan().changes()).isEmpty();
        for (String folder : List.of("materials", "textures", "models", "prefabs", "levels")) {
            Files.move(files.file("assets/" + folder), files.file("assets/moved " + folder));
        }
        Project project = files.open();
        LevelFile yard = project.openLevel(YARD.replace("levels", "moved levels"));
        assertThat(yard.scene().actors()).extracting(Actor::id).isEqualTo(actors);
        assertThat(project.catalog().registry().entries())
                .allMatch(AssetEntry::idStored)
                .extracting(AssetEntry::id)
                .containsAll(typed.catalog().registry().entries().stream()
                        .map(AssetEntry::id)
                        .toList());
        assertThat(Stream.concat(
                        project.findings(project.catalog()).stream(),
                        LevelCheck.withDependencies(yard, project.catalog()).stream()))
                .extracting(Finding::code)
                .containsOnly(Code.STALE_PATH_HINT, Code.UNKNOWN_FIELD, Code.UNSUPPORTED_CONTENT);
    }

    @Test
    void identicalInlineMaterialsBecomeOneAssetThatIsNamedAfterItsActor() throws Exception {
        TypedYard.addTo(files);

        assertThat(upgrade().changes().stream().filter(FileChange::isNew).map(FileChange::path))
                .filteredOn(path -> path.startsWith("assets/materials/"))
                .map(AssetPaths::stem)
                .containsExactly("gold_bar", "inline", "paint_2", "paint_sign");

        assertThat(files.read(YARD)).doesNotContain("Material(", "MaterialInstance(");
        assertThat(files.read(LAMP)).contains("Primitive(material: \"gold_bar\")");
        assertThat(files.read("assets/materials/gold_bar.ron"))
                .contains("\n\tparams: {\"base_color\": (0.6, 0.5, 0.05, 1), \"metallic\": 1}, // shiny\r\n)");
        assertThat(files.read("assets/materials/paint_2.ron")).contains("sparkle: 3", "\"base_color\": (id: ");
    }

    @Test
    void commentsUnknownContentEncodingsAndLineEndsStay() throws Exception {
        TypedYard.addTo(files);

        upgrade();

        assertThat(files.read(YARD))
                .startsWith("\uFEFF// The yard\r\nScene(\r\n\tversion: 1,\r\n")
                .contains(
                        "// by key",
                        "/* twin */",
                        "weather: \"rain\"",
                        "Hinge(to: \"assets/materials/paint.ron\")",
                        "(\"model\", \"assets/models/panel.glb\")",
                        "(id: 2, normal: (0, 1, 1), distance: 1, material: \"blue\"")
                .doesNotContainPattern("[^\r]\n")
                .endsWith(")");
        assertThat(Files.readString(files.file(BLUE), StandardCharsets.UTF_16LE))
                .startsWith("\uFEFF")
                .contains("version: 1");
        assertThat(files.read("assets/textures/moss.png.meta"))
                .startsWith("// crisp\n")
                .contains("id: ", "Nearest");
    }

    @Test
    void brokenAndNewerFilesAreReportedAndTheReferencesToThemStayPaths() throws Exception {
        files.write(PAINT, "Material(params: {");
        files.write(STAINED, "Material(version: 2)");
        files.write(LAMP, "Prefab(actors: [(name: 7)])");
        files.write("assets/models/torn.glb", "glTF");
        files.replace(LEVEL, "Camera(fov_y_degrees: 28.07)", "PlacedPrefab(prefab: \"" + LAMP + "\")");
        Map<String, String> before = files.content();

        UpgradePlan plan = upgrade();

        List<String> broken = List.of(PAINT, STAINED, LAMP, "assets/models/torn.glb");
        assertThat(plan.findings()).map(finding -> finding.place().file()).containsExactlyInAnyOrderElementsOf(broken);
        assertThat(plan.findings()).map(Finding::code).contains(Code.SYNTAX, Code.NEWER_VERSION);
        before.keySet().retainAll(broken);
        assertThat(files.content()).containsAllEntriesOf(before).doesNotContainKey("assets/models/torn.glb.meta");
        assertThat(files.read(LEVEL))
                .contains("material: \"" + PAINT + "\"", "prefab: \"" + LAMP + "\"", "material: \"paint_blue\"");

        files.write(PAINT, "Material()");
        assertThat(upgrade().changes()).map(FileChange::path).containsExactly(LEVEL, PAINT, BLUE);
    }

    @Test
    void noNewFileOrKeyGivesAMeaningToAReferenceThatLedNowhere() throws Exception {
        files.replace(LEVEL, STAINED, "assets/materials/inline.ron");
        files.replace(LEVEL, BLUE, "paint");

        assertThat(upgrade().findings())
                .map(finding ->
                        finding.code().id() + " " + finding.place().position().line())
                .containsExactly("unresolved-reference 17", "unresolved-reference 22");

        assertThat(shownOn("Instance").unresolved()).isTrue();
        assertThat(shownOn("Custom").unresolved()).isTrue();
        assertThat(shownOn("Base").unresolved()).isFalse();
        assertThat(shownOn("Inline").unresolved()).isFalse();
    }

    @Test
    void aFileThatChangesAfterThePreviewStopsTheWholeUpgrade() throws Exception {
        UpgradePlan plan = plan();
        files.replace(STAINED, "0.75", "0.8");
        Map<String, String> before = files.snapshot();

        assertThat(TestProject.refusal(() -> new Upgrade(files.open()).apply(plan))
                        .code())
                .isEqualTo(Code.CHANGED_ON_DISK);

        assertThat(files.snapshot()).isEqualTo(before);
    }

    @Test
    void aLaterStepWorksOnWhatAnEarlierOneHasStagedAndAllIsOneChange() throws Exception {
        String typed = files.read(PAINT);
        Upgrade.Step next = new Upgrade.Step("next", staging -> {
            SourceText text = assertDoesNotThrow(() -> staging.read(PAINT));
            staging.replace(text, text.withText(text.text().replace("version: 1", "version: 2")));
        });
        Upgrade upgrade = new Upgrade(files.open());

        String backup = upgrade.apply(
                        upgrade.plan(List.of(), List.of(new Upgrade.Step("first", TypedFormUpgrade::stage), next)))
                .orElseThrow();

        assertThat(files.read(PAINT)).contains("version: 2");
        assertThat(backup).startsWith(".patina/backups/first-");
        assertThat(files.read(backup + "/" + PAINT)).isEqualTo(typed);
    }

    @Test
    void theDiffTurnsTheOldLinesIntoTheNewOnes() throws Exception {
        Random random = new Random(6);
        for (int round = 0; round < 300; round++) {
            List<String> before = random.ints(1 + random.nextInt(30), 0, 8)
                    .mapToObj(n -> "line " + n)
                    .toList();
            List<String> after = random.ints(1 + random.nextInt(30), 3, 11)
                    .mapToObj(n -> "line " + n)
                    .toList();
            FileChange change = new FileChange(
                    SourceText.of("a", String.join("\n", before) + "\n"),
                    SourceText.of("a", String.join("\n", after) + "\n"));

            assertThat(UnifiedDiffUtils.parseUnifiedDiff(change.diff()).applyTo(before))
                    .isEqualTo(after);
        }
    }

    @Test
    void restoredWorkFollowsAndIsSavedWithReferences() throws Exception {
        Project project = files.open();
        LevelDocument document = LevelDocument.opened(project.openLevel(LEVEL));
        SourceText unsaved = document.file().source();
        document.recover(LevelFile.read(unsaved.withText(unsaved.text().replace("4.5", "6.5"))), false);
        Upgrade upgrade = new Upgrade(project);
        UpgradePlan plan = upgrade.plan(List.of(document.file()));
        UpgradedDocuments following = new UpgradedDocuments(plan, List.of(document.file()));

        upgrade.apply(plan);
        following.follow(document);
        document.undo();
        document.redo();
        project.saveLevel(document.file(), document.origin(), document.scene());

        assertThat(files.read(LEVEL)).contains("6.5", "// Metres").doesNotContain("Material(", "material: \"assets/");
        assertThat(scene()).isEqualTo(document.scene());
    }

    @Test
    void anOpenLevelFollowsWithItsUnsavedWorkAndItsHistory() throws Exception {
        Project project = files.open();
        LevelDocument document = LevelDocument.opened(project.openLevel(LEVEL));
        Actor inline = TestProject.named(document.scene(), "Inline");
        document.apply(new Edit(
                "Copy",
                document.scene()
                        .with(Actor.create(
                                "Copy", Transform.IDENTITY, inline.components().get(0)))));
        Upgrade upgrade = new Upgrade(project);
        UpgradePlan plan = upgrade.plan(List.of(document.file()));
        UpgradedDocuments following = new UpgradedDocuments(plan, List.of(document.file()));

        upgrade.apply(plan);
        following.follow(document);

        assertThat(document.isDirty()).isTrue();
        document.undo();
        assertThat(document.isDirty()).isFalse();
        assertThat(document.scene()).isEqualTo(scene());
        document.redo();
        project.saveLevel(document.file(), document.scene());
        assertThat(scene().look(TestProject.surface(scene(), "Copy")))
                .isEqualTo(TestProject.look(project, "assets/materials/inline.ron"));
        assertThat(plan().changes()).isEmpty();
    }
}
