package patina.ui.material;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.geometry.Shape;
import patina.material.ResolvedMaterial;
import patina.project.Catalog;
import patina.render.FrameRequest;
import patina.render.MaterialPreview;
import patina.render.RenderService;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.LivePicture;

/** A material on a shape or a model, in the thumbnails' studio. A drag orbits; a right or Shift drag turns the light. */
public final class PreviewPane extends StackPane {
    private static final double DEGREES_PER_PIXEL = 0.6;

    private final Session session;
    private final String prefix;
    private final Function<Catalog, Optional<ResolvedMaterial>> subject;
    private final LivePicture picture;
    private MaterialPreview setup = MaterialPreview.DEFAULT;
    private Optional<AssetRef> model = Optional.empty();
    private Point2D pointer = Point2D.ZERO;

    /** {@code prefix} begins the ids of its buttons. The owner invalidates the picture when the subject changes. */
    public PreviewPane(
            String prefix,
            Session session,
            RenderService renderer,
            AssetPicker picker,
            Function<Catalog, Optional<ResolvedMaterial>> subject) {
        this.prefix = prefix;
        this.session = session;
        this.subject = subject;
        getStyleClass().add("preview-pane");
        setAccessibleText("Preview. Drag to orbit; drag with the right button or Shift to turn the light.");
        picture = new LivePicture(renderer, this::request, failure -> {});
        VBox shapes = Controls.styled(
                new VBox(
                        shape(Shape.SPHERE, MaterialDesignC.CIRCLE_OUTLINE),
                        shape(Shape.CUBE, MaterialDesignC.CUBE_OUTLINE),
                        shape(Shape.PLANE, MaterialDesignS.SQUARE_OUTLINE),
                        Controls.button(
                                prefix + "model",
                                "",
                                Icons.of(AssetKind.MODEL),
                                "Preview on a model",
                                () -> pickModel(picker))),
                "preview-shapes");
        shapes.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Label hint = Controls.label("Drag: orbit\nRight drag: light", "preview-hint");
        hint.setMouseTransparent(true);
        setAlignment(shapes, Pos.TOP_RIGHT);
        setAlignment(hint, Pos.BOTTOM_LEFT);
        getChildren().addAll(picture, shapes, hint);
        picture.setOnMousePressed(press -> pointer = new Point2D(press.getX(), press.getY()));
        picture.setOnMouseDragged(this::turn);
    }

    public LivePicture picture() {
        return picture;
    }

    private Button shape(Shape shape, Ikon icon) {
        String word = shape.label().toLowerCase(Locale.ROOT);
        return Controls.button(prefix + word, "", icon, "Preview on a " + word, () -> {
            model = Optional.empty();
            show(shape, shape == Shape.CUBE ? 30 : 0, MaterialPreview.DEFAULT.pitchDegrees(), setup.lightDegrees());
        });
    }

    private void pickModel(AssetPicker picker) {

        picker.pick(
                "Preview on a model",
                "Preview",
                session.catalog().registry().entries().stream()
                        .filter(entry -> entry.kind() == AssetKind.MODEL)
                        .toList(),
                chosen -> session.loadModels(List.of(chosen), () -> {
                    model = Optional.of(chosen.ref());
                    picture.invalidate();
                }));
    }

    private void turn(MouseEvent drag) {
        Point2D degrees =
                new Point2D(drag.getX(), drag.getY()).subtract(pointer).multiply(DEGREES_PER_PIXEL);
        pointer = new Point2D(drag.getX(), drag.getY());
        if (drag.isSecondaryButtonDown() || drag.isShiftDown()) {
            show(setup.shape(), setup.yawDegrees(), setup.pitchDegrees(), setup.lightDegrees() + degrees.getX());
        } else {
            show(
                    setup.shape(),
                    setup.yawDegrees() - degrees.getX(),
                    Math.max(-85, Math.min(setup.pitchDegrees() - degrees.getY(), 85)),
                    setup.lightDegrees());
        }
    }

    private void show(Shape shape, double yaw, double pitch, double light) {
        setup = new MaterialPreview(shape, null, yaw, pitch, light);
        picture.invalidate();
    }

    private Optional<FrameRequest> request(LivePicture.Size size) {
        Catalog catalog = session.shownAssets().get();
        MaterialPreview shown = new MaterialPreview(
                setup.shape(),
                model.flatMap(catalog::model).orElse(null),
                setup.yawDegrees(),
                setup.pitchDegrees(),
                setup.lightDegrees());
        return subject.apply(catalog).map(material -> shown.request(material, size.width(), size.height()));
    }
}
