package patina.ui.texture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import patina.edit.texture.UvEdits;
import patina.edit.texture.UvHandles;
import patina.edit.texture.WorldFace;
import patina.edit.tool.Gesture;
import patina.edit.tool.Modifiers;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.scene.Scene;
import patina.ui.session.Session;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** One face seen squarely, over its texture. Its drags run in the toolbox, and so cancel as those of the viewport do. */
final class UvView extends Region {
    private static final Color OUTLINE = Color.rgb(255, 153, 26);
    private static final Color OUTSIDE = Color.rgb(21, 23, 25, 0.62);
    private static final Color HANDLE = Color.WHITE;
    private static final Color HOT = Color.rgb(255, 224, 102);
    private static final Color ALONG_U = Color.rgb(235, 100, 95);
    private static final Color ALONG_V = Color.rgb(125, 200, 90);

    /** Pixels that the pointer may slip without starting a drag. */
    private static final double SLIP = 2;

    private static final String HELP =
            "UV view. Drag to slide the texture, a square to scale it, or the ring to turn it."
                    + " Hold Ctrl to drag without snapping. Escape cancels.";

    private final Session session;
    private final Canvas canvas = new Canvas();
    private final UvPicture picture = new UvPicture();
    private final Thumbnail texture;
    private @Nullable WorldFace face;
    private ResolvedMaterial material = ResolvedMaterial.DEFAULT;
    private UvHandles.Grip grip = UvHandles.Grip.SLIDE;
    private @Nullable Point2D press;
    private @Nullable Gesture gesture;

    UvView(Session session, Thumbnails thumbnails) {
        this.session = session;
        texture = new Thumbnail(thumbnails, 1);
        texture.image().subscribe(this::requestLayout);
        setId("uv-view");
        setAccessibleText(HELP);
        Tooltip tooltip = new Tooltip(HELP);
        tooltip.setShowDelay(Duration.seconds(2));
        Tooltip.install(this, tooltip);
        setFocusTraversable(true);
        canvas.setManaged(false);
        getChildren().add(canvas);
        setOnMouseMoved(event -> hover(event.getX(), event.getY()));
        setOnMouseExited(event -> hover(getWidth() / 2, getHeight() / 2));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        session.tools().onChange(() -> {
            if (gesture != null && !session.tools().isDragging()) {
                gesture = null;
            }
            if (face != null && gesture != null) {
                requestLayout();
            }
        });
    }

    void show(@Nullable WorldFace shown, ResolvedMaterial itsMaterial) {
        face = shown;
        material = itsMaterial;
        if (UvPicture.isProcedural(material)) {
            texture.showTile(material);
        } else {
            texture.show(UvPicture.textureOf(material).map(ResolvedTexture::image));
        }
        requestLayout();
    }

    /** Shows the same face as that scene has it. */
    void follow(Scene scene) {
        Optional.ofNullable(face)
                .flatMap(shown -> WorldFace.of(scene, shown.id()))
                .ifPresent(shown -> show(shown, material));
    }

    /** Empty until there is a face, and room for it. */
    Optional<UvHandles> handles() {
        return Optional.ofNullable(face)
                .filter(shown -> getWidth() >= 1 && getHeight() >= 1)
                .map(shown -> UvHandles.of(shown, Math.floor(getWidth()), Math.floor(getHeight())));
    }

    private void hover(double x, double y) {
        UvHandles.Grip under = handles().map(view -> view.gripAt(x, y)).orElse(grip);
        if (gesture == null && under != grip) {
            grip = under;
            setCursor(grip == UvHandles.Grip.SLIDE ? Cursor.MOVE : Cursor.HAND);
            requestLayout();
        }
    }

    private void press(MouseEvent event) {
        event.consume();
        requestFocus();
        session.tools().cancel();
        hover(event.getX(), event.getY());
        press = event.getButton() == MouseButton.PRIMARY ? new Point2D(event.getX(), event.getY()) : null;
    }

    private void drag(MouseEvent event) {
        handles().ifPresent(view -> {
            Point2D start = press;
            if (start != null && start.distance(event.getX(), event.getY()) > SLIP) {
                press = null;
                Gesture begun = view.dragFrom(
                        start.getX(),
                        start.getY(),
                        new UvEdits(
                                session.document().scene(),
                                session.document().selection().faces()));
                session.tools().begin(begun);
                gesture = begun;
            }
            if (gesture != null) {
                session.tools().move(pointerOf(event, view));
            }
        });
    }

    private void release(MouseEvent event) {
        press = null;
        if (gesture != null) {
            handles().ifPresentOrElse(view -> session.tools().release(pointerOf(event, view)), session.tools()::cancel);
        }
    }

    private Pointer pointerOf(MouseEvent event, UvHandles view) {
        Modifiers held = new Modifiers(event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
        return new Pointer(view.lens(), event.getX(), event.getY(), held, 1, session::aim);
    }

    /** Painting here makes it happen once a frame, however many changes came before. */
    @Override
    protected void layoutChildren() {
        canvas.setWidth(Math.floor(getWidth()));
        canvas.setHeight(Math.floor(getHeight()));
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        handles().ifPresent(view -> {
            pen.drawImage(picture.paint(view, material, texture.image().get()), 0, 0);
            paintOutline(pen, view);
            paintHandles(pen, view);
            if (gesture != null && session.tools().outcome() instanceof Outcome.Change change) {
                pen.setFill(OUTSIDE.deriveColor(0, 1, 1, 1.5));
                pen.fillRect(0, canvas.getHeight() - 18, canvas.getWidth(), 18);
                pen.setFill(HANDLE);
                pen.fillText(change.readout(), 6, canvas.getHeight() - 5);
            }
        });
    }

    private void paintOutline(GraphicsContext pen, UvHandles view) {
        List<Vec3> corners = view.lens().project(view.face().corners());
        pen.beginPath();
        trace(pen, corners);
        pen.rect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.setFillRule(FillRule.EVEN_ODD);
        pen.setFill(OUTSIDE);
        pen.fill();
        pen.beginPath();
        trace(pen, corners);
        pen.setLineWidth(1.5);
        pen.setStroke(OUTLINE);
        pen.stroke();
    }

    private static void trace(GraphicsContext pen, List<Vec3> corners) {
        corners.stream().findFirst().ifPresent(first -> pen.moveTo(first.x(), first.y()));
        corners.forEach(corner -> pen.lineTo(corner.x(), corner.y()));
        pen.closePath();
    }

    private void paintHandles(GraphicsContext pen, UvHandles view) {
        Vec3 middle = view.placeOf(UvHandles.Grip.SLIDE);
        double radius = view.ringRadius();
        pen.setLineWidth(grip == UvHandles.Grip.TURN ? 2 : 1);
        pen.setStroke(grip == UvHandles.Grip.TURN ? HOT : HANDLE.deriveColor(0, 1, 1, 0.6));
        pen.strokeOval(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius);
        Map.of(UvHandles.Grip.SCALE_U, ALONG_U, UvHandles.Grip.SCALE_V, ALONG_V, UvHandles.Grip.SCALE_BOTH, HANDLE)
                .forEach((handle, color) -> {
                    Vec3 place = view.placeOf(handle);
                    if (handle != UvHandles.Grip.SCALE_BOTH) {
                        pen.setLineWidth(2);
                        pen.setStroke(color);
                        pen.strokeLine(middle.x(), middle.y(), place.x(), place.y());
                    }
                    pen.setFill(Color.BLACK);
                    pen.fillRect(place.x() - 5, place.y() - 5, 10, 10);
                    pen.setFill(grip == handle ? HOT : color);
                    pen.fillRect(place.x() - 4, place.y() - 4, 8, 8);
                });
        Vec3 knob = view.placeOf(UvHandles.Grip.TURN);
        pen.setFill(Color.BLACK);
        pen.fillOval(knob.x() - 5.5, knob.y() - 5.5, 11, 11);
        pen.setFill(grip == UvHandles.Grip.TURN ? HOT : HANDLE);
        pen.fillOval(knob.x() - 4.5, knob.y() - 4.5, 9, 9);
    }
}
