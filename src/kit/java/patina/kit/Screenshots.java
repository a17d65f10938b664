package patina.kit;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import javax.imageio.ImageIO;

/** Pictures of what the windows show, painted on request. */
final class Screenshots {
    private Screenshots() {}

    /** The first window with its open menus. Gives false if no window shows. */
    static boolean save(Path png) {
        List<Layer> layers =
                Fx.get(() -> Nodes.windows().map(Screenshots::layerOf).toList());
        if (layers.isEmpty()) {
            return false;
        }
        Layer main = layers.get(0);
        BufferedImage whole =
                new BufferedImage(main.image().getWidth(), main.image().getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = whole.createGraphics();
        layers.forEach(layer -> pen.drawImage(layer.image(), layer.x() - main.x(), layer.y() - main.y(), null));
        pen.dispose();
        try {
            Files.createDirectories(png.toAbsolutePath().getParent());
            try (OutputStream out = Files.newOutputStream(png)) {
                ImageIO.write(whole, "png", out);
            }
        } catch (IOException failed) {
            throw new UncheckedIOException("The screenshot " + png + " cannot be written.", failed);
        }
        return true;
    }

    private record Layer(BufferedImage image, int x, int y) {}

    private static Layer layerOf(Window window) {
        Image image =
                painted(window.getScene().getRoot(), () -> window.getScene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] argb = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copy.setRGB(0, 0, width, height, argb, 0, width);
        return new Layer(copy, (int) window.getX(), (int) window.getY());
    }

    /** One pixel of a node, with nothing that lies over it. JavaFX thread. */
    static Color pixel(Node node, Point2D screen) {
        Point2D at = node.localToParent(node.screenToLocal(screen));
        SnapshotParameters one = new SnapshotParameters();
        one.setViewport(new Rectangle2D(Math.floor(at.getX()), Math.floor(at.getY()), 1, 1));
        return painted(node, () -> node.snapshot(one, null)).getPixelReader().getColor(0, 0);
    }

    /** With no display, the window's content is transparent between snapshots. */
    static Image painted(Node node, Supplier<Image> snapshot) {
        Parent root = node.getScene().getRoot();
        double usual = root.getOpacity();
        root.setOpacity(1);
        try {
            return snapshot.get();
        } finally {
            root.setOpacity(usual);
        }
    }
}
