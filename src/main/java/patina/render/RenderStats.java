package patina.render;

/**
 * What a render service has done since it started.
 *
 * @param geometryBytesUploaded the vertices of meshes and brushes, and the triangles of meshes
 * @param batchBytesUploaded the lists that say which instance or face is drawn with which material
 * @param skinUploads sets of joint matrices
 * @param imageBytes what the textures of images take now
 * @param programsCompiled those that draw surfaces
 * @param shadowMapsDrawn one for each map, or part of one, that could not be reused
 * @param rayTreesBuilt the times that a traced view's triangles were sorted for its rays
 * @param liveObjects the buffers, textures, framebuffers and evaluators' programs that exist now
 */
public record RenderStats(
        long frames,
        long drawCalls,
        long trianglesDrawn,
        long geometryBytesUploaded,
        long batchBytesUploaded,
        long meshUploads,
        long skinUploads,
        long textureUploads,
        long imageBytes,
        long programsCompiled,
        long shadowMapsDrawn,
        long rayTreesBuilt,
        long pathsTraced,
        long liveObjects) {}
