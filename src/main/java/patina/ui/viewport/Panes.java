package patina.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import patina.geometry.Vec3;
import patina.ui.widget.Controls;

/** The main viewport, alone or with three more. Those are made when first wanted, as each has its own copy of the level. */
public final class Panes extends GridPane {
    private static final List<ViewKind> EXTRA = List.of(ViewKind.TOP, ViewKind.FRONT, ViewKind.SIDE);

    private final Supplier<Viewport> factory;
    private final List<Viewport> all = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Viewport> active;
    private final BooleanProperty four = new SimpleBooleanProperty();

    public Panes(Supplier<Viewport> factory) {
        this.factory = factory;
        active = new ReadOnlyObjectWrapper<>(open());
        setId("panes");
        setMinSize(main().getMinWidth(), main().getMinHeight());
        four.subscribe(this::arrange);
    }

    public Viewport main() {
        return all.get(0);
    }

    /** The one that had the focus last, which view keys and menus act on. */
    public ReadOnlyObjectProperty<Viewport> active() {
        return active.getReadOnlyProperty();
    }

    /** Where new actors go, in the pane that is being worked in. */
    public Vec3 placementPoint() {
        return active.get().placementPoint();
    }

    public void focusActive() {
        active.get().requestFocus();
    }

    public BooleanProperty four() {
        return four;
    }

    public boolean isSettled() {
        return all.stream().allMatch(Viewport::isSettled);
    }

    public void rememberCameras() {
        all.forEach(Viewport::remember);
    }

    public void close() {
        rememberCameras();
        all.forEach(Viewport::close);
    }

    private Viewport open() {
        Viewport pane = factory.get();
        pane.focusedProperty().subscribe((was, focused) -> {
            if (focused) {
                active.set(pane);
            }
        });
        add(pane, all.size() % 2, all.size() / 2);
        all.add(pane);
        return pane;
    }

    private void arrange(boolean inFour) {
        if (inFour) {
            main().show(ViewKind.PERSPECTIVE);
            all.stream().skip(1).forEach(pane -> pane.takeViewsOf(main()));
            EXTRA.stream().skip(all.size() - 1L).forEach(kind -> open().accompany(main(), kind));
        } else {
            all.stream().skip(1).forEach(pane -> pane.handViewTo(main()));
        }
        if (!inFour && !active.get().equals(main())) {
            // The pane that was being worked in is the one that fills the room.
            main().viewpoint().set(active.get().viewpoint().get());
            main().requestFocus();
            active.set(main());
        }
        all.stream().skip(1).forEach(pane -> Controls.setShown(pane, inFour));
        all.forEach(pane -> pane.setMinSize(0, 0));
        getColumnConstraints().clear();
        getRowConstraints().clear();
        int count = inFour ? 2 : 1;
        for (int i = 0; i < count; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / count);
            getColumnConstraints().add(column);
            RowConstraints row = new RowConstraints();
            row.setPercentHeight(100.0 / count);
            getRowConstraints().add(row);
        }
        setHgap(inFour ? 3 : 0);
        setVgap(inFour ? 3 : 0);
    }
}
