package patina.ui.viewport;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Mark;
import patina.geometry.Vec3;

/** Paints the marks of tools over the picture. */
final class MarkCanvas extends Canvas {
    private static final Color PLATE = Color.web("#151719", 0.85);
    private static final Color RIM = Color.web("#000000", 0.55);
    private static final Font FONT = Font.font(12);
    private static final double PLATE_HEIGHT = 19;

    /** Pixels outside the picture at which lines are cut, since dashing a line of any length would stall the window. */
    private static final double MARGIN = 16;

    private final GraphicsContext pen = getGraphicsContext2D();
    private final Text ruler = new Text();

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

    void paint(List<Mark> marks, Lens lens) {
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
            } else if (mark instanceof Mark.Label label && lens.isInFront(label.at())) {
                Vec3 at = lens.project(label.at());
                plate(label.text(), label.ink(), at.x() - plateWidth(label.text()) / 2, at.y());
            }
        }
    }

    /** Writes beside the pointer, and inside the picture. */
    void annotate(Point2D pointer, String text, Ink ink) {
        if (!text.isEmpty()) {
            plate(
                    text,
                    ink,
                    Math.max(0, Math.min(pointer.getX() + 16, getWidth() - plateWidth(text))),
                    Math.max(PLATE_HEIGHT, Math.min(pointer.getY() + 26, getHeight() - PLATE_HEIGHT)));
        }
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
            pen.setLineDashes(line.dashed() ? new double[] {4, 4} : null);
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
