package patina.bench;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.system.NanoTimer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import jme3tools.optimize.GeometryBatchFactory;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.render.context.GlContext;
import patina.render.gl.Driver;
import patina.scene.Light;
import patina.scene.Scene;

/** jMonkeyEngine with the boxes merged, on the driver that Patina chooses. Confined to the thread that makes it. */
final class Peer implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger("com.jme3");

    private final GlContext context = GlContext.open();
    private final AssetManager assets;
    private final GLRenderer renderer;
    private final RenderManager manager;
    private final Camera camera;
    private final FrameBuffer drawn;
    private final FrameBuffer resolved;
    private final IntBuffer pixels;
    private final Node root = new Node();

    Peer(int width, int height) throws FindingException {
        LOG.setLevel(Level.SEVERE);
        GL.createCapabilities();
        assets = new DesktopAssetManager(true);
        renderer = new GLRenderer(new LwjglGL(), new LwjglGLExt(), new LwjglGLFboGL3());
        renderer.initialize();
        renderer.setMainFrameBufferSrgb(true);
        manager = new RenderManager(renderer);
        manager.setTimer(new NanoTimer());
        manager.setPreferredLightMode(TechniqueDef.LightMode.SinglePassAndImageBased);
        manager.setSinglePassLightBatchSize(1);
        drawn = target(width, height, Driver.current().samples());
        drawn.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));
        resolved = target(width, height, 1);
        pixels = BufferUtils.createIntBuffer(width * height);
        camera = new Camera(width, height);
        camera.setFrustumPerspective((float) Scenes.BOX_VIEW.fovYDegrees(), (float) width / height, 10, 1000);
        ViewPort view = manager.createMainView("boxes", camera);
        view.setClearFlags(true, true, false);
        view.setBackgroundColor(new ColorRGBA(0.022f, 0.022f, 0.022f, 1));
        view.setOutputFrameBuffer(drawn);
        view.attachScene(root);
    }

    private static FrameBuffer target(int width, int height, int samples) {
        FrameBuffer target = new FrameBuffer(width, height, samples);
        target.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        target.setSrgb(true);
        return target;
    }

    /** Builds the boxes as objects, merges them by material, and gives the milliseconds that both took. */
    double buildAndMerge(int boxes) {
        long start = System.nanoTime();
        List<Material> materials = IntStream.range(0, Scenes.BOX_MATERIALS)
                .mapToObj(this::material)
                .toList();
        float half = (float) Scenes.BOX_SIDE / 2;
        Box mesh = new Box(half, half, half);
        for (int i = 0; i < boxes; i++) {
            Geometry box = new Geometry("Box " + i, mesh);
            box.setMaterial(materials.get(i % materials.size()));
            box.setLocalTranslation(vector(Scenes.boxCentre(i, boxes)));
            root.attachChild(box);
        }
        GeometryBatchFactory.optimize(root);
        return Timings.since(start);
    }

    private Material material(int index) {
        Map<String, ParamValue> values = Projects.boxMaterial(index).params();
        ParamValue color = values.get(Standard.BASE_COLOR);
        Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
        material.setColor(
                "BaseColor", new ColorRGBA((float) color.get(0), (float) color.get(1), (float) color.get(2), 1));
        material.setFloat("Metallic", (float) values.get(Standard.METALLIC).get(0));
        material.setFloat("Roughness", (float) values.get(Standard.ROUGHNESS).get(0));
        return material;
    }

    /** Gives it the scene's directional lights. It counts a white surface facing a light of 1 as 1, and Patina as 1/π. */
    void lightAs(Scene scene) {
        scene.forEach(actor -> actor.componentsOf(Light.class).forEach(light -> {
            Vec3 direction =
                    Vec3.Z.times(-1).transformedAsDirection(actor.transform().matrix());
            root.addLight(new DirectionalLight(
                    vector(direction), ColorRGBA.White.mult((float) (light.intensity() / Math.PI))));
        }));
    }

    /** Draws, resolves the samples and reads the pixels back. */
    void draw(Viewpoint from) {
        camera.setLocation(vector(from.position()));
        camera.lookAtDirection(vector(from.forward()), Vector3f.UNIT_Y);
        root.updateLogicalState(0);
        root.updateGeometricState();
        manager.renderViewPort(manager.getMainViews().get(0), 0);
        renderer.copyFrameBuffer(drawn, resolved, true, false);
        renderer.setFrameBuffer(resolved);
        glReadPixels(0, 0, camera.getWidth(), camera.getHeight(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    }

    /** The last frame. */
    Pixels picture() {
        int width = camera.getWidth();
        int[] argb = new int[pixels.capacity()];
        for (int row = 0; row < camera.getHeight(); row++) {
            pixels.get((camera.getHeight() - 1 - row) * width, argb, row * width, width);
        }
        return new Pixels(width, camera.getHeight(), argb);
    }

    private static Vector3f vector(Vec3 value) {
        return new Vector3f((float) value.x(), (float) value.y(), (float) value.z());
    }

    @Override
    public void close() {
        renderer.cleanup();
        GL.setCapabilities(null);
        context.close();
    }
}
