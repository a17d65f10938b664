package patina.sample;

import java.util.List;
import patina.geometry.Scalars;
import patina.geometry.Vec3;
import patina.model.image.Png;

/** Writes lines of capitals with a pen, so that the image does not depend on a machine's fonts. */
final class Lettering {
    /** Of one line, in texels. */
    static final int WIDTH = 512;

    static final int HEIGHT = 64;

    /** Texels to a step of the letters' grid, which is 4 wide and 6 high. */
    private static final double STEP = 4.6;

    private static final double ADVANCE = 5.9;
    private static final double PEN = 0.42;

    /** A letter, then its strokes. Each stroke is a run of points, given as x and y from the top left. */
    private static final List<String> LETTERS = List.of(
            "A 062046 1434",
            "B 06003041423303 3344453606",
            "C 4130100105163645",
            "D 06002042442606",
            "E 40000646 0333",
            "F 400006 0333",
            "G 41301001051636454323",
            "H 0006 4046 0343",
            "I 2026 1030 1636",
            "K 0006 4004 1346",
            "L 000646",
            "M 0600244046",
            "N 06004640",
            "O 100105163645413010",
            "P 06003041423303",
            "R 06003041423303 2346",
            "S 413010010213334445361605",
            "T 0040 2026",
            "U 000516364540",
            "V 002640",
            "W 0016223640",
            "X 0046 4006",
            "- 1333",
            "+ 0343 2125");

    private Lettering() {}

    /** Light on dark, each line centred in a strip of its own. */
    static byte[] png(List<String> lines) {
        byte[] grey = new byte[WIDTH * HEIGHT * lines.size()];
        for (int i = 0; i < grey.length; i++) {
            int row = i / WIDTH;
            String line = lines.get(row / HEIGHT);
            double x = (i % WIDTH + 0.5 - WIDTH / 2.0) / STEP + ADVANCE * line.length() / 2;
            double y = (row % HEIGHT + 0.5 - HEIGHT / 2.0) / STEP + 3;
            int place = (int) Math.floor(x / ADVANCE);
            double distance = place < 0 || place >= line.length()
                    ? ADVANCE
                    : distance(line.charAt(place), new Vec3(x - ADVANCE * (place + 0.5) + 2, y, 0));
            grey[i] = (byte) Math.round(Noise.mix(36, 255, Scalars.smoothStep(PEN + 0.15, PEN - 0.15, distance)));
        }
        return Png.encode(WIDTH, HEIGHT * lines.size(), 1, grey);
    }

    private static double distance(char letter, Vec3 point) {
        double least = ADVANCE;
        if (letter == ' ') {
            return least;
        }
        String strokes = LETTERS.stream()
                .filter(each -> each.charAt(0) == letter)
                .findFirst()
                .orElseThrow();
        for (String stroke : strokes.substring(2).split(" ", -1)) {
            for (int at = 0; at + 3 < stroke.length(); at += 2) {
                Vec3 from = corner(stroke, at);
                Vec3 along = corner(stroke, at + 2).minus(from);
                double share = Math.max(0, Math.min(1, point.minus(from).dot(along) / along.dot(along)));
                least = Math.min(
                        least, from.plus(along.times(share)).minus(point).length());
            }
        }
        return least;
    }

    private static Vec3 corner(String stroke, int at) {
        return new Vec3(stroke.charAt(at) - '0', stroke.charAt(at + 1) - '0', 0);
    }
}
