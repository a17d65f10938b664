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
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.Driver;
import patina.render.gl.Program;
import patina.render.gl.Recipe;
import patina.render.gl.UniformBlock;
import patina.render.stage.Batch;
import patina.render.stage.Composition;
import patina.render.stage.Evaluators;
import patina.render.stage.Feature;
import patina.render.stage.Shading;
import patina.render.texture.TextureBinder;
import patina.render.texture.TextureBinding;
import patina.render.variant.Pass;
import patina.render.variant.ScreenProgram;
import patina.render.variant.Variant;

/** Issues the draw calls of every pass, compiling each program when it is first needed. One per context. */
public final class Painter {
    /** The batches of one call that share a program. */
    private static final class Queue {
        final Variant variant;
        final List<Batch> batches = new ArrayList<>();

        Queue(Variant variant) {
            this.variant = variant;
        }
    }

    private final Map<Pass, Map<Shading, Queue>> queues = new HashMap<>();
    private final List<Queue> filled = new ArrayList<>();
    private final Map<Recipe, Program> programs = new HashMap<>();
    private final int noVertices = glGenVertexArrays();
    private final TextureBinder textures;
    private final Evaluators evaluators;
    private final UniformBlock camera;
    private final Counters counters;

    public Painter(Driver driver, Evaluators evaluators, Counters counters) {
        this.evaluators = evaluators;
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
        for (Batch batch : batches) {
            drawGrouped(List.of(batch), pass, true, draft);
        }
    }

    /** Draws white wherever the surfaces are, holes excepted: for depth, shadows and masks. */
    public void cover(List<Batch> batches, boolean cullBackFaces, boolean draft) {
        drawGrouped(batches, Pass.COVERAGE, cullBackFaces, draft);
    }

    private void drawGrouped(List<Batch> batches, Pass pass, boolean cullBackFaces, boolean draft) {
        Map<Shading, Queue> ofPass = queues.computeIfAbsent(pass, unseen -> new HashMap<>());
        try {
            for (Batch batch : batches) {
                Queue queue = ofPass.computeIfAbsent(batch.shading(), shading -> new Queue(Variant.of(pass, shading)));
                if (queue.batches.isEmpty()) {
                    filled.add(queue);
                }
                queue.batches.add(batch);
            }
            filled.forEach(queue -> draw(queue, cullBackFaces, draft));
        } finally {
            filled.forEach(queue -> queue.batches.clear());
            filled.clear();
        }
        glDisable(GL_CULL_FACE);
    }

    private void draw(Queue queue, boolean cullBackFaces, boolean draft) {
        Variant variant = queue.variant;
        Composition composition = variant.shading().composition();
        if (composition == null) {
            use(variant.recipe());
        } else {
            evaluators.program(composition, variant.recipe().macros()).use();
        }
        boolean textured =
                !variant.pass().equals(Pass.COVERAGE) || variant.shading().has(Feature.CUTOUT);
        List<TextureBinding> bound = List.of();
        for (Batch batch : queue.batches) {
            if (textured && !batch.material().textures().equals(bound)) {
                bound = batch.material().textures();
                bound.forEach(binding -> textures.bind(binding, draft));
            }
            if (cullBackFaces && !batch.material().doubleSided()) {
                glEnable(GL_CULL_FACE);
            } else {
                glDisable(GL_CULL_FACE);
            }
            glFrontFace(batch.mirrored() ? GL_CW : GL_CCW);
            batch.drawCall().run();
            counters.drawCalls.increment();
        }
    }

    /** For a program that reads a material's image and draws no surface. */
    public void bindTexture(TextureBinding binding) {
        textures.bind(binding, false);
    }

    /** Starts to use a program that draws no surface. */
    public Program useQuad(ScreenProgram screen) {
        return use(screen.recipe());
    }

    /** Starts to use a program, which is compiled now if need be. Throws {@link Program.Refused}. */
    public Program use(Recipe recipe) {
        Program program = programs.computeIfAbsent(recipe, unseen -> {
            counters.programs.increment();
            return new Program(recipe.vertexFile(), recipe.fragmentFile(), recipe.macros(), recipe.evaluator());
        });
        program.use();
        return program;
    }

    /** Four vertices with no attributes, for the program in use. */
    public void drawQuad() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        counters.drawCalls.increment();
    }
}
