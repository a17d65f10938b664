package patina.ui.widget;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import patina.model.image.Bitmap;
import patina.render.Frame;

/** A small picture as premultiplied ARGB, top row first. */
@SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
record Pixels(int width, int height, int[] argb) {
    static Pixels of(Frame frame) {
        return new Pixels(frame.width(), frame.height(), frame.argb());
    }

    Image toImage() {
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
        return image;
    }

    /** The bitmap with its longer side at {@code size}, each pixel the mean of the texels under it. */
    static Pixels reduced(Bitmap bitmap, int size) {
        int longer = Math.max(bitmap.width(), bitmap.height());
        int width = Math.max(1, bitmap.width() * size / longer);
        int height = Math.max(1, bitmap.height() * size / longer);
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int left = x * bitmap.width() / width;
                int top = y * bitmap.height() / height;
                int right = Math.max(left + 1, (x + 1) * bitmap.width() / width);
                int bottom = Math.max(top + 1, (y + 1) * bitmap.height() / height);
                argb[y * width + x] = mean(bitmap, left, top, right, bottom);
            }
        }
        return new Pixels(width, height, argb);
    }

    private static int mean(Bitmap bitmap, int left, int top, int right, int bottom) {
        int[] sums = new int[4];
        for (int y = top; y < bottom; y++) {
            for (int i = 4 * (y * bitmap.width() + left); i < 4 * (y * bitmap.width() + right); i++) {
                sums[i % 4] += Byte.toUnsignedInt(bitmap.rgba()[i]);
            }
        }
        int count = (right - left) * (bottom - top);
        int alpha = sums[3] / count;
        int premultiplied = alpha;
        for (int channel = 0; channel < 3; channel++) {
            premultiplied = premultiplied << 8 | (sums[channel] / count * alpha + 127) / 255;
        }
        return premultiplied;
    }
}
