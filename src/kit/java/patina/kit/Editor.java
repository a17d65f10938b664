package patina.kit;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import patina.edit.History;
import patina.finding.Position;
import patina.scene.Actor;

/**
 * Drives the open editor with real pointer and key events, and reads what it shows. Each gesture returns when the editor
 * is idle: files are read and written, problems are checked, and every picture is final. What cannot be done throws an
 * {@link AssertionError} that says why, as does an exception in the editor. Call it from the test's thread.
 */
public final class Editor {
    private final OpenWindow.Launch launch;
    private OpenWindow window;

    Editor(OpenWindow.Launch launch) {
        this.launch = launch;
        window = OpenWindow.open(launch);
    }

    OpenWindow window() {
        return window;
    }

    /** The folder of the temporary project that the test began with. */
    public Path project() {
        return Objects.requireNonNull(launch.project());
    }

    /** The Material Library. */
    public Assets library() {
        return new Assets(this, "library");
    }

    /** The Asset Browser. */
    public Assets browser() {
        return new Assets(this, "browser");
    }

    /** The inspector of the selected actors or faces, which is brought to the front. */
    public Panel inspector() {
        return sidePanel("tab-inspector");
    }

    /** The material editor, which is brought to the front. {@link Assets#open} opens a material in it. */
    public Panel materialEditor() {
        return sidePanel("tab-material");
    }

    private Panel sidePanel(String tab) {
        if (!Fx.get(() -> Nodes.hasState(Nodes.require(tab), "selected"))) {
            click(Target.control(tab));
        }
        return panel("side-panel");
    }

    /** Any part of the window, by its id. That of an open prompt is "sheets". */
    public Panel panel(String id) {
        return new Panel(this, id);
    }

    /** Clicks the actor's row in the outliner, and searches for it if the row is not in sight. */
    public Editor select(String actor) {
        if (Fx.get(() -> Nodes.findLabel(Nodes.require("outliner-list"), actor).isEmpty())) {
            replaceText(Target.control("outliner-search"), actor);
        }
        return click(Target.label("outliner-list", actor));
    }

    /** Moves the pointer there, with any button that is down. */
    public Editor hover(Target target) {
        return at(target, () -> {});
    }

    /** One click, which never joins an earlier one to make a double click. */
    public Editor click(Target target) {
        return at(target, () -> window.hands.click(MouseButton.PRIMARY));
    }

    /** One double click, however slow the machine is. */
    public Editor doubleClick(Target target) {
        return at(target, window.hands::doubleClick);
    }

    /** Opens a context menu, for {@link #choose}. */
    public Editor rightClick(Target target) {
        return at(target, window.hands::rightClick);
    }

    /** Presses the primary button there. */
    public Drag drag(Target from) {
        at(from, () -> window.hands.press(MouseButton.PRIMARY));
        return new Drag(this);
    }

    /** Turns the wheel there: away from you for a positive number. */
    public Editor scroll(Target target, int notches) {
        return at(target, () -> window.hands.scroll(notches));
    }

    private Editor at(Target target, Runnable gesture) {
        return act(() -> {
            window.hands.moveTo(locate(target));
            gesture.run();
        });
    }

    private Editor act(Runnable gesture) {
        window.act(gesture);
        return this;
    }

    /** Presses a button where the pointer is, and keeps it down. */
    public Editor press(MouseButton button) {
        return act(() -> window.hands.press(button));
    }

    /** Lets go of a button. */
    public Editor release(MouseButton button) {
        return act(() -> window.hands.release(button));
    }

    /** Presses the keys together. {@link KeyCode#SHORTCUT} is Ctrl, or Cmd on macOS. */
    public Editor keys(KeyCode... combination) {
        return act(() -> window.hands.push(combination));
    }

    /** Keeps a key down during the gestures. */
    public Editor holding(KeyCode key, Runnable gestures) {
        return act(() -> {
            window.hands.press(key);
            try {
                gestures.run();
            } finally {
                window.hands.release(key);
            }
        });
    }

    /** Types into whatever has the focus. A line break is Enter. */
    public Editor type(String text) {
        return act(() -> window.hands.type(text));
    }

    Editor replaceText(Target field, String text) {
        return click(field).act(() -> {
            window.hands.push(KeyCode.SHORTCUT, KeyCode.A);
            if (text.isEmpty()) {
                window.hands.push(KeyCode.BACK_SPACE);
            }
            window.hands.type(text);
        });
    }

    /** Opens a menu of the menu bar, and {@linkplain #choose chooses} from it: {@code menu("File", "Save")}. */
    public Editor menu(String title, String... entries) {
        return click(Target.label("menus", title)).choose(entries);
    }

    /** Clicks an entry of the open menu or list, and then those of its submenus. Closing dots may be left out. */
    public Editor choose(String... entries) {
        for (String entry : entries) {
            click(Target.node(entry, () -> Nodes.requireEntry(entry)));
        }
        return this;
    }

    /** Runs the command with that title from the command palette, or opens the level or material with that name. */
    public Editor command(String title) {
        return keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P)
                .replaceText(Target.control("palette-search"), title)
                .click(Target.node(title, () -> Prompts.command(title)));
    }

    /** Clicks the button of the open prompt that has this text. */
    public Editor answer(String button) {
        return click(Target.node(button, () -> Prompts.button(button)));
    }

    /** Gives the next file or folder chooser its answer. One that has none, or an empty one, is cancelled. */
    public Editor willChoose(Path... files) {
        window.choosers.willAnswer(files);
        return this;
    }

    /** Lets time pass for the clips that are playing. It passes in no other way. */
    public Editor advanceClock(Duration time) {
        return act(() -> Fx.run(() -> window.view().clock().advance(time.toNanos() / 1e9)));
    }

    /** Sets the size of the window, in pixels. With no display, the screen is 1920 by 1080. */
    public Editor resize(int width, int height) {
        return act(() -> {
            Fx.run(() -> {
                window.stage.setWidth(width);
                window.stage.setHeight(height);
            });
            window.waitUntil(
                    "the window is " + width + " by " + height,
                    () -> Fx.get(() -> window.stage.getScene().getWidth() == width
                            && window.stage.getScene().getHeight() == height));
        });
    }

    /** Closes the editor, giving up what is unsaved, and starts it on the same project with the same preferences. */
    public Editor restart() {
        window.close();
        window = OpenWindow.open(launch);
        return this;
    }

    /** Waits for what starts outside the editor, such as the reload of a file that the test wrote, and then for idle. */
    public Editor waitUntil(String what, BooleanSupplier condition) {
        return act(() -> window.waitUntil(what, condition));
    }

    /** For input that did not come from this class, and after {@link #withoutWaiting}. */
    public Editor waitUntilIdle() {
        return act(() -> {});
    }

    /** Makes the gestures without waiting for background work or pictures, for example to cancel an import. */
    public Editor withoutWaiting(Runnable gestures) {
        window.withoutWaiting(gestures);
        return this;
    }

    /** Where the target is on the screen. */
    public Point2D locate(Target target) {
        return target.in(window);
    }

    /** The sRGB colour there. For a target in the level it is the viewport's own, even under the pointer card. */
    public Color pixel(Target target) {
        Point2D place = locate(target);
        return Fx.get(() -> Screenshots.pixel(
                target.isInLevel()
                        ? window.view().viewport()
                        : window.stage.getScene().getRoot(),
                place));
    }

    /** Saves a PNG of the window, with its open menus. */
    public Editor screenshot(Path png) {
        if (!Screenshots.save(png)) {
            throw new AssertionError("The window is closed.");
        }
        return this;
    }

    /** Whether a control or panel with that id is in the window, and not hidden. */
    public boolean shows(String id) {
        return Fx.get(() -> Nodes.find(id).isPresent());
    }

    /** The text of the label, button or field with that id. */
    public String text(String id) {
        return Fx.get(() -> Nodes.text(Nodes.require(id)));
    }

    /** Empty unless an asset is being dragged. */
    public Optional<Card> card() {
        return Fx.get(() -> Nodes.find("pointer-card")
                .map(card -> new Card(
                        Stream.of("valid", "blocked")
                                .filter(state -> Nodes.hasState(card, state))
                                .findFirst()
                                .orElse("neutral"),
                        text("pointer-card-title"),
                        text("pointer-card-detail"))));
    }

    /** Empty unless a prompt is open. */
    public Optional<Prompt> prompt() {
        return Fx.get(Prompts::read);
    }

    /** The steps of the open level or prefab that can be undone, oldest first, as the History panel names them. */
    public List<String> history() {
        History<?> history = Fx.get(() -> window.view().session().document().history());
        return history.steps().subList(0, history.done()).stream()
                .map(History.Step::name)
                .toList();
    }

    /** The names of the selected actors, in the order of their selection. */
    public List<String> selection() {
        return Fx.get(() -> window.view().session().state().get().selectedActors().stream()
                .map(Actor::name)
                .toList());
    }

    /** All that the Problems panel has, whatever its filter, errors first. */
    public List<Finding> findings() {
        return Fx.get(() -> window.view().findings()).stream()
                .map(found -> {
                    Optional<Position> at = Optional.ofNullable(found.place().position());
                    return new Finding(
                            found.severity().id(),
                            found.code().id(),
                            Objects.requireNonNullElse(found.place().file(), ""),
                            at.map(Position::line).orElse(0),
                            at.map(Position::column).orElse(0),
                            found.message());
                })
                .toList();
    }

    /** Whether the window's title marks unsaved work: in the level, a material or a shader. */
    public boolean isDirty() {
        return Fx.get(window.stage::getTitle).contains(" * – ");
    }
}
