package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.kordamp.ikonli.javafx.FontIcon;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.kit.Backstage;
import patina.kit.Editor;
import patina.kit.Target;
import patina.render.RenderService;
import patina.render.ViewMode;
import patina.scene.Actor;
import patina.scene.ModelRenderer;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.viewport.Viewport;

/** The kit's {@link Editor} in the terms of our own tests: ids, nodes and points, with a way into the session. */
final class EditorRobot {
    private final Editor kit;

    EditorRobot(Editor kit) {
        this.kit = kit;
    }

    /** Starts an editor as the launcher would; {@code project} is null for the last one. */
    static EditorRobot start(Path project, Path settings, RenderService renderer) {
        return new EditorRobot(Backstage.open(project, settings, renderer, view -> {}));
    }

    /** For {@link Backstage#open}: the base-colour view with no grid, in which a pixel can be worked out by hand. */
    static void plainView(ProjectView view) {
        view.viewport().mode().set(ViewMode.BASE_COLOR);
        view.viewport().grid().set(false);
    }

    Editor kit() {
        return kit;
    }

    void close() {
        Backstage.close(kit);
    }

    static <T> T get(Callable<T> query) {
        return Backstage.get(query);
    }

    static void run(Runnable action) {
        get(Executors.callable(action));
    }

    /** The condition runs on the JavaFX thread. The editor may still be busy afterwards. */
    void waitUntil(String what, Callable<Boolean> condition) {
        kit.withoutWaiting(() -> kit.waitUntil(what, () -> get(condition)));
    }

    EditorRobot settle() {
        return after(kit.waitUntilIdle());
    }

    /** Lets our tests chain on from a gesture of the kit. */
    private EditorRobot after(Object gesture) {
        return this;
    }

    Stage stage() {
        return Backstage.stage(kit);
    }

    Session session() {
        return Backstage.view(kit).session();
    }

    Viewport viewport() {
        return Backstage.view(kit).viewport();
    }

    Viewpoint viewpoint() {
        Viewport viewport = viewport();
        return get(() -> viewport.viewpoint().get());
    }

    /** The picture on a material's tile in the library. */
    Image thumbnail(String material) {
        Node label = label("library-grid", material);
        return get(() -> ((ImageView) label.getParent().lookup("ImageView")).getImage());
    }

    EditorRobot willChoose(Path... files) {
        return after(kit.willChoose(files));
    }

    boolean shows(String id) {
        return kit.shows(id);
    }

    Node node(String id) {
        return Backstage.node(id);
    }

    List<String> texts(String id) {
        return kit.panel(id).texts();
    }

    String text(String id) {
        return kit.text(id);
    }

    Node label(String id, String text) {
        return Backstage.label(id, text);
    }

    Point2D centreOf(Node node) {
        return Backstage.centreOf(node);
    }

    private static Target at(Vec3 world) {
        return Target.point(world.x(), world.y(), world.z());
    }

    Point2D onScreen(Vec3 world) {
        return kit.locate(at(world));
    }

    EditorRobot moveTo(Point2D point) {
        return after(kit.hover(Target.screen(point)));
    }

    EditorRobot moveTo(Vec3 world) {
        return after(kit.hover(at(world)));
    }

    EditorRobot press(MouseButton button) {
        return after(kit.press(button));
    }

    EditorRobot release(MouseButton button) {
        return after(kit.release(button));
    }

    EditorRobot click(Node node) {
        return after(kit.click(Backstage.target(node)));
    }

    EditorRobot click(String id) {
        return after(kit.click(Target.control(id)));
    }

    EditorRobot click(Vec3 world) {
        return after(kit.click(at(world)));
    }

    EditorRobot doubleClick(Node node) {
        return after(kit.doubleClick(Backstage.target(node)));
    }

    /** Scrolls a control into sight. */
    Node reveal(String id) {
        kit.locate(Target.control(id));
        return settle().node(id);
    }

    /** Picks an entry of a choice box or a menu button by its text. */
    EditorRobot choose(String id, String entry) {
        return after(kit.click(Target.control(id)).choose(entry));
    }

    /** Opens a material in the material editor. */
    EditorRobot edit(String material) {
        return after(kit.library().open(material));
    }

    EditorRobot holding(KeyCode key, Runnable gesture) {
        return after(kit.holding(key, gesture));
    }

    EditorRobot keys(KeyCode... combination) {
        return after(kit.keys(combination));
    }

    EditorRobot shortcut(KeyCode key) {
        return keys(KeyCode.SHORTCUT, key);
    }

    /** Replaces the text of a field by typing, and leaves it uncommitted. */
    EditorRobot type(String id, String text) {
        Backstage.replaceText(kit, id, text);
        return this;
    }

    /** By the ids of the menu and of the action. */
    EditorRobot menu(String menu, String item) {
        return click("menu-" + menu).click("menu-" + item);
    }

    /** Picks an asset up in the dock, and holds it there. */
    EditorRobot grab(String panel, String asset) {
        Point2D tile = kit.locate(Target.label(panel, asset));
        return after(kit.drag(Target.screen(tile)).over(Target.screen(tile.add(10, -12))));
    }

    EditorRobot grabMaterial(String name) {
        return after(kit.library().drag(name));
    }

    EditorRobot grabFromBrowser(String folder, String name) {
        click("tab-browser").click(label("browser-folders", folder));
        return after(kit.browser().drag(name));
    }

    EditorRobot drop() {
        return release(MouseButton.PRIMARY);
    }

    /** The kit's card, with its icon. */
    record Card(String state, String icon, String title, String detail) {}

    Card card() {
        var card = kit.card().orElseThrow();
        FontIcon icon = (FontIcon) node("pointer-card-icon");
        return new Card(card.state(), get(icon::getIconLiteral), card.title(), card.detail());
    }

    Image snapshot(Node node) {
        return Backstage.snapshot(node);
    }

    /** The viewport's pixel where a point of the level is. */
    Color pixel(Vec3 world) {
        return kit.pixel(at(world));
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
        return kit.history();
    }

    List<String> selected() {
        return kit.selection();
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
        boolean marked = kit.isDirty();
        assertThat(text("level-name").contains("unsaved")).isEqualTo(marked);
        return marked;
    }
}
