package patina.fuzz;

import patina.asset.AssetId;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.interchange.quake.MapFile;
import patina.interchange.quake.MapLevel;
import patina.interchange.quake.MapParser;
import patina.interchange.quake.MapSpace;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Any bytes give a finding, or a level whose saved text has no errors. */
public final class MapTarget {
    private static final AssetId ID = AssetId.derived("fuzz", 0);

    private MapTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        MapFile map;
        try {
            map = MapParser.parse("a.map", bytes, finding -> {});
        } catch (FindingException refused) {
            return;
        }
        Scene scene = MapLevel.of(
                map, MapSpace.of(map.world()), name -> MapLevel.Paint.NONE, finding -> {}, Headway.unwatched());
        LevelFile level = LevelFile.create("a.scene.ron", ID, scene);
        if (level.findings().stream().anyMatch(Finding::isError)) {
            throw new AssertionError("The imported level has errors: " + level.findings());
        }
    }
}
