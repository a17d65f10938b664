package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.LEVEL;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.fuzz.Damage;
import patina.geometry.Vec3;
import patina.material.ResolvedTexture;
import patina.material.TextureRole;
import patina.model.image.Bitmap;
import patina.scene.Actor;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class DamagedProjectTest extends ProjectFixture {
    private static final int ROUNDS = 12;

    @Test
    void damageToAnyFileGivesAResultOrAFindingAndTheRestStillOpens() throws Exception {
        SidedModel.write(files);
        files.write("assets/all.prefab.ron", Files.readAllBytes(Damage.SEEDS.resolve("Ron/prefab.ron")));
        files.write(TestProject.GREY + ".meta", "TextureMeta(color_space: Srgb, wrap: Clamp, flip_green: true)");
        Project clean = files.open();
        List<String> assets = paths(clean);
        Random random = new Random(1);
        int noticed = 0;
        for (String path : files.snapshot().keySet()) {
            byte[] whole = Files.readAllBytes(files.file(path));
            for (int round = 0; round < ROUNDS; round++) {
                Files.write(files.file(path), Damage.to(whole, random));
                Project project = files.open();

                List<Finding> findings = useEverything(project);

                assertThat(paths(project)).isEqualTo(assets);
                assertThat(findings)
                        .as("%s, round %d", path, round)
                        .allMatch(finding -> finding.code() != Code.INTERNAL_ERROR
                                && finding.place().file() != null);
                noticed += findings.stream().anyMatch(finding -> finding.code() == Code.SYNTAX) ? 1 : 0;
            }
            Files.write(files.file(path), whole);
        }
        assertThat(noticed).isGreaterThan(ROUNDS);
    }

    private static List<String> paths(Project project) {
        return project.catalog().registry().entries().stream()
                .map(AssetEntry::path)
                .toList();
    }

    private static List<Finding> useEverything(Project project) {
        List<AssetEntry> entries = project.catalog().registry().entries();
        Catalog catalog =
                project.loadModels(entries.stream().map(AssetEntry::ref).toList());
        List<Finding> findings = new ArrayList<>(project.findings(catalog));
        try {
            LevelFile level = project.openLevel(LEVEL);
            findings.addAll(LevelCheck.withDependencies(level, catalog));
            level.scene().actors().forEach(actor -> actor.forEachLook((surface, look) -> catalog.resolve(look)));
            for (AssetEntry entry : entries) {
                for (ResolvedTexture texture :
                        catalog.texture(entry.ref(), TextureRole.COLOR).stream().toList()) {
                    Bitmap.decode(texture.image());
                }
            }
        } catch (FindingException refused) {
            findings.add(refused.finding());
        }
        return findings;
    }

    @Test
    void aSaveThatChangesEveryActorKeepsAllThatWasNotUnderstood() throws Exception {
        List<String> strange = List.of(
                "weather: Rain(drops: 3)",
                "exposure: \"bright\"",
                "\"broken\": 17",
                "\"no actor\"",
                "scale: \"huge\"",
                "shear: (1, 2)",
                "hidden: Maybe",
                "Sound(file: \"a.ogg\")",
                "shape: Torus",
                "Brush(faces: [(normal: (0, 0, 0))])",
                "\"metallic\": \"very\"",
                "parent: \"Nobody\"");
        files.write(LEVEL, String.format(Locale.ROOT, """
            Scene(%s, environment: (%s), materials: {%s}, actors: [
                %s,
                (name: "A", transform: (%s, %s), %s, components: [%s, Primitive(%s), %s]),
                (name: "B", components: [Primitive(material: Material(params: {%s}))], %s),
            ])
            """, strange.toArray()));

        save((project, scene) -> {
            Scene edited = scene.withLook(
                    new SurfaceId(TestProject.named(scene, "A").id(), 1, Primitive.PART),
                    TestProject.look(project, TestProject.PAINT));
            for (Actor actor : edited.actors()) {
                edited = edited.with(actor.withName(actor.name() + "2").withTransform(Transform.at(Vec3.ONE)));
            }
            return edited;
        });

        assertThat(files.read(LEVEL)).contains(strange);
    }
}
