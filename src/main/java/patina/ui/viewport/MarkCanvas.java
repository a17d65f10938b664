package patina.ui.viewport;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Mark;
import patina.geometry.Vec3;
import patina.scene.Camera;
import patina.scene.Light;
import patina.ui.widget.Icons;

/** Paints the marks of tools over the picture. */
final class MarkCanvas extends Canvas {
    private static final Color PLATE = Color.web("#151719", 0.85);
    private static final Color RIM = Color.web("#000000", 0.55);
    private static final Font FONT = Font.font(12);
    private static final double PLATE_HEIGHT = 19;
    private static final double BADGE = 22;
    private static final double ICON = 16;

    /** Pixels outside the picture at which lines are cut, since dashing a line of any length would stall the window. */
    private static final double MARGIN = 16;

    private final GraphicsContext pen = getGraphicsContext2D();
    private final Text ruler = new Text();
    private final Map<Ikon, Font> iconFonts = new HashMap<>();
    private List<Object> painted = List.of();

    /** Words that are written beside the pointer, and inside the picture. */
    record Note(Point2D pointer, String text, Ink ink) {}

    MarkCanvas() {
        setManaged(false);
        setMouseTransparent(true);
        ruler.setFont(FONT);
        pen.setFont(FONT);
        pen.setTextBaseline(VPos.CENTER);
        pen.setLineCap(StrokeLineCap.ROUND);
    }

    /** These lie on the picture and not on the window, so they do not follow its theme. */
    static Color colourOf(Ink ink) {
        return switch (ink) {
            case X -> Color.rgb(240, 82, 88);
            case Y -> Color.rgb(126, 211, 72);
            case Z -> Color.rgb(72, 142, 255);
            case PLAIN -> Color.rgb(236, 240, 242);
            case FAINT -> Color.rgb(200, 208, 214, 0.5);
            case HOT -> Color.rgb(255, 226, 74);
            case SELECTED -> Color.rgb(255, 160, 48);
            case ACCENT -> Color.rgb(95, 207, 187);
            case REFUSED -> Color.rgb(255, 104, 96);
        };
    }

    /** Does nothing when all is as last time, which it is for most moves of the pointer. */
    void paint(List<Mark> marks, Optional<Note> note, Lens lens) {
        List<Object> content = List.of(marks, note, lens.viewpoint(), lens.width(), lens.height());
        if (content.equals(painted)) {
            return;
        }
        painted = content;
        // Without a GPU, JavaFX takes as long over an empty canvas as over the picture.
        setVisible(!marks.isEmpty() || note.isPresent());
        setWidth(lens.width());
        setHeight(lens.height());
        pen.clearRect(0, 0, getWidth(), getHeight());
        for (Mark mark : marks) {
            if (mark instanceof Mark.Line line) {
                stroke(line, lens.project(List.of(line.from(), line.to())));
            } else if (mark instanceof Mark.Fill fill) {
                fill(fill, lens.project(fill.corners()));
            } else if (mark instanceof Mark.Handle handle && lens.isInFront(handle.at())) {
                stamp(handle, lens.project(handle.at()));
            } else if (mark instanceof Mark.Icon icon && lens.isInFront(icon.at())) {
                badge(icon, lens.project(icon.at()));
            } else if (mark instanceof Mark.Label label && lens.isInFront(label.at())) {
                Vec3 at = lens.project(label.at());
                plate(label.text(), label.ink(), at.x() - plateWidth(label.text()) / 2, at.y());
            }
        }
        note.filter(each -> !each.text().isEmpty()).ifPresent(this::annotate);
    }

    private void annotate(Note note) {
        plate(
                note.text(),
                note.ink(),
                Math.max(0, Math.min(note.pointer().getX() + 16, getWidth() - plateWidth(note.text()))),
                Math.max(PLATE_HEIGHT, Math.min(note.pointer().getY() + 26, getHeight() - PLATE_HEIGHT)));
    }

    private void badge(Mark.Icon icon, Vec3 at) {
        Ikon ikon = icon.actor().components().stream()
                .min(Comparator.comparing(each -> !(each instanceof Light || each instanceof Camera)))
                .map(Icons::of)
                .orElse(MaterialDesignA.AXIS_ARROW);
        Font glyphs = iconFonts.computeIfAbsent(ikon, MarkCanvas::fontOf);
        double x = Math.rint(at.x());
        double y = Math.rint(at.y());
        pen.setFill(PLATE);
        pen.fillOval(x - BADGE / 2, y - BADGE / 2, BADGE, BADGE);
        pen.setFill(colourOf(icon.ink()));
        pen.setFont(glyphs);
        pen.fillText(Character.toString(ikon.getCode()), x - ICON / 2, y);
        pen.setFont(FONT);
    }

    private static Font fontOf(Ikon ikon) {
        Font font = (Font) IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance())
                .resolve(ikon.getDescription())
                .getFont();
        return Font.font(font.getFamily(), ICON);
    }

    private void stroke(Mark.Line line, List<Vec3> ends) {
        if (ends.isEmpty()) {
            return;
        }
        Vec3 start = ends.get(0);
        Vec3 along = ends.get(1).minus(start);
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 2; axis++) {
            double low = (-MARGIN - start.get(axis)) / along.get(axis);
            double high = ((axis == 0 ? getWidth() : getHeight()) + MARGIN - start.get(axis)) / along.get(axis);
            enters = Math.max(enters, Math.min(low, high));
            leaves = Math.min(leaves, Math.max(low, high));
        }
        if (enters < leaves) {
            Vec3 from = start.plus(along.times(enters));
            Vec3 to = start.plus(along.times(leaves));
            pen.setStroke(colourOf(line.ink()));
            pen.setLineWidth(line.width());
            pen.setLineDashes(line.dashed() ? new double[] {4, 4} : new double[0]);
            pen.strokeLine(from.x(), from.y(), to.x(), to.y());
        }
    }

    private void fill(Mark.Fill fill, List<Vec3> corners) {
        pen.setFill(colourOf(fill.ink()).deriveColor(0, 1, 1, fill.opacity()));
        pen.fillPolygon(
                corners.stream().mapToDouble(Vec3::x).toArray(),
                corners.stream().mapToDouble(Vec3::y).toArray(),
                corners.size());
    }

    private void stamp(Mark.Handle handle, Vec3 at) {
        for (double width : new double[] {handle.width() + 2, handle.width()}) {
            pen.setFill(width > handle.width() ? RIM : colourOf(handle.ink()));
            if (handle.round()) {
                pen.fillOval(at.x() - width / 2, at.y() - width / 2, width, width);
            } else {
                pen.fillRect(Math.rint(at.x() - width / 2), Math.rint(at.y() - width / 2), width, width);
            }
        }
    }

    private double plateWidth(String text) {
        ruler.setText(text);
        return Math.ceil(ruler.getLayoutBounds().getWidth()) + 12;
    }

    private void plate(String text, Ink ink, double left, double middle) {
        pen.setFill(PLATE);
        pen.fillRoundRect(Math.rint(left), Math.rint(middle - PLATE_HEIGHT / 2), plateWidth(text), PLATE_HEIGHT, 6, 6);
        pen.setFill(colourOf(ink));
        pen.fillText(text, Math.rint(left) + 6, Math.rint(middle));
    }
}
