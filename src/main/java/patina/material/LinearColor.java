package patina.material;

/** A colour in linear light, as files store it. */
public record LinearColor(double red, double green, double blue) {
    public static final LinearColor WHITE = new LinearColor(1, 1, 1);

    /** The sRGB transfer function of IEC 61966-2-1, for one channel in 0 to 1. */
    public static double encode(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    public static double decode(double srgb) {
        return srgb <= 0.04045 ? srgb / 12.92 : Math.pow((srgb + 0.055) / 1.055, 2.4);
    }
}
