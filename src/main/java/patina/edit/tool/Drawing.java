package patina.edit.tool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import patina.geometry.Vec3;

/** Collects the marks of one picture. Later ones lie on top. */
public final class Drawing {
    private static final double LINE_WIDTH = 1.5;
    private static final double HANDLE_WIDTH = 8;
    private static final double FILL_OPACITY = 0.22;

    private final List<Mark> marks = new ArrayList<>();

    public List<Mark> marks() {
        return Collections.unmodifiableList(marks);
    }

    public void add(Mark mark) {
        marks.add(mark);
    }

    public void line(Vec3 from, Vec3 to, Ink ink) {
        add(new Mark.Line(from, to, ink, LINE_WIDTH, false));
    }

    public void dashed(Vec3 from, Vec3 to, Ink ink) {
        add(new Mark.Line(from, to, ink, 1, true));
    }

    public void outline(List<Vec3> corners, Ink ink) {
        for (int i = 0; i < corners.size(); i++) {
            line(corners.get(i), corners.get((i + 1) % corners.size()), ink);
        }
    }

    /** A translucent convex polygon with its outline. */
    public void polygon(List<Vec3> corners, Ink ink) {
        add(new Mark.Fill(corners, ink, FILL_OPACITY));
        outline(corners, ink);
    }

    public void dot(Vec3 at, Ink ink) {
        add(new Mark.Handle(at, ink, true, HANDLE_WIDTH));
    }

    public void square(Vec3 at, Ink ink) {
        add(new Mark.Handle(at, ink, false, HANDLE_WIDTH));
    }

    public void label(Vec3 at, String text, Ink ink) {
        add(new Mark.Label(at, text, ink));
    }
}
