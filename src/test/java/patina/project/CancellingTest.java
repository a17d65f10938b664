package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.STAINED;
import static patina.project.TestProject.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.interchange.gltf.TestModels;
import patina.project.exchange.Importer;
import patina.project.exchange.LevelExport;
import patina.project.exchange.MapImport;
import patina.project.starter.MaterialPacker;
import patina.project.upgrade.Upgrade;
import patina.project.upgrade.UpgradePlan;
import patina.project.upkeep.AssetMaker;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Replacements;
import patina.project.upkeep.Trash;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Each kind of long work is cancelled at one report after another, until it gets through. */
class CancellingTest extends ProjectFixture {
    private static final String MAP = """
        {
        "classname" "worldspawn"
        {
        ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) wall 0 0 0 1 1
        ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) wall 0 0 0 1 1
        ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) floor 0 0 0 1 1
        ( 64 0 0 ) ( 0 0 64 ) ( 0 64 0 ) roof 0 0 0 1 1
        }
        }
        """;

    private Project project;

    private interface Work<T> {
        T run(Headway headway) throws FindingException;
    }

    @BeforeEach
    void openTheYard() throws Exception {
        TypedYard.addTo(files);
        files.write("assets/materials/bumpy.ron", "Material(textures: {\"normal\": \"assets/textures/moss.png\"})");
        project = files.open();
    }

    /** Gives the result of the attempt that got through. No attempt before it may leave a trace. */
    private <T> T afterCancels(Work<T> work) throws IOException, FindingException {
        Map<String, String> before = files.snapshot();
        List<AssetEntry> assets = project.catalog().registry().entries();
        for (int allowed = 0; ; allowed += 1 + allowed / 4) {
            AtomicInteger left = new AtomicInteger(allowed);
            try {
                T result = work.run(new Headway(share -> left.getAndDecrement() > 0));
                assertThat(allowed).as("the reports that were needed").isGreaterThan(1);
                return result;
            } catch (CancellationException cancelled) {
                assertThat(files.snapshot()).as("after %d reports", allowed).isEqualTo(before);
                assertThat(project.catalog().registry().entries()).isEqualTo(assets);
            }
        }
    }

    @Test
    void openingAProject() throws Exception {
        ProjectOpening opening = afterCancels(headway -> ProjectOpening.of(files.root(), List.of(), headway));

        assertThat(opening.level().orElseThrow().scene()).isEqualTo(scene());
    }

    @Test
    void aScanStopsAmongItsFiles() throws Exception {
        for (int i = 0; i < 300; i++) {
            files.write("assets/materials/many/" + i + ".ron", "Material()");
        }
        Catalog before = project.catalog();

        assertThatThrownBy(() -> before.scan().again(files.root(), new Headway(share -> share < 0.5)))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> project.refresh(new Headway(share -> share < 0.5)))
                .isInstanceOf(CancellationException.class);

        assertThat(project.catalog()).isSameAs(before);
        assertThat(project.refresh().registry().entries())
                .hasSize(before.registry().entries().size() + 300);
    }

    @Test
    void openingALevelOrAPrefabWithItsModels() throws Exception {
        assertThat(afterCancels(headway -> project.openLevel(TypedYard.LAMP, headway))
                        .isPrefab())
                .isTrue();
        afterCancels(headway -> project.openLevel(TypedYard.YARD, headway));

        assertThat(project.catalog()
                        .model(entry(project, "assets/models/arm.glb").ref()))
                .isPresent();
    }

    @Test
    void surveyingAndImportingAMap() throws Exception {
        Path map = Files.writeString(temp.resolve("corner.map"), MAP);
        MapImport.Options options = new MapImport.Options(null, null, MapImport.Namesake.KEEP);

        assertThat(afterCancels(headway -> MapImport.survey(project, map, headway))
                        .textures())
                .containsExactly("wall", "floor", "roof");
        assertThat(afterCancels(headway -> MapImport.run(project, map, options, headway))
                        .brushes())
                .isOne();
    }

    @Test
    void reimportingOneModel() throws Exception {
        Path model = temp.resolve("panel.glb");
        TestModels.texturedPanel(model);
        project.openLevel(TypedYard.YARD);

        Importer.Result result =
                afterCancels(headway -> Importer.run(project, List.of(model), Importer.Clash.REIMPORT, headway));

        assertThat(result.imported()).singleElement().matches(Importer.Imported::reimported);
        assertThat(files.file("assets/models/panel.glb")).hasSameBinaryContentAs(model);
    }

    @Test
    void planningAndApplyingAnUpgrade() throws Exception {
        UpgradePlan plan = afterCancels(headway -> new Upgrade(project, headway).plan(List.of()));
        afterCancels(headway -> new Upgrade(project, headway).apply(plan));

        assertThat(entry(project, LEVEL).idStored()).isTrue();
    }

    @Test
    void packingMaps() throws Exception {
        AssetEntry bumpy = entry(project, "assets/materials/bumpy.ron");

        MaterialPacker.Packed packed = afterCancels(headway -> new MaterialPacker(project, headway).pack(bumpy));

        assertThat(files.file(packed.image().path())).exists();
    }

    @Test
    void replacingAMaterialEverywhereAndRevertingThat() throws Exception {
        Scene before = scene();

        assertThat(afterCancels(headway -> new Replacements(project, headway).survey())
                        .counts())
                .containsKey(LEVEL);
        Replacements.Result replaced = afterCancels(headway -> new Replacements(project, headway)
                .replace("Paint", TestProject.look(project, PAINT), entry(project, STAINED), List.of()));
        assertThat(scene()).isNotEqualTo(before);
        afterCancels(headway -> new Replacements(project, headway).revert(replaced.replacement(), List.of()));

        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void exportingAMap() throws Exception {
        LevelFile level = project.openLevel(LEVEL);
        LevelExport export = new LevelExport(level, level.scene(), project.catalog(), (material, patch) -> {
            throw new IllegalStateException("A map needs no baking");
        });
        Path out = temp.resolve("row.map");
        int allowed = 0;

        for (AtomicInteger left = new AtomicInteger();
                !export.write(out, finding -> {}, share -> left.getAndDecrement() > 0);
                left.set(++allowed)) {
            assertThat(out).doesNotExist();
        }

        assertThat(allowed).isGreaterThan(1);
        assertThat(out).content().contains("worldspawn");
    }

    @Test
    void duplicatingAFolder() throws Exception {
        afterCancels(headway -> new AssetMaker(project, headway).duplicate(List.of("assets/models")));

        assertThat(files.file("assets/models copy/arm.glb")).exists();
    }

    @Test
    void findingAndRewritingTheUsersOfAnAsset() throws Exception {
        List<String> users = afterCancels(headway -> new Trash(project).usersOf(List.of(PAINT), headway));
        assertThat(users).contains(LEVEL);
        afterCancels(headway -> new AssetMover(project, headway).rename(PAINT, "varnish"));

        assertThat(files.read(LEVEL)).contains("varnish.ron").doesNotContain(PAINT);
    }
}
