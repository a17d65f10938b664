package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import patina.edit.History;
import patina.geometry.Vec3;
import patina.render.RenderService;
import patina.scene.Actor;
import patina.scene.ModelRenderer;
import patina.scene.Scene;
import patina.ui.session.FileDialogs;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.viewport.Viewport;

/** Drives a real editor window with pointer and key events, and reads back what it shows. */
final class EditorRobot implements FileDialogs {
    private static final long PATIENCE_SECONDS = 45;

    private final FxRobot robot = new FxRobot();
    private final Deque<Path> chosenFiles = new ArrayDeque<>();
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Stage stage;
    private EditorWindow window;

    /** Starts an editor as the launcher would; {@code project} is null for the last one. */
    static EditorRobot start(Path project, Path settings, RenderService renderer) throws Exception {
        FxToolkit.registerPrimaryStage();
        EditorRobot editor = new EditorRobot();
        run(() -> {
            Platform.setImplicitExit(false);
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> editor.uncaught.add(failure));
            editor.stage = new Stage();
            editor.window = new EditorWindow(editor.stage, renderer, editor, settings);
            editor.stage.setWidth(1366);
            editor.stage.setHeight(768);
            editor.stage.show();
            editor.window.openAtStart(project, null);
        });
        return editor.settle();
    }

    void close() {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        run(stage::hide);
        assertThat(uncaught).as("exceptions on the JavaFX thread").isEmpty();
    }

    static <T> T get(Callable<T> query) {
        FutureTask<T> task = new FutureTask<>(query);
        Platform.runLater(task);
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException failed) {
            throw new AssertionError(failed);
        }
    }

    static void run(Runnable action) {
        get(Executors.callable(action));
    }

    void waitUntil(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!get(condition)) {
            assertThat(System.nanoTime()).as("waiting until " + what).isLessThan(deadline);
            WaitForAsyncUtils.sleep(5, TimeUnit.MILLISECONDS);
        }
    }

    /** Waits until loading, drawing and layout are done. */
    EditorRobot settle() {
        waitUntil("the editor is idle", () -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            return window.isIdle();
        });
        return this;
    }

    Stage stage() {
        return stage;
    }

    Session session() {
        return get(() -> window.view().orElseThrow().session());
    }

    Viewport viewport() {
        return get(() -> window.view().orElseThrow().viewport());
    }

    FxRobot robot() {
        return robot;
    }

    /** The answer to the next file or folder chooser. */
    EditorRobot willChoose(Path... files) {
        chosenFiles.addAll(List.of(files));
        return this;
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return Optional.ofNullable(chosenFiles.poll());
    }

    @Override
    public Optional<Path> chooseFileToExport(Path suggestion) {
        return Optional.ofNullable(chosenFiles.poll());
    }

    @Override
    public List<Path> chooseFilesToImport() {
        List<Path> files = List.copyOf(chosenFiles);
        chosenFiles.clear();
        return files;
    }

    private static Stream<Node> visible(Node node) {
        Stream<Node> below = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(EditorRobot::visible)
                : Stream.empty();
        return node.isVisible() ? Stream.concat(Stream.of(node), below) : Stream.empty();
    }

    private static Stream<Node> onScreen() {
        return Window.getWindows().stream()
                .flatMap(window -> visible(window.getScene().getRoot()));
    }

    boolean shows(String id) {
        return get(() -> onScreen().anyMatch(node -> id.equals(node.getId())));
    }

    Node node(String id) {
        return get(() -> onScreen()
                .filter(node -> id.equals(node.getId()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing on screen has the id " + id)));
    }

    private static Stream<Labeled> labels(Node within) {
        return visible(within)
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .filter(label -> label.getText() != null && !label.getText().isEmpty());
    }

    /** The text of every label in the node, from the top down and then from the left. */
    List<String> texts(String id) {
        Node within = node(id);
        Function<Node, Point2D> place = label -> label.localToScene(0, 0);
        return get(() -> labels(within)
                .sorted(Comparator.comparing(
                        place, Comparator.comparing(Point2D::getY).thenComparing(Point2D::getX)))
                .map(Labeled::getText)
                .toList());
    }

    String text(String id) {
        Node node = node(id);
        return get(() -> node instanceof TextInputControl field ? field.getText() : ((Labeled) node).getText());
    }

    Node label(String id, String text) {
        Node within = node(id);
        return get(() -> labels(within)
                .filter(label -> label.getText().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(id + " does not show " + text)));
    }

    Point2D centreOf(Node node) {
        return get(() -> node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY()));
    }

    Point2D onScreen(Vec3 world) {
        Viewport viewport = viewport();
        return get(() -> {
            Vec3 seen = viewport.viewpoint().get().project(world, viewport.getWidth(), viewport.getHeight());
            return viewport.localToScreen(seen.x(), seen.y());
        });
    }

    /** In one short step and one long one, as a quick hand does. */
    EditorRobot moveTo(Point2D point) {
        var pointer = robot.robotContext().getBaseRobot();
        pointer.moveMouse(point.add(1, 0));
        pointer.moveMouse(point);
        return afterInput();
    }

    EditorRobot moveTo(Vec3 world) {
        return moveTo(onScreen(world));
    }

    private EditorRobot afterInput() {
        WaitForAsyncUtils.waitForFxEvents(2);
        // A playing clip keeps the viewport busy for as long as it plays.
        boolean playing = get(() -> window.view()
                .map(view -> !view.session().playback().get().playing().isEmpty())
                .orElse(false));
        return playing || !get(stage::isShowing) ? this : settle();
    }

    EditorRobot press(MouseButton button) {
        robot.press(button);
        return afterInput();
    }

    EditorRobot release(MouseButton button) {
        robot.release(button);
        return afterInput();
    }

    EditorRobot click(Node node) {
        moveTo(centreOf(node));
        robot.clickOn(MouseButton.PRIMARY);
        return afterInput();
    }

    EditorRobot doubleClick(Node node) {
        moveTo(centreOf(node));
        // On a busy machine the first click can take so long that the second counts as a single one.
        AtomicBoolean doubled = new AtomicBoolean();
        EventHandler<MouseEvent> counter = press -> doubled.compareAndSet(false, press.getClickCount() == 2);
        run(() -> stage.addEventFilter(MouseEvent.MOUSE_PRESSED, counter));
        for (int tries = 0; tries < 5 && !doubled.get(); tries++) {
            robot.doubleClickOn(MouseButton.PRIMARY);
            afterInput();
        }
        run(() -> stage.removeEventFilter(MouseEvent.MOUSE_PRESSED, counter));
        return this;
    }

    EditorRobot click(String id) {
        return click(reveal(id));
    }

    /** Scrolls a control into the middle of the scroll pane that it is in, if it is out of sight. */
    Node reveal(String id) {
        Node node = node(id);
        run(() -> Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst()
                .ifPresent(scroll -> {
                    Bounds bounds = node.localToScene(node.getLayoutBounds());
                    double visible = scroll.getViewportBounds().getHeight();
                    if (!scroll.localToScene(scroll.getLayoutBounds()).contains(bounds)) {
                        double middle = scroll.getContent().sceneToLocal(bounds).getCenterY();
                        scroll.setVvalue(Math.max(
                                0,
                                Math.min(
                                        (middle - visible / 2)
                                                / (scroll.getContent()
                                                                .getLayoutBounds()
                                                                .getHeight()
                                                        - visible),
                                        1)));
                    }
                }));
        afterInput();
        return node;
    }

    /** Picks an entry of a choice box or a menu button by its text. */
    EditorRobot choose(String id, String entry) {
        click(id);
        return click(get(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .flatMap(popup -> labels(popup.getScene().getRoot()))
                .filter(label -> label.getText().equals(entry))
                .findFirst()
                .orElseThrow(() -> new AssertionError(id + " does not offer " + entry))));
    }

    /** Opens a material in the material editor. */
    EditorRobot edit(String material) {
        return doubleClick(label("library-grid", material));
    }

    EditorRobot click(Vec3 world) {
        moveTo(world);
        robot.clickOn(MouseButton.PRIMARY);
        return afterInput();
    }

    EditorRobot holding(KeyCode key, Runnable gesture) {
        robot.press(key);
        gesture.run();
        robot.release(key);
        return afterInput();
    }

    EditorRobot keys(KeyCode... combination) {
        robot.push(combination);
        return afterInput();
    }

    EditorRobot shortcut(KeyCode key) {
        return keys(KeyCode.SHORTCUT, key);
    }

    /** Replaces the text of a field by typing. */
    EditorRobot type(String id, String text) {
        click(id).shortcut(KeyCode.A).keys(KeyCode.BACK_SPACE);
        robot.targetWindow(stage).write(text, 0);
        return afterInput();
    }

    EditorRobot menu(String menu, String item) {
        return click("menu-" + menu).click("menu-" + item);
    }

    /** Picks an asset up in the dock, and holds it there. */
    EditorRobot grab(String panel, String asset) {
        Point2D tile = centreOf(label(panel, asset));
        return moveTo(tile).press(MouseButton.PRIMARY).moveTo(tile.add(10, -12));
    }

    EditorRobot grabMaterial(String name) {
        return grab("library-grid", name);
    }

    EditorRobot grabFromBrowser(String folder, String name) {
        click("tab-browser").click(label("browser-folders", folder));
        return grab("browser-grid", name);
    }

    EditorRobot drop() {
        return release(MouseButton.PRIMARY);
    }

    /** What the card at the pointer says: "valid", "blocked" or "neutral", its icon, its title and its detail. */
    record Card(String state, String icon, String title, String detail) {}

    Card card() {
        Node card = node("pointer-card");
        FontIcon icon = (FontIcon) node("pointer-card-icon");
        String state = get(() -> card.getPseudoClassStates().stream()
                .map(PseudoClass::getPseudoClassName)
                .filter(Set.of("valid", "blocked")::contains)
                .findFirst()
                .orElse("neutral"));
        return new Card(state, get(icon::getIconLiteral), text("pointer-card-title"), text("pointer-card-detail"));
    }

    Image snapshot(Node node) {
        return get(() -> node.snapshot(null, null));
    }

    /** The viewport's pixel where a point of the level is. */
    Color pixel(Vec3 world) {
        Viewport viewport = viewport();
        Point2D screen = onScreen(world);
        Point2D local = get(() -> viewport.screenToLocal(screen));
        return snapshot(viewport).getPixelReader().getColor((int) local.getX(), (int) local.getY());
    }

    int[] picture() {
        Image image = snapshot(viewport());
        int width = (int) image.getWidth();
        int[] argb = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), argb, 0, width);
        return argb;
    }

    /** Allows each channel to be one step off. */
    EditorRobot expect(Vec3 world, Color expected) {
        Color seen = pixel(world);
        double off = Math.max(
                Math.abs(seen.getRed() - expected.getRed()),
                Math.max(
                        Math.abs(seen.getGreen() - expected.getGreen()),
                        Math.abs(seen.getBlue() - expected.getBlue())));
        assertThat(off * 255)
                .as("the pixel at %s is %s, and should be %s", world, seen, expected)
                .isLessThan(1.5);
        return this;
    }

    LevelState state() {
        Session session = session();
        return get(() -> session.state().get());
    }

    /** The names of the steps that are applied. */
    List<String> steps() {
        History<Scene> history = state().history();
        return history.steps().subList(0, history.done()).stream()
                .map(History.Step::name)
                .toList();
    }

    List<String> selected() {
        return state().selectedActors().stream().map(Actor::name).toList();
    }

    Actor actor(String name) {
        return state().scene().actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The control id of the inspector's row for a slot of the selected actor. */
    String slotRow(String slotName) {
        LevelState state = state();
        ModelRenderer renderer =
                (ModelRenderer) state.leadActor().orElseThrow().components().get(0);
        return "surface-0-"
                + state.catalog().model(renderer.model()).orElseThrow().draws().stream()
                        .filter(draw -> draw.name().equals(slotName))
                        .findFirst()
                        .orElseThrow()
                        .slotId();
    }

    /** By the title bar and the top bar, which must agree. */
    boolean isMarkedDirty() {
        boolean marked = get(stage::getTitle).contains("*");
        assertThat(text("level-name").contains("unsaved")).isEqualTo(marked);
        return marked;
    }
}
