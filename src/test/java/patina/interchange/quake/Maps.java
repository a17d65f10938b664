package patina.interchange.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import patina.asset.AssetRef;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.geometry.ConvexSolid;
import patina.geometry.Vec3;
import patina.interchange.quake.MapFile.Entity;
import patina.interchange.quake.MapFile.Side;
import patina.interchange.quake.MapFile.Solid;
import patina.material.LinearColor;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.scene.SceneAssets;

/** Maps as text, and their way into a level and out again with no project. Every texture is 128 by 32. */
public final class Maps {
    /** From (0, 0, 0) to (64, 32, 16), on eight lines. The faces look along -X, -Y, -Z, +Z, +Y and +X. */
    private static final String BOX = """
        {
        ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) @
        ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) @
        ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) @
        ( 64 32 16 ) ( 64 33 16 ) ( 65 32 16 ) @
        ( 64 32 16 ) ( 65 32 16 ) ( 64 32 17 ) @
        ( 64 32 16 ) ( 64 32 17 ) ( 64 33 16 ) @
        }
        """;

    private static final SceneAssets NO_ASSETS = new SceneAssets() {
        @Override
        public ResolvedMaterial resolve(Look look) {
            return ResolvedMaterial.DEFAULT;
        }

        @Override
        public Optional<Model> model(AssetRef ref) {
            return Optional.empty();
        }
    };

    final List<Finding> findings = new ArrayList<>();

    public static String box(String texture) {
        return box(texture, "0 0 0 1 1");
    }

    public static String box(String texture, String alignment) {
        return BOX.replace("@", texture + " " + alignment);
    }

    /** Single quotes in {@code pairs} stand for double ones. */
    public static String entity(String classname, String pairs, String... brushes) {
        return "{\n\"classname\" \"" + classname + "\"\n" + (pairs.isEmpty() ? "" : pairs.replace('\'', '"') + "\n")
                + String.join("", brushes) + "}\n";
    }

    public static String world(String... brushes) {
        return entity("worldspawn", "", brushes);
    }

    static Look look(String texture) {
        return Look.of(new MaterialRef(AssetRef.typed(texture)));
    }

    static Actor named(Scene scene, String name) {
        return scene.actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    MapFile parse(String text) throws FindingException {
        return MapParser.parse("a.map", text.getBytes(StandardCharsets.UTF_8), findings::add);
    }

    Scene level(String text) throws FindingException {
        return level(parse(text));
    }

    Scene level(MapFile map) {
        return MapLevel.of(
                map,
                MapSpace.of(map.world()),
                name -> new MapLevel.Paint(look(name), new MapTexture(name, 128, 32), LinearColor.WHITE),
                findings::add,
                Headway.unwatched());
    }

    byte[] bytes(Scene scene) {
        return MapExport.level(
                "a.scene.ron",
                scene,
                NO_ASSETS,
                look -> look.material() instanceof MaterialRef shared
                        ? new MapTexture(shared.asset().path(), 128, 32)
                        : MapTexture.NONE,
                findings::add,
                Headway.unwatched());
    }

    MapFile exported(Scene scene) throws FindingException {
        return MapParser.parse("b.map", bytes(scene), findings::add);
    }

    /** The same entities in the same order, with the same pairs, planes, names and texels at every corner. */
    public static void assertAlike(MapFile actual, MapFile expected) {
        assertThat(actual.entities()).hasSameSizeAs(expected.entities());
        for (int i = 0; i < actual.entities().size(); i++) {
            Entity got = actual.entities().get(i);
            Entity wanted = expected.entities().get(i);
            Properties pairs = i == 0 ? wanted.properties().with("mapversion", "220") : wanted.properties();
            assertThat(got.properties()).isEqualTo(pairs);
            assertThat(got.brushes()).hasSameSizeAs(wanted.brushes());
            for (int brush = 0; brush < got.brushes().size(); brush++) {
                assertThat(worstError(got.brushes().get(brush), wanted.brushes().get(brush)))
                        .as("entity %d, brush %d", i, brush)
                        .isCloseTo(0, within(1e-4));
            }
        }
    }

    /** In units for planes, and in texels for UVs. */
    private static double worstError(Solid got, Solid wanted) {
        assertThat(got.sides().stream().map(Side::texture).toList())
                .isEqualTo(wanted.sides().stream().map(Side::texture).toList());
        List<List<Vec3>> polygons = ConvexSolid.of(
                        wanted.sides().stream().map(Side::plane).toList())
                .polygons();
        double worst = 0;
        for (int i = 0; i < polygons.size(); i++) {
            Side one = got.sides().get(i);
            Side other = wanted.sides().get(i);
            worst = Math.max(
                    worst,
                    1000 * one.plane().normal().minus(other.plane().normal()).length());
            for (Vec3 corner : polygons.get(i)) {
                worst = Math.max(worst, Math.abs(one.plane().heightOf(corner)));
                worst = Math.max(
                        worst,
                        Math.hypot(
                                one.s().at(corner) - other.s().at(corner),
                                one.t().at(corner) - other.t().at(corner)));
            }
        }
        return worst;
    }
}
