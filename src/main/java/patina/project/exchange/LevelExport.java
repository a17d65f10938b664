package patina.project.exchange;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.interchange.glb.GlbExport;
import patina.interchange.glb.SurfaceBaker;
import patina.interchange.quake.MapExport;
import patina.project.Catalog;
import patina.project.LevelCheck;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/**
 * Writes a level for other programs.
 *
 * @param scene the file's scene, or what edits have made of it
 */
public record LevelExport(LevelFile file, Scene scene, Catalog catalog, SurfaceBaker baker) {
    /**
     * Waits on the disk. The file is replaced in one step, whatever errors the level's assets have.
     *
     * @param findings told those of the level, of the assets that it needs and of the export, each once
     * @return false when {@code progress} stopped it, and nothing was written
     */
    public boolean write(Path out, Consumer<Finding> findings, DoublePredicate progress) throws FindingException {
        ExportFormat format = ExportFormat.required(out.toString());
        Set<Finding> told = new HashSet<>();
        Consumer<Finding> once = finding -> {
            if (told.add(finding)) {
                findings.accept(finding);
            }
        };
        Headway headway = new Headway(progress);
        try {
            headway.await(() -> LevelCheck.withDependencies(file, scene, catalog))
                    .forEach(once);
            byte[] bytes =
                    switch (format) {
                        case GLB ->
                            GlbExport.level(file.path(), scene, catalog, baker, once, progress)
                                    .orElseThrow(CancellationException::new);
                        case MAP -> headway.await(() -> map(once, headway));
                    };
            headway.reach(1, 1);
            Disk.write(out, out.toString(), bytes);
            return true;
        } catch (CancellationException stopped) {
            return false;
        }
    }

    private byte[] map(Consumer<Finding> findings, Headway headway) {
        MapTextures textures = new MapTextures(catalog);
        byte[] bytes = MapExport.level(file.path(), scene, catalog, textures::of, findings, headway);
        textures.report(Place.inFile(file.path()), findings);
        return bytes;
    }
}
