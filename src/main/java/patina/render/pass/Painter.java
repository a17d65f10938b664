package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DITHER;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_POINTS;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.Driver;
import patina.render.gl.Program;
import patina.render.gl.UniformBlock;
import patina.render.gl.Unit;
import patina.render.stage.Batch;
import patina.render.stage.Feature;
import patina.render.stage.Shading;
import patina.render.texture.TextureBinder;
import patina.render.texture.TextureBinding;
import patina.render.variant.Pass;
import patina.render.variant.Programs;
import patina.render.variant.ScreenProgram;
import patina.render.variant.Variant;

/** Issues the draw calls of every pass. One per context. */
public final class Painter {
    /** Batches. */
    private static final int SENT_TOGETHER = 128;
    /** The batches of one call that share a variant. It is kept from frame to frame, so that drawing allocates nothing. */
    private static final class Queue {
        final Variant variant;
        final boolean textured;
        final List<Batch> batches = new ArrayList<>();

        /** For full frames and for drafts. */
        final Programs.@Nullable Choice[] choices = new Programs.Choice[2];

        Queue(Variant variant) {
            this.variant = variant;
            textured =
                    !variant.pass().equals(Pass.COVERAGE) || variant.shading().has(Feature.CUTOUT);
        }
    }

    private final Map<Pass, Map<Shading, Queue>> queues = new HashMap<>();
    private final List<Queue> filled = new ArrayList<>();
    private final Map<ScreenProgram, Program> screenPrograms = new EnumMap<>(ScreenProgram.class);

    /** What each texture unit holds. Like the two fields after it, valid within one call that draws surfaces. */
    private final @Nullable TextureBinding[] bound = new TextureBinding[Unit.MATERIAL_TEXTURES];

    private boolean culling;
    private boolean mirrored;
    private long epoch;
    private int unsent;
    private final boolean software;
    private final int noVertices = glGenVertexArrays();
    private final TextureBinder textures;
    private final Programs programs;
    private final UniformBlock camera;
    private final Counters counters;

    public Painter(Driver driver, Programs programs, Counters counters) {
        this.programs = programs;
        software = driver.software();
        this.counters = counters;
        textures = new TextureBinder(driver, counters);
        camera = new UniformBlock("Camera", 8, counters);
        glDisable(GL_DITHER);
        glDepthFunc(GL_LEQUAL);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Sets the state that every pass starts from, whatever a frame that failed has left behind. */
    public void beginFrame() {
        glEnable(GL_DEPTH_TEST);
        glDepthMask(true);
        glColorMask(true, true, true, true);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    public void lookThrough(Eye eye) {
        camera.put(eye.relativeToClip);
        camera.put(eye.position(), 0);
        camera.put(eye.viewpoint.toWorld(Vec3.X), eye.slopeY * eye.aspect);
        camera.put(eye.viewpoint.toWorld(Vec3.Y), eye.slopeY);
        camera.put(eye.viewpoint.forward(), eye.viewpoint.isOrthographic() ? 1 : 0);
        camera.bind();
    }

    /** Enough of a camera for {@link #cover}. */
    void project(Matrix4dc relativeToClip, Vec3 origin) {
        camera.put(relativeToClip);
        camera.put(origin, 0);
        camera.bind();
    }

    /** Draws surfaces in whatever order changes programs the least. */
    public void shade(List<Batch> batches, Pass pass, boolean draft) {
        drawGrouped(batches, pass, true, draft);
    }

    /** Draws surfaces one after the other, as blending needs. */
    public void shadeInOrder(List<Batch> batches, Pass pass, boolean draft) {
        Map<Shading, Queue> ofPass = begin(pass);
        Queue current = null;
        boolean drawable = false;
        for (Batch batch : batches) {
            Queue queue = queueOf(batch, pass, ofPass);
            if (!queue.equals(current)) {
                current = queue;
                drawable = use(queue, draft);
            }
            if (drawable) {
                draw(batch, queue.textured, true, draft);
            }
        }
        glDisable(GL_CULL_FACE);
    }

    /** Draws white wherever the surfaces are, holes excepted: for depth, shadows and masks. */
    public void cover(List<Batch> batches, boolean cullBackFaces, boolean draft) {
        drawGrouped(batches, Pass.COVERAGE, cullBackFaces, draft);
    }

    private void drawGrouped(List<Batch> batches, Pass pass, boolean cullBackFaces, boolean draft) {
        Map<Shading, Queue> ofPass = begin(pass);
        try {
            for (Batch batch : batches) {
                Queue queue = queueOf(batch, pass, ofPass);
                if (queue.batches.isEmpty()) {
                    filled.add(queue);
                }
                queue.batches.add(batch);
            }
            for (Queue queue : filled) {
                if (use(queue, draft)) {
                    for (Batch batch : queue.batches) {
                        draw(batch, queue.textured, cullBackFaces, draft);
                    }
                }
            }
        } finally {
            filled.forEach(queue -> queue.batches.clear());
            filled.clear();
        }
        glDisable(GL_CULL_FACE);
        send();
    }

    private Map<Shading, Queue> begin(Pass pass) {
        dropStale();
        Arrays.fill(bound, null);
        culling = false;
        mirrored = false;
        glDisable(GL_CULL_FACE);
        glFrontFace(GL_CCW);
        return queues.computeIfAbsent(pass, unseen -> new HashMap<>());
    }

    private void dropStale() {
        if (epoch != programs.epoch()) {
            epoch = programs.epoch();
            queues.clear();
            screenPrograms.clear();
        }
    }

    private static Queue queueOf(Batch batch, Pass pass, Map<Shading, Queue> ofPass) {
        Queue queue = ofPass.get(batch.shading());
        if (queue == null) {
            Variant variant = Variant.of(pass, batch.shading());
            queue = ofPass.computeIfAbsent(variant.shading(), unseen -> new Queue(variant));
            ofPass.put(batch.shading(), queue);
        }
        return queue;
    }

    /** False when there is no program to draw it with. */
    private boolean use(Queue queue, boolean draft) {
        Programs.Choice choice = queue.choices[draft ? 1 : 0];
        if (choice == null || !choice.lasting()) {
            choice = programs.choose(queue.variant, draft);
            queue.choices[draft ? 1 : 0] = choice;
        }
        Program program = choice.program();
        if (program != null) {
            if (queue.textured) {
                evenOutSamplers();
            }
            program.use();
        }
        return program != null;
    }

    private void draw(Batch batch, boolean textured, boolean cullBackFaces, boolean draft) {
        List<TextureBinding> bindings = batch.material().textures();
        for (int i = 0; textured && i < bindings.size(); i++) {
            TextureBinding binding = bindings.get(i);
            if (!binding.equals(bound[binding.sample()])) {
                bound[binding.sample()] = binding;
                textures.bind(binding, draft);
            }
        }
        if (culling != (cullBackFaces && !batch.material().doubleSided())) {
            culling = !culling;
            if (culling) {
                glEnable(GL_CULL_FACE);
            } else {
                glDisable(GL_CULL_FACE);
            }
        }
        if (mirrored != batch.mirrored()) {
            mirrored = !mirrored;
            glFrontFace(mirrored ? GL_CW : GL_CCW);
        }
        batch.drawCall().run();
        if (++unsent == SENT_TOGETHER) {
            send();
        }
    }

    /** Has a GPU begin on what it has been given. It would otherwise idle until the whole frame is listed. */
    private void send() {
        if (unsent > 0 && !software) {
            glFlush();
        }
        unsent = 0;
    }

    /**
     * Due before a program that reads tables is used. Where it has a table, Mesa keeps the sampler of whichever program
     * drew before, and llvmpipe compiles it anew for each such leftover. A draw of nothing makes them all the same.
     */
    public void evenOutSamplers() {
        if (software) {
            useQuad(ScreenProgram.EVERY_SAMPLER);
            glBindVertexArray(noVertices);
            glDrawArrays(GL_POINTS, 0, 1);
        }
    }

    /** For a program that reads a material's image and draws no surface. */
    public void bindTexture(TextureBinding binding) {
        textures.bind(binding, false);
    }

    /** Starts to use a program that draws no surface. */
    public Program useQuad(ScreenProgram screen) {
        dropStale();
        Program program = screenPrograms.computeIfAbsent(screen, unseen -> programs.get(unseen.recipe()));
        program.use();
        return program;
    }

    public Programs programs() {
        return programs;
    }

    /** Four vertices with no attributes, for the program in use. */
    public void drawQuad() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        counters.drawCalls.increment();
    }
}
