package patina.render.gl;

import java.util.concurrent.atomic.LongAdder;

/** Counts the work given to OpenGL. The render thread adds, and any thread reads. */
public final class Counters {
    public final LongAdder frames = new LongAdder();
    public final LongAdder drawCalls = new LongAdder();

    public final LongAdder triangles = new LongAdder();
    public final LongAdder geometryBytes = new LongAdder();
    public final LongAdder batchBytes = new LongAdder();
    public final LongAdder meshUploads = new LongAdder();
    public final LongAdder skinUploads = new LongAdder();
    public final LongAdder textureUploads = new LongAdder();
    /** What the textures of images take now. */
    public final LongAdder imageBytes = new LongAdder();

    public final LongAdder programs = new LongAdder();
    public final LongAdder shadowMaps = new LongAdder();
    public final LongAdder rayTrees = new LongAdder();
    public final LongAdder paths = new LongAdder();
    public final LongAdder liveObjects = new LongAdder();
}
