package patina.ui.widget;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import patina.edit.Orphans;
import patina.edit.Surfaces;
import patina.material.MaterialSource;
import patina.scene.Look;
import patina.scene.SurfaceId;
import patina.ui.session.Session;

/** One orphan as it is now, with its suggestion, Rebind and Discard. */
public final class OrphanRow extends VBox {
    private final Session session;
    private final SurfaceId orphan;

    /** The ids of the buttons start with {@code id}. */
    public OrphanRow(Session session, SurfaceId orphan, String id, String title) {
        this.session = session;
        this.orphan = orphan;
        setId(id);
        getStyleClass().addAll("surface", "orphan");
        Look look = session.document().scene().look(orphan);
        Label heading = Controls.paragraph(title, "surface-name");
        heading.setGraphic(Controls.styled(new FontIcon(MaterialDesignL.LINK_VARIANT_OFF), "is-warning"));
        String kept = Stream.of(
                        Optional.ofNullable(look.material()).map(session.catalog()::nameOf),
                        Optional.ofNullable(look.texture()).map(session.catalog()::nameOf))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" and "));
        getChildren()
                .addAll(
                        heading,
                        Controls.paragraph("Keeps " + kept + ". " + orphans().cause(orphan), "hint"));
        orphans()
                .suggestion(orphan)
                .ifPresent(slot -> getChildren()
                        .add(Controls.styled(
                                new HBox(
                                        Controls.paragraph("Suggested: " + nameOf(slot), "surface-material"),
                                        Controls.spacer(),
                                        Controls.button(
                                                id + "-accept",
                                                "Accept",
                                                MaterialDesignC.CHECK,
                                                "Move the material to the suggested slot",
                                                () -> session.apply(orphans().rebind(orphan, slot)))),
                                "surface-buttons")));
        MenuButton rebind = Controls.describe(
                new MenuButton("Rebind to", new FontIcon(MaterialDesignL.LINK_VARIANT)),
                id + "-rebind",
                "Move the material to a surface of your choice");
        rebind.addEventFilter(
                MenuButton.ON_SHOWING,
                showing -> rebind.getItems()
                        .setAll(orphans().targets(orphan).stream()
                                .map(this::choice)
                                .toList()));
        getChildren()
                .add(Controls.styled(
                        new HBox(
                                rebind,
                                Controls.button(
                                        id + "-discard",
                                        "Discard",
                                        MaterialDesignD.DELETE_OUTLINE,
                                        "Drop this assignment",
                                        () -> session.apply(orphans().discard(orphan)))),
                        "surface-buttons"));
    }

    private Orphans orphans() {
        return session.state().get().orphans();
    }

    private String nameOf(SurfaceId surface) {
        return Surfaces.name(surface, session.document().scene(), session.catalog());
    }

    private MenuItem choice(SurfaceId target) {
        MaterialSource held = session.document().scene().look(target).material();
        MenuItem item = new MenuItem(nameOf(target)
                + (held == null ? "" : ", in place of " + session.catalog().nameOf(held)));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> session.apply(orphans().rebind(orphan, target)));
        return item;
    }
}
