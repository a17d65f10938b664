package patina.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import patina.geometry.Vec3;
import patina.ui.shell.Choices;
import patina.ui.widget.Controls;

/** The main viewport, alone or with three more. Those are made when first wanted, as each has its own copy of the level. */
public final class Panes extends GridPane {
    private static final List<ViewKind> USUAL = List.of(ViewKind.values());

    private final Supplier<Viewport> factory;
    private final List<Viewport> all = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Viewport> active;
    private final BooleanProperty four = new SimpleBooleanProperty();

    /** The view of each of the four, in reading order. */
    private final List<ObjectProperty<ViewKind>> kinds = USUAL.stream()
            .<ObjectProperty<ViewKind>>map(SimpleObjectProperty::new)
            .toList();

    public Panes(Supplier<Viewport> factory) {
        this.factory = factory;
        active = new ReadOnlyObjectWrapper<>(open());
        setId("panes");
        setMinSize(main().getMinWidth(), main().getMinHeight());
        four.subscribe(this::arrange);
        IntStream.range(0, kinds.size())
                .forEach(index -> kinds.get(index).subscribe((before, kind) -> {
                    if (four.get()) {
                        all.get(index).stayWith(kind);
                    }
                }));
    }

    /** Keeps the views of the four panes, and whether they are shown, from one start to the next. */
    public void keepIn(Choices choices) {
        for (int i = 0; i < kinds.size(); i++) {
            choices.keep("pane-" + (i + 1), kinds.get(i), USUAL, ViewKind::label);
        }
        choices.keep("four-panes", four);
    }

    /** Switches the pane that is being worked in to that view. */
    public void show(ViewKind kind) {
        if (four.get()) {
            kinds.get(all.indexOf(active.get())).set(kind);
        }
        active.get().show(kind);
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
            USUAL.stream().skip(all.size()).forEach(kind -> open().accompany(main(), kind));
            all.stream().skip(1).forEach(pane -> pane.takeViewsOf(main()));
            IntStream.range(0, all.size())
                    .forEach(index -> all.get(index).stayWith(kinds.get(index).get()));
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
