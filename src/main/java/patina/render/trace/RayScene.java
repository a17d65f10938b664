package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32I;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.render.Tracing;
import patina.render.gl.Table;
import patina.render.gl.Target;
import patina.render.gl.Unit;
import patina.render.stage.PlacedLight;
import patina.render.stage.StagedBodies;
import patina.render.variant.ScreenProgram;

/** All that the path program reads of a scene, and the steps that bring it up to date. */
final class RayScene implements AutoCloseable {
    /** Past this many materials that may glow, the rest are found by bounces alone. */
    private static final int MAX_SURVEYED = 1024;

    final GeometryBuffer geometry;
    private final TraceKit kit;
    private final RayMaterials materials;
    private final Atlas atlas;
    private final RayLights lights;
    private final Table emitters;
    private @Nullable PathProgram program;
    /** By handle. */
    private float[] glow = new float[0];

    private float[] sky = new float[0];
    private int emitterCount;
    private boolean aimsAtSky;

    RayScene(TraceKit kit) {
        this.kit = kit;
        geometry = new GeometryBuffer(kit);
        materials = new RayMaterials(kit.counters());
        atlas = new Atlas(kit);
        lights = new RayLights(kit.counters());
        emitters = new Table(GL_RGBA32I, Unit.EMITTERS, kit.counters());
    }

    void setLights(List<PlacedLight> placed) {
        lights.set(placed);
    }

    void assignMaterials(StagedBodies bodies) {
        materials.assign(bodies);
        atlas.plan(materials.textures());
    }

    /** Gives whether all are copied. */
    boolean copySomeImages() throws Untraceable {
        return atlas.copySome();
    }

    void chooseProgram(Tracing.Route route) throws Untraceable {
        program = kit.programFor(materials.evaluators(), route);
    }

    /** False before one is chosen, and once other views have pushed it out. */
    boolean hasProgram() {
        return program != null && kit.holds(program);
    }

    boolean usesCompute() {
        return program != null && program.compute();
    }

    boolean isAnimated() {
        return materials.anyIsAnimated();
    }

    /** Only an evaluator knows whether it glows, so the path program is made to look at each material. */
    void surveyMaterials() throws Untraceable {
        Emitters triangles = new Emitters(geometry.layout(), materials.handles());
        glow = new float[materials.handleCount()];
        long[] counts = triangles.triangleCounts(glow.length);
        List<Integer> surveyed = materials.mayGlow().stream()
                .filter(handle -> counts[handle] > 0)
                .limit(MAX_SURVEYED)
                .toList();
        if (surveyed.isEmpty()) {
            return;
        }
        write(new Emitters.Chances(triangles.toSurvey(surveyed, glow.length), false, glow));
        try (Film film = new Film(Emitters.SURVEYED, surveyed.size(), kit)) {
            film.expose(use(), new Film.Tile(0, 0, film.width, film.height), 0, 1, Film.Subject.SURVEY);
            float[] light = film.readLight();
            for (int pixel = 0; pixel < light.length / 4; pixel++) {
                float mean = (light[4 * pixel] + light[4 * pixel + 1] + light[4 * pixel + 2]) / 3;
                glow[surveyed.get(pixel / film.width)] += mean / film.width;
            }
        }
    }

    /** Measures the sky that is bound. The procedural one is even enough for bounces to find its light. */
    void surveySky(boolean isImage) {
        sky = new float[isImage ? Emitters.SKY_COLUMNS * Emitters.SKY_ROWS : 0];
        if (isImage) {
            try (Target patches = new Target(Emitters.SKY_COLUMNS, Emitters.SKY_ROWS, GL_RGBA32F, kit.counters())) {
                patches.bind();
                kit.painter()
                        .useQuad(ScreenProgram.TRACE_SKY)
                        .set("u_patches", patches.width(), patches.height(), 0, 0);
                kit.painter().drawQuad();
                glReadPixels(0, 0, patches.width(), patches.height(), GL_RED, GL_FLOAT, sky);
            }
        }
    }

    /** After both surveys. */
    void listEmitters() {
        write(new Emitters(geometry.layout(), materials.handles()).chances(glow, materials.twoSided(), sky));
    }

    private void write(Emitters.Chances chances) {
        materials.write(Objects.requireNonNull(program), atlas, chances.densities());
        Texels.fill(emitters, chances.entries().toArray());
        emitterCount = chances.entries().count();
        aimsAtSky = chances.hasSky();
    }

    /** Binds everything but the material rows, the camera and the sky. */
    PathProgram use() {
        PathProgram paths = Objects.requireNonNull(program);
        paths.program().use();
        paths.program().setInts("u_root", geometry.layout().root(), 0, 0, 0);
        paths.program()
                .setInts("u_emitter_counts", emitterCount, aimsAtSky ? Emitters.SKY_COLUMNS : 0, Emitters.SKY_ROWS, 0);
        kit.bindLobeIntegral();
        geometry.bind();
        materials.bind();
        atlas.bind();
        lights.bind();
        emitters.bind();
        return paths;
    }

    List<String> notes() {
        return atlas.note().stream().toList();
    }

    @Override
    public void close() {
        geometry.close();
        materials.close();
        atlas.close();
        lights.close();
        emitters.close();
    }
}
