package patina.ui.widget;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import patina.model.Bitmap;
import patina.render.Frame;

/** Turns pixels into JavaFX images. Any thread may call. */
final class Pictures {
    private Pictures() {}

    static Image of(Frame frame) {
        WritableImage image = new WritableImage(frame.width(), frame.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        frame.width(),
                        frame.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        frame.argb(),
                        0,
                        frame.width());
        return image;
    }

    /** The bitmap with its longer side at {@code size}, each pixel the mean of the texels under it. */
    static Image of(Bitmap bitmap, int size) {
        int longer = Math.max(bitmap.width(), bitmap.height());
        int width = Math.max(1, bitmap.width() * size / longer);
        int height = Math.max(1, bitmap.height() * size / longer);
        WritableImage image = new WritableImage(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int left = x * bitmap.width() / width;
                int top = y * bitmap.height() / height;
                int right = Math.max(left + 1, (x + 1) * bitmap.width() / width);
                int bottom = Math.max(top + 1, (y + 1) * bitmap.height() / height);
                image.getPixelWriter().setArgb(x, y, mean(bitmap, left, top, right, bottom));
            }
        }
        return image;
    }

    private static int mean(Bitmap bitmap, int left, int top, int right, int bottom) {
        int[] sums = new int[4];
        for (int y = top; y < bottom; y++) {
            for (int i = 4 * (y * bitmap.width() + left); i < 4 * (y * bitmap.width() + right); i++) {
                sums[i % 4] += Byte.toUnsignedInt(bitmap.rgba()[i]);
            }
        }
        int count = (right - left) * (bottom - top);
        return (sums[3] / count) << 24 | (sums[0] / count) << 16 | (sums[1] / count) << 8 | sums[2] / count;
    }
}
