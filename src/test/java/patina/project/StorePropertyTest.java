package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;
import static patina.project.TestProject.entry;
import static patina.project.TestProject.look;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.pick.CutoutHoles;
import patina.edit.pick.Picker;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class StorePropertyTest extends ProjectFixture {
    private static final List<String> SCRAPS = List.of(
            "None",
            "Some(1)",
            "()",
            "[]",
            "{}",
            "0",
            "-1",
            "1e38",
            "NaN",
            "\"\"",
            "\"paint\"",
            "Scene",
            "Material",
            "Brush",
            "actors",
            "materials",
            "id",
            "version",
            "faces",
            "slots",
            "'x'",
            "1..2",
            ",",
            ")",
            "//",
            "é");
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]*\"|[\\w.-]+|\\([^()]*\\)|\\{[^{}]*}|\\w+: [^,(\\[{]*,");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void randomEditsSaveAndReloadToAnEqualScene(int seed) throws Exception {
        Project project = files.open();
        RandomEdits edits = new RandomEdits(seed, project);
        LevelFile level = project.openLevel(LEVEL);
        LevelDocument document = LevelDocument.opened(level);
        Random random = new Random(seed);
        for (int step = 0; step < 80; step++) {
            if (random.nextInt(5) == 0) {
                document.goTo(document.history().done() - 1 - random.nextInt(3));
            } else {
                document.apply(new Edit("Edit", edits.next(document.scene())));
            }
            if (random.nextInt(3) == 0) {
                level = project.saveLevel(level, document.scene());
                LevelFile reread = project.openLevel(LEVEL);
                assertThat(reread.findings()).isEmpty();
                assertThat(reread.scene().actors())
                        .as("step %d", step)
                        .isEqualTo(document.scene().actors());
                assertThat(reread.scene().environment())
                        .isEqualTo(document.scene().environment());
            }
        }
    }

    @Test
    void mutatedFilesGiveFindingsAndNeverAnExceptionEvenWhenSaved() throws Exception {
        RandomEdits edits = new RandomEdits(7, files.open());
        save((project, scene) -> {
            Scene grown = scene.with(brush(
                    "Wall", look(project, BLUE).withTexture(entry(project, GREY).ref())));
            return edits.next(edits.next(edits.next(grown)));
        });
        List<String> targets =
                List.of(LEVEL, LEVEL, LEVEL, LEVEL, LEVEL, PAINT, BLUE, STAINED, SCHEMA, GREY + ".meta", Manifest.FILE);
        Map<String, String> originals = new HashMap<>();
        for (String path : targets) {
            originals.put(path, files.read(path));
        }
        Random random = new Random(7);
        Set<Code> seen = EnumSet.noneOf(Code.class);
        int saves = 0;
        for (int round = 0; round < 200; round++) {
            String path = targets.get(random.nextInt(targets.size()));
            String mutated = mutate(originals.get(path), random);
            files.write(path, mutated);
            try {
                use(seen, edits);
                saves++;
            } catch (FindingException refused) {
                seen.add(refused.finding().code());
                assertThat(refused.finding().place().position())
                        .as(refused.getMessage())
                        .isNotNull();
            } catch (RuntimeException crash) {
                throw new AssertionError(mutated, crash);
            }
            for (String each : originals.keySet()) {
                files.write(each, originals.get(each));
            }
        }

        assertThat(saves).isGreaterThan(100);
        assertThat(seen).contains(Code.SYNTAX, Code.INVALID_VALUE, Code.UNKNOWN_FIELD, Code.UNRESOLVED_REFERENCE);
    }

    private static String mutate(String text, Random random) {
        Matcher token = TOKEN.matcher(text);
        if (!token.find(random.nextInt(text.length()))) {
            return text.substring(0, text.length() / 2);
        }
        String scrap =
                switch (random.nextInt(8)) {
                    case 0 -> "";
                    case 1 -> "Some(" + token.group() + ")";
                    case 2 -> token.group() + ", " + token.group();
                    default -> SCRAPS.get(random.nextInt(SCRAPS.size()));
                };
        return text.substring(0, token.start()) + scrap + text.substring(token.end());
    }

    /** Opens, checks, picks, changes every actor and saves. */
    private void use(Set<Code> seen, RandomEdits edits) throws FindingException {
        Project project = files.open();
        LevelFile level = project.openLevel(LEVEL);
        project.findings(project.catalog()).forEach(finding -> seen.add(finding.code()));
        LevelCheck.withDependencies(level, project.catalog()).forEach(finding -> seen.add(finding.code()));
        new Picker(new CutoutHoles(Runnable::run))
                .pick(level.scene(), project.catalog(), Playheads.START, new Ray(new Vec3(-9, 0.1, 0.1), Vec3.X));
        Scene scene = level.scene();
        for (Actor actor : scene.actors()) {
            scene = scene.with(actor.withName(actor.name() + "!").withTransform(Transform.at(Vec3.ONE)));
            Map<SurfaceId, Look> looks = new LinkedHashMap<>();
            actor.forEachLook(looks::put);
            for (SurfaceId surface : looks.keySet()) {
                project.catalog().resolve(looks.get(surface)).asStandard();
                scene = scene.withLook(surface, look(project, STAINED));
            }
        }
        scene = edits.next(scene);
        project.saveLevel(level, scene);
        assertThat(project.openLevel(LEVEL).scene().actors())
                .extracting(Actor::name)
                .isEqualTo(scene.actors().stream().map(Actor::name).toList());
    }
}
