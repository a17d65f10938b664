package patina.interchange.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static patina.interchange.quake.Maps.box;
import static patina.interchange.quake.Maps.entity;
import static patina.interchange.quake.Maps.world;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.asset.AssetId;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Properties.Pair;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

class MapParserTest {
    private final Maps maps = new Maps();

    /** The bad brush takes lines 11 to 18, and {@code good} is replaced in its fourth face, on line 15. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "( 64 33 16 ) ( 65 32 16 ) bad | ( 64 3,3 16 ) ( 65 32 16 ) bad | 15 | Expected a number",
                "( 64 33 16 ) ( 65 32 16 ) bad | ( 64 NaN 16 ) ( 65 32 16 ) bad | 15 | Expected a number",
                "( 64 33 16 ) ( 65 32 16 ) bad | ( 64 1e999 16 ) ( 65 32 16 ) bad | 15 | Expected a number",
                "( 64 33 16 ) ( 65 32 16 ) bad | ( 64 33 16 ( 65 32 16 ) bad | 15 | Expected `)`",
                "( 65 32 16 ) bad 0 0 0 1 1 | ( 65 32 16 ) bad 0 0 0 | 15 | Expected a number",
                "( 65 32 16 ) bad 0 0 0 1 1 | ( 65 32 16 ) | 15 | Expected a texture",
                "( 64 33 16 ) ( 65 32 16 ) bad | ( 63 32 16 ) ( 65 32 16 ) bad | 15 | on one line",
                "( 64 33 16 ) ( 65 32 16 ) bad | ( 65 32 16 ) ( 64 33 16 ) bad | 11 | open on one side"
            })
    void aBadBrushIsReportedWithItsLineAndTheRestComesIn(String good, String bad, int line, String cause)
            throws Exception {
        String text = world(box("a"), box("bad").replace(good, bad), box("c")) + entity("light", "'origin' '0 0 64'");

        Scene scene = maps.level(text);

        assertThat(scene.actors()).extracting(Actor::name).containsExactly("worldspawn", "Brush 1", "Brush 2", "light");
        assertThat(maps.findings).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(Code.INVALID_BRUSH);
            assertThat(finding.place().position().line()).isEqualTo(line);
            assertThat(finding.message()).contains(cause);
        });
    }

    @Test
    void aMissingBraceOrQuoteCostsNothingElse() throws Exception {
        String unclosedBrush = box("a").replace("}\n", "");
        MapFile map = maps.parse(world(unclosedBrush, box("b")).replaceFirst("}\n$", "")
                + entity("func_wall", "'message' 'no end\n'target' 't1'", box("c"))
                + "{\n\"classname\" \"func_door\"\n" + box("d").substring(0, 60));

        assertThat(map.textureNames()).containsExactly("a", "b", "c");
        assertThat(map.entities().get(1).properties().pairs())
                .containsExactly(new Pair("classname", "func_wall"), new Pair("target", "t1"));
        assertThat(maps.findings)
                .extracting(finding -> finding.place().position().line())
                .containsExactly(3, 1, 20, 35, 33, 31);
    }

    @Test
    void textStaysText() throws Exception {
        MapFile map = maps.parse(entity(
                "worldspawn",
                "'//note' '// { not a comment }' // a comment\n"
                        + "'wad' 'C:\\n"
                        + "ew\\'\n"
                        + "'say' 'a \\'b\\' c\\n"
                        + "d'\n"
                        + "'say' ''\n"
                        + "'long' 'one\n"
                        + "two'",
                box("{grate"),
                box("\"with space\""),
                box("+0*a/b")));

        assertThat(maps.findings).isEmpty();
        assertThat(map.textureNames()).containsExactly("{grate", "with space", "+0*a/b");
        assertThat(map.world().pairs())
                .extracting(Pair::key, Pair::value)
                .containsExactly(
                        tuple("classname", "worldspawn"),
                        tuple("//note", "// { not a comment }"),
                        tuple("wad", "C:\\new\\"),
                        tuple("say", "a \"b\" c\\nd"),
                        tuple("say", ""),
                        tuple("long", "one\ntwo"));
    }

    @Test
    void encodingsLineEndsAndSpacingGiveTheSameLevel() throws Exception {
        String text = "// Game: Quake\n" + entity("worldspawn", "'message' 'Café 門'", box("a", "1.5e1 -.5 +0 1. 1"));
        Scene plain = maps.level(text);

        for (byte[] bytes : List.of(
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                text.replace("\n", "\r").getBytes(StandardCharsets.UTF_16),
                (text.replace("( ", "\t(").replace(" )", ")") + "\032").getBytes(StandardCharsets.UTF_8))) {
            assertThat(maps.level(MapParser.parse("a.map", bytes, maps.findings::add)))
                    .isEqualTo(plain);
        }
        assertThat(maps.findings).isEmpty();
    }

    @Test
    void bytesThatAreNotUnicodeGoOutAsTheyCameIn() throws Exception {
        byte[] bytes = entity("worldspawn", "'message' 'Çïìä'").getBytes(StandardCharsets.ISO_8859_1);

        byte[] exported = maps.bytes(maps.level(MapParser.parse("a.map", bytes, maps.findings::add)));

        assertThat(new String(exported, StandardCharsets.ISO_8859_1))
                .contains("\"Çïìä\"")
                .doesNotContain("_patina");
    }

    @Test
    void aPatchIsLeftOutWithItsLine() throws Exception {
        MapFile map = maps.parse(world("{\npatchDef2\n{\ncurve\n( 3 3 0 0 0 )\n}\n}\n", box("a")));

        assertThat(map.brushCount()).isEqualTo(1);
        assertThat(maps.findings).singleElement().asString().contains("a.map:4:1", "Patches");
    }

    @Test
    void whatIsNoMapOrIsPastALimitIsRefused() {
        assertThatThrownBy(() -> maps.parse("")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> maps.parse("// Game: Quake\n\n")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> maps.parse("{\"version\":3,\"sources\":[]}")).hasMessageContaining("no Quake map");
        assertThatThrownBy(() -> maps.parse("{}" + "x\n".repeat(5000))).hasMessageContaining("more than 1000 mistakes");
        assertThatThrownBy(() -> maps.parse("{}".repeat(250_001))).hasMessageContaining("250000 brushes and entities");
    }

    @Test
    void damageAnywhereGivesFindingsAndALevelThatCanBeSavedAndExported() {
        String text = entity("worldspawn", "'_sunlight' '200'", box("a"), box("clip", "[ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1"))
                + entity("light", "'origin' '1 2 40' 'light' '200' 'wait' '2' 'delay' '2' 'mangle' '0 -90 0'");
        Random random = new Random(5);
        List<String> junk = List.of("", "{", "}", "(", "\"", "\n", "-", "0", "e-9", "99999999", "\\", "//");
        for (int round = 0; round < 300; round++) {
            StringBuilder damaged = new StringBuilder(text);
            for (int hit = 0; hit < 3; hit++) {
                int at = random.nextInt(damaged.length());
                damaged.replace(at, at + random.nextInt(3), junk.get(random.nextInt(junk.size())));
            }
            try {
                Scene scene = maps.level(damaged.toString());
                assertThat(LevelFile.create("a.scene.ron", AssetId.random(), scene)
                                .findings())
                        .as("%s", damaged)
                        .isEmpty();
                assertThat(maps.exported(scene).brushCount())
                        .as("%s", damaged)
                        .isEqualTo(scene.actors().stream()
                                .filter(actor -> actor.has(Brush.class))
                                .count());
            } catch (FindingException refused) {
                assertThat(refused.finding().code()).isEqualTo(Code.UNSUPPORTED_FORMAT);
            }
        }
    }
}
