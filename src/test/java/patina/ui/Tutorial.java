package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.kit.Target.control;
import static patina.kit.Target.face;
import static patina.kit.Target.point;
import static patina.kit.Target.slot;

import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import patina.Manual;
import patina.kit.Drag;
import patina.kit.Editor;
import patina.kit.Target;

/**
 * The steps of docs/tutorial.md in a new project, through the public kit alone. {@link TutorialTest} checks what each
 * leaves, and {@link ManualPictures} takes pictures between them.
 */
record Tutorial(Editor editor) {
    static final Target WALL = point(0, 2, -2.85);
    /** The middle of the doorway, in the plane of the wall's front. */
    static final Target DOORWAY = point(2.5, 0.4, -2.85);

    private static final Manual.Page PAGE = Manual.page(Path.of("docs/tutorial.md"));

    /** A name, a value or a label that the page tells the reader to use. */
    private static String told(String words) {
        assertThat(PAGE.text().replaceAll("\\s+", " ")).as("the tutorial").contains(words);
        return words;
    }

    private Editor menu(String title, String entry) {
        told(title + " > " + entry);
        return editor.menu(title, entry);
    }

    void lookAround() {
        Point2D middle = editor.locate(control("viewport"));
        editor.hover(Target.screen(middle))
                .press(MouseButton.SECONDARY)
                .hover(Target.screen(middle.add(30, 0)))
                .release(MouseButton.SECONDARY)
                .scroll(Target.screen(middle), -1);
    }

    void returnToTheCamera() {
        editor.select(told("Camera"));
        menu("View", "Look Through Camera").keys(KeyCode.ESCAPE);
    }

    Drag holdCopperOverTheWall() {
        return editor.library().drag(told("copper")).over(face("Wall", "front"));
    }

    void undo() {
        editor.keys(KeyCode.SHORTCUT, KeyCode.Z);
    }

    void makeAnInstance() {
        editor.click(editor.library().search(told("paint")).tile("paint"));
        menu("Assets", "Create Instance").type(told("paint_red") + "\n");
        editor.library().drag("paint_red").over(face("Wall", "front")).drop();
        editor.click(control("param-base_color-hex")).type(told("#B5482F") + "\n");
        editor.materialEditor().click(told("Save"));
    }

    void cutADoorway() {
        editor.keys(KeyCode.DIGIT2)
                .keys(KeyCode.B)
                .click(control("brush-height"))
                .type("2\n");
        editor.drag(point(2, 0, -4)).over(point(3, 0, -2)).drop();
        menu("Brush", "Subtract").keys(KeyCode.DIGIT1).keys(KeyCode.ESCAPE);
    }

    void bringInAModel() {
        editor.willChoose(
                Path.of(told("sample-project/assets/models/barrel.glb")).toAbsolutePath());
        menu("File", "Import");
        editor.browser().drag("barrel").over(point(2.2, 0, 0.8)).drop();
        editor.library()
                .search("copper")
                .drag("copper")
                .over(slot("barrel", told("Hoops")))
                .drop();
    }

    void writeAShader() {
        menu("Assets", "New Shader").type(told("stripes") + "\n");
        assertThat(editor.library().names()).as("the tiles in sight").contains("stripes");
        editor.library().drag("stripes").over(point(0, 0, 2)).drop();
        // From the end of the text, up past the brace and the return.
        editor.click(control("shader-code")).keys(KeyCode.SHORTCUT, KeyCode.END);
        editor.keys(KeyCode.UP).keys(KeyCode.UP).keys(KeyCode.UP).keys(KeyCode.END);
        editor.withoutWaiting(() -> editor.type("\n" + PAGE.blocks("wgsl").get(0)))
                .waitUntilIdle();
    }

    void saveAll() {
        editor.keys(KeyCode.SHORTCUT, KeyCode.S).click(control("shader-close"));
        editor.keys(KeyCode.SHORTCUT, KeyCode.S);
    }

    void trace() {
        editor.keys(KeyCode.DIGIT6);
    }

    void exportTo(Path glb) {
        editor.willChoose(glb);
        menu("File", "Export");
    }
}
