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
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.Driver;
import patina.render.gl.Program;
import patina.render.gl.UniformBlock;
import patina.render.stage.Batch;
import patina.render.stage.Composition;
import patina.render.stage.Evaluators;
import patina.render.stage.Feature;
import patina.render.texture.TextureBinder;
import patina.render.texture.TextureBinding;

/** Issues the draw calls of every pass, compiling each program when it is first needed. One per context. */
public final class Painter {
    /** All that matters to a pass that only asks where an opaque surface is. */
    private static final Set<Feature> PLACING = EnumSet.of(Feature.MERGED, Feature.SKINNED);

    /** What matters as well when the surface has holes. */
    private static final Set<Feature> CUTTING = EnumSet.of(
            Feature.MERGED,
            Feature.SKINNED,
            Feature.CUTOUT,
            Feature.BASE_COLOR_MAP,
            Feature.UV_TRANSFORMS,
            Feature.VERTEX_COLORS);

    private static final List<String> COVERAGE = List.of("OUTPUT_COVERAGE");

    private record Variant(
            List<String> pass,
            Set<Feature> features,
            @Nullable Composition composition) {}

    private final Map<Variant, Program> surfacePrograms = new HashMap<>();
    private final Map<String, Program> screenPrograms = new HashMap<>();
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

    /** Draws surfaces with the programs of a pass, which is a list of macros for {@code surface.frag}. */
    public void shade(List<Batch> batches, List<String> pass, boolean draft) {
        draw(
                batches,
                batch -> new Variant(pass, batch.features(), batch.material().composition()),
                true,
                draft);
    }

    /** Draws white wherever the surfaces are, holes excepted: for depth, shadows and masks. */
    public void cover(List<Batch> batches, boolean cullBackFaces, boolean draft) {
        draw(batches, Painter::coverageOf, cullBackFaces, draft);
    }

    private static Variant coverageOf(Batch batch) {
        Set<Feature> features = EnumSet.copyOf(batch.material().cutsOut() ? CUTTING : PLACING);
        features.retainAll(batch.features());
        return new Variant(
                COVERAGE,
                features,
                batch.material().cutsOut() ? batch.material().composition() : null);
    }

    private void draw(List<Batch> batches, Function<Batch, Variant> variantOf, boolean cullBackFaces, boolean draft) {
        Map<Variant, List<Batch>> byVariant =
                batches.stream().collect(Collectors.groupingBy(variantOf, LinkedHashMap::new, Collectors.toList()));
        byVariant.forEach((variant, alike) -> {
            programOf(variant).use();
            boolean textured =
                    !variant.pass().equals(COVERAGE) || variant.features().contains(Feature.CUTOUT);
            List<TextureBinding> bound = List.of();
            for (Batch batch : alike) {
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
        });
        glDisable(GL_CULL_FACE);
    }

    private Program programOf(Variant variant) {
        Composition composition = variant.composition();
        return composition != null
                ? evaluators.program(composition, macrosOf(variant))
                : surfacePrograms.computeIfAbsent(variant, this::compile);
    }

    private Program compile(Variant variant) {
        counters.programs.increment();
        return new Program("surface.vert", "surface.frag", macrosOf(variant));
    }

    private static List<String> macrosOf(Variant variant) {
        List<String> defines = new ArrayList<>(variant.pass());
        variant.features().forEach(feature -> defines.add(feature.name()));
        return defines;
    }

    /** Starts to use a program that draws no surface. As a rule its vertex shader makes a quad of its own. */
    Program useQuad(String vertexFile, String fragmentFile) {
        Program program = screenPrograms.computeIfAbsent(
                vertexFile + " " + fragmentFile, files -> new Program(vertexFile, fragmentFile, List.of()));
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
