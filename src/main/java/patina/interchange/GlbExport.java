package patina.interchange;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import org.joml.Matrix4d;
import patina.asset.AssetPaths;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.model.Model;
import patina.scene.Scene;

/** Writes binary glTF 2.0. The same input gives the same bytes. Waits on the disk for images. */
public final class GlbExport {
    private GlbExport() {}

    /**
     * What is missing or broken is left out or stands as a checker; to report that is the job of a level's check.
     *
     * @param path the level's file, which names the scene
     * @param findings told what could not be read, and what glTF cannot hold exactly
     * @param goOn told the share that is done, and stops the export with false
     * @return empty when it was stopped
     */
    public static Optional<byte[]> level(
            String path, Scene scene, ExportAssets assets, Consumer<Finding> findings, DoublePredicate goOn)
            throws FindingException {
        GlbFile file = new GlbFile();
        GlbNodes nodes = new GlbNodes(file, AssetPaths.stem(path));
        GlbMeshes meshes = new GlbMeshes(file, new GlbMaterials(file, findings));
        new GlbActors(file, nodes, meshes, assets, Place.inFile(path))
                .addAll(ShownActor.treeOf(scene, assets), GlbNodes.SCENE, new Matrix4d());
        return meshes.write(goOn) ? Optional.of(file.toBytes()) : Optional.empty();
    }

    /** A model by itself, with its source materials and every clip. */
    public static byte[] model(String name, Model model, Consumer<Finding> findings) throws FindingException {
        GlbFile file = new GlbFile();
        GlbMeshes meshes = new GlbMeshes(file, new GlbMaterials(file, findings));
        GlbModel placed = new GlbModel(file, new GlbNodes(file, name), meshes, model, GlbNodes.SCENE, Optional.empty());
        placed.addDraws(
                name, model.draws(), draw -> new NamedMaterial(draw.sourceName(), Place.NOWHERE, draw.source()));
        model.clips().forEach(clip -> placed.addClip(clip.name(), clip));
        meshes.write(done -> true);
        return file.toBytes();
    }
}
