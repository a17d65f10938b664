package patina.render;

import static org.assertj.core.api.Assertions.assertThat;

import patina.material.LinearColor;

/** A pixel's colour, 0 to 255 a channel. */
record Rgb(int red, int green, int blue) {
    static final Rgb BLACK = new Rgb(0, 0, 0);
    static final Rgb WHITE = new Rgb(255, 255, 255);
    static final Rgb RED = new Rgb(255, 0, 0);
    static final Rgb GREEN = new Rgb(0, 255, 0);
    static final Rgb BLUE = new Rgb(0, 0, 255);
    static final Rgb MAGENTA = new Rgb(255, 0, 255);

    /** Behind the scene in the modes that show no light. */
    static final Rgb BACKDROP = new Rgb(41, 41, 41);

    static Rgb at(Frame frame, int x, int y) {
        int argb = frame.pixel(x, y);
        return new Rgb((argb >> 16) & 0xff, (argb >> 8) & 0xff, argb & 0xff);
    }

    /** How linear light shows, below the tone mapper's knee. */
    static Rgb linear(double red, double green, double blue) {
        return new Rgb(encoded(red), encoded(green), encoded(blue));
    }

    static Rgb linear(double grey) {
        return linear(grey, grey, grey);
    }

    static Rgb normal(double x, double y, double z) {
        return new Rgb((int) Math.round(127.5 * (x + 1)), (int) Math.round(127.5 * (y + 1)), (int)
                Math.round(127.5 * (z + 1)));
    }

    private static int encoded(double linear) {
        return (int) Math.round(255 * LinearColor.encode(linear));
    }

    void assertNear(Rgb expected) {
        assertNear(expected, 2);
    }

    void assertNear(Rgb expected, int tolerance) {
        int difference = Math.max(
                Math.abs(red - expected.red),
                Math.max(Math.abs(green - expected.green), Math.abs(blue - expected.blue)));
        assertThat(difference)
                .as("the distance from %s to the expected %s", this, expected)
                .isLessThanOrEqualTo(tolerance);
    }
}
