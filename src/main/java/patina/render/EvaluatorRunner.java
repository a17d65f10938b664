package patina.render;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.context.Unavailable;
import patina.render.gl.Driver;
import patina.render.gl.Framebuffer;
import patina.render.gl.Program;
import patina.render.gl.Table;
import patina.render.gl.Unit;
import patina.surface.Evaluator;

/** Runs an evaluator by itself: one pixel for each input, written to float targets. Render thread. */
final class EvaluatorRunner {
    /** Inputs in one draw. Every driver has buffer textures of 65,536 texels and targets 1,024 wide. */
    private static final int BATCH = 1024;

    /** The outputs of {@code run.frag}. */
    private static final int TARGETS = 4;

    private EvaluatorRunner() {}

    static List<EvaluatorOutput> run(Gpu gpu, Evaluator evaluator, List<EvaluatorInput> inputs)
            throws FindingException {
        List<EvaluatorOutput> outputs = new ArrayList<>();
        try (Program program = new Program("screen.vert", "run.frag", List.of(), evaluator.glsl());
                Table table = new Table(GL_RGBA32F, Unit.MATERIALS, gpu.counters());
                Framebuffer targets = new Framebuffer(gpu.counters())) {
            targets.attachFloatLayers(TARGETS, BATCH, 1);
            gpu.painter().beginFrame();
            program.use();
            for (int first = 0; first < inputs.size(); first += BATCH) {
                List<EvaluatorInput> batch = inputs.subList(first, Math.min(inputs.size(), first + BATCH));
                FloatBuffer values = FloatBuffer.allocate(4 * EvaluatorInput.LENGTH * batch.size());
                batch.forEach(input -> input.writeTo(values));
                table.buffer().set(values.array());
                table.bind();
                glViewport(0, 0, batch.size(), 1);
                gpu.painter().drawQuad();
                outputs.addAll(read(batch.size()));
            }
        } catch (Program.Refused refused) {
            throw new FindingException(
                    Code.DRIVER_REFUSED,
                    Place.NOWHERE,
                    "The graphics driver refused this evaluator (" + refused.reason()
                            + "). Simplify it, or update the driver.");
        }
        if (Driver.ranOutOfMemory()) {
            throw Unavailable.forLackOfMemory();
        }
        return outputs;
    }

    private static List<EvaluatorOutput> read(int count) {
        float[][] targets = new float[TARGETS][4 * count];
        for (int target = 0; target < TARGETS; target++) {
            glReadBuffer(GL_COLOR_ATTACHMENT0 + target);
            glReadPixels(0, 0, count, 1, GL_RGBA, GL_FLOAT, targets[target]);
        }
        return IntStream.range(0, count)
                .map(pixel -> 4 * pixel)
                .mapToObj(at -> new EvaluatorOutput(
                        slice(targets[0], at, 4),
                        slice(targets[1], at, 3),
                        slice(targets[2], at, 3),
                        targets[1][at + 3],
                        targets[2][at + 3],
                        targets[3][at],
                        targets[3][at + 1],
                        ((long) targets[3][at + 2] << 16) | (long) targets[3][at + 3]))
                .toList();
    }

    private static List<Float> slice(float[] values, int from, int length) {
        return IntStream.range(from, from + length)
                .mapToObj(index -> values[index])
                .toList();
    }
}
