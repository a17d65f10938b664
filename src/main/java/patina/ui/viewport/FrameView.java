package patina.ui.viewport;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Dimension2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import patina.render.Frame;

/** Shows the newest frame from the render thread, stretched over its whole area. */
final class FrameView extends Region {
    private final ImageView view = new ImageView();
    /** Drafts and full frames alternate between two sizes, and a pixel buffer has only one. */
    private final Map<Dimension2D, Target> targets = new HashMap<>();

    private record Target(PixelBuffer<IntBuffer> buffer, Image image) {
        static Target of(int width, int height) {
            PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            return new Target(buffer, new WritableImage(buffer));
        }
    }

    FrameView() {
        view.setManaged(false);
        view.fitWidthProperty().bind(widthProperty());
        view.fitHeightProperty().bind(heightProperty());
        getChildren().add(view);
    }

    void show(Frame frame) {
        Dimension2D size = new Dimension2D(frame.width(), frame.height());
        if (targets.size() > 1 && !targets.containsKey(size)) {
            targets.clear();
        }
        Target target = targets.computeIfAbsent(size, unseen -> Target.of(frame.width(), frame.height()));
        target.buffer().updateBuffer(buffer -> {
            buffer.getBuffer().put(0, frame.argb());
            return null;
        });
        view.setImage(target.image());
    }
}
