package patina.interchange.glb;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.IntConsumer;
import org.joml.Matrix4d;
import patina.asset.AssetPaths;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.interchange.quake.MapSpace;
import patina.model.Model;
import patina.scene.Scene;

/** Writes binary glTF 2.0. The same input gives the same bytes. Waits on the disk for images, and on the baker. */
public final class GlbExport {
    /** Of the work, before the meshes are written. */
    private static final double ACTORS_SHARE = 0.3;

    private final GlbFile file = new GlbFile();
    private final GlbNodes nodes;
    private final GlbMeshes meshes;
    private final DoublePredicate goOn;
    private double done;

    private GlbExport(
            String name, SurfaceBaker baker, Consumer<Finding> findings, DoublePredicate goOn, boolean allTangents) {
        this.goOn = goOn;
        SurfaceBaker stoppable = (material, patch) -> {
            reach(done);
            return baker.bake(material, patch);
        };
        nodes = new GlbNodes(file, name);
        meshes = new GlbMeshes(file, new GlbBakes(new GlbMaterials(file, findings), stoppable, findings), allTangents);
    }

    /**
     * What is missing or broken is left out or stands as a checker; to report that is the job of a level's check.
     *
     * @param path the level's file, which names the scene
     * @param findings told what could not be read, and what glTF cannot hold exactly
     * @param goOn told the share that is done, and stops the export with false
     * @return empty when it was stopped
     */
    public static Optional<byte[]> level(
            String path,
            Scene scene,
            ExportAssets assets,
            SurfaceBaker baker,
            Consumer<Finding> findings,
            DoublePredicate goOn)
            throws FindingException {
        GlbExport export = new GlbExport(AssetPaths.stem(path), baker, findings, goOn, false);
        Headway adding = new Headway(goOn).part(0, ACTORS_SHARE);
        // The members of prefabs come on top of the scene's own actors.
        IntConsumer progress = added -> adding.reach(Math.min(added, scene.size()), scene.size());
        try {
            new GlbActors(
                            export.file,
                            export.nodes,
                            export.meshes,
                            assets,
                            Place.inFile(path),
                            MapSpace.of(scene),
                            progress)
                    .addAll(ShownActor.treeOf(scene, assets), GlbNodes.SCENE, new Matrix4d());
            return Optional.of(export.finish());
        } catch (CancellationException stopped) {
            return Optional.empty();
        }
    }

    /**
     * A model by itself, with every clip and with its source materials, which are standard ones. It keeps its tangents
     * for the materials that a level may assign.
     */
    public static byte[] model(String name, Model model, Consumer<Finding> findings) throws FindingException {
        SurfaceBaker none = (material, patch) -> {
            throw new IllegalArgumentException("A source material has an evaluator");
        };
        GlbExport export = new GlbExport(name, none, findings, share -> true, true);
        GlbModel placed =
                new GlbModel(export.file, export.nodes, export.meshes, model, GlbNodes.SCENE, Optional.empty());
        placed.addDraws(
                name,
                model.draws(),
                draw -> new GlbPart(draw, new NamedMaterial(draw.sourceName(), Place.NOWHERE, draw.source())));
        model.clips().forEach(clip -> placed.addClip(clip.name(), clip));
        return export.finish();
    }

    private byte[] finish() throws FindingException {
        meshes.write(share -> reach(ACTORS_SHARE + (1 - ACTORS_SHARE) * share));
        return file.toBytes();
    }

    private void reach(double share) {
        done = share;
        if (!goOn.test(share)) {
            throw new CancellationException();
        }
    }
}
