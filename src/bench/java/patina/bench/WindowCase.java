package patina.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.bench.EditorRun.Step;
import patina.project.Manifest;
import patina.project.Project;
import patina.project.exchange.MapImport;
import patina.project.starter.Starter;

/** The editor in a window of the desktop, whose pointer and keyboard it takes over. */
final class WindowCase {
    private static final String NO_DISPLAY = "skipped: there is no display";

    void onMap(Bench bench) throws Exception {
        String name = "Window on lq_e1m1";
        String corpus = System.getenv().getOrDefault("PATINA_CORPUS", "");
        Path map = Path.of(corpus, "map", "lq_e1m1.map");
        if (!EditorRun.hasDisplay() || !Files.isRegularFile(map)) {
            bench.note(name, EditorRun.hasDisplay() ? "skipped: PATINA_CORPUS has no map/lq_e1m1.map" : NO_DISPLAY);
            return;
        }
        Path project = projectOf(map, bench.scratch());
        String caches = bench.scratch().toString();
        Map<String, String> newDriverCache =
                Map.of("MESA_SHADER_CACHE_DIR", caches, "__GL_SHADER_DISK_CACHE_PATH", caches);
        EditorRun.start(
                bench, name + " with no caches", project, newDriverCache, Step.LAUNCH, Step.EARLY_FLIGHT, Step.WARMING);
        EditorRun.start(bench, name, project, newDriverCache, Step.LAUNCH, Step.WARMING, Step.FLIGHT, Step.DRAG);
    }

    void onBigLevel(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        String name = "Window on " + brushes + " brushes";
        if (!EditorRun.hasDisplay()) {
            bench.note(name, NO_DISPLAY);
            return;
        }
        Path project = Projects.copy(Projects.varied(bench.shared("projects"), brushes), bench.scratch());
        EditorRun.start(
                bench, name, project, Map.of(), Step.LAUNCH, Step.WARMING, Step.FLIGHT, Step.DRAG, Step.FOUR_PANES);
    }

    /** A new project that starts with the map. */
    private static Path projectOf(Path map, Path empty) throws Exception {
        Starter.createProject(empty);
        MapImport.Options options =
                new MapImport.Options(map.resolveSibling("textures"), null, MapImport.Namesake.KEEP_EDITED);
        MapImport.run(Project.open(empty), map, options);
        AssetEntry level = Project.open(empty)
                .catalog()
                .registry()
                .atPath("assets/levels/lq_e1m1.scene.ron")
                .orElseThrow();
        Files.write(
                empty.resolve(Manifest.FILE),
                AssetFile.create(
                                Manifest.FILE,
                                AssetId.derived(Manifest.FILE, 0),
                                new Manifest("lq_e1m1", level.ref()).encode())
                        .encode());
        return empty;
    }
}
