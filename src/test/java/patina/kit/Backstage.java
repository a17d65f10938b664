package patina.kit;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.junit.jupiter.api.extension.Extension;
import patina.render.RenderService;
import patina.ui.ProjectView;

/** What Patina's own tests need of the kit beyond its public API. It is no part of the kit's jar. */
public final class Backstage {
    private Backstage() {}

    public static RenderService renderer() {
        return KitRenderer.SERVICE;
    }

    /** {@code prepare} runs before the project's first frame. */
    public static EditorExtension copyOf(Path project, Consumer<ProjectView> prepare) {
        return new EditorExtension(project, prepare);
    }

    /** For a test that starts its editor itself. */
    public static Extension screenshotOnFailure() {
        return new FailureScreenshot();
    }

    /** {@code project} is null for the last one. */
    public static Editor open(Path project, Path settings, RenderService renderer, Consumer<ProjectView> prepare) {
        return new Editor(new OpenWindow.Launch(project, settings, renderer, prepare));
    }

    public static void close(Editor editor) {
        editor.window().close();
    }

    public static <T> T get(Callable<T> query) {
        return Fx.get(query);
    }

    public static Stage stage(Editor editor) {
        return editor.window().stage;
    }

    public static ProjectView view(Editor editor) {
        return Fx.get(editor.window()::view);
    }

    public static Node node(String id) {
        return Fx.get(() -> Nodes.require(id));
    }

    public static Node label(String id, String text) {
        return Fx.get(() -> Nodes.requireLabel(id, text));
    }

    public static Point2D centreOf(Node node) {
        return Fx.get(() -> Nodes.centreOf(node));
    }

    public static Target target(Node node) {
        return Target.node(node.toString(), () -> node);
    }

    public static Image snapshot(Node node) {
        return Fx.get(() -> Screenshots.painted(node, () -> node.snapshot(null, null)));
    }

    public static void replaceText(Editor editor, String id, String text) {
        editor.replaceText(Target.control(id), text);
    }
}
