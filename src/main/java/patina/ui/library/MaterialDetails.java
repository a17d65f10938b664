package patina.ui.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.edit.Selection;
import patina.edit.Surfaces;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.project.Catalog;
import patina.project.Dependency;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.ui.session.Session;
import patina.ui.widget.AssetItem;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.ListSync;

/** What the selected material depends on, how those are, and each surface of the level that uses it. */
final class MaterialDetails extends VBox {
    /** Pixels. */
    private static final double ROW_HEIGHT = 20;

    private final Session session;
    private final List<RowCell> cells = new ArrayList<>();
    private final Label title = Controls.label("", "details-title");
    private final Label subtitle = Controls.label("", "hint");
    private final ListView<Row> rows = new ListView<>();

    private sealed interface Row {}

    private record Heading(String text) implements Row {}

    private record Use(SurfaceId surface) implements Row {}

    /** A dependency, or with no target a fault of the material itself. */
    private record Health(String text, List<Finding> findings, Optional<AssetEntry> target) implements Row {}

    MaterialDetails(Session session) {
        this.session = session;
        setId("library-details");
        rows.setId("library-usages");
        rows.setAccessibleText("Uses and dependencies");
        rows.setCellFactory(view -> {
            cells.add(new RowCell());
            return cells.get(cells.size() - 1);
        });
        rows.setFixedCellSize(ROW_HEIGHT);
        rows.setPlaceholder(Controls.paragraph(
                "Drag a material onto any surface in the viewport.\n"
                        + "Click one to see where it is used, and double-click to edit it.",
                "placeholder"));
        rows.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                follow(rows.getSelectionModel().getSelectedItem());
            }
        });
        VBox.setVgrow(rows, Priority.ALWAYS);
        getChildren().addAll(title, subtitle, rows);
        session.dockSelection().assets().subscribe(selected -> show());
        session.state()
                .map(state ->
                        List.of(state.level(), state.history(), state.catalog().onDisk()))
                .subscribe(changed -> show());
    }

    private void show() {
        Optional<AssetEntry> selected = session.dockSelection()
                .lead()
                .flatMap(entry -> session.catalog().registry().find(entry.ref()))
                .filter(entry -> entry.kind().isMaterial() || entry.kind() == AssetKind.UNKNOWN);
        title.setText(selected.map(AssetEntry::name).orElse(""));
        subtitle.setText(selected.map(entry -> entry.kind().label() + " · "
                        + AssetPaths.folder(entry.path()).replaceFirst("^assets/", ""))
                .orElse(""));
        Controls.setShown(title, selected.isPresent());
        Controls.setShown(subtitle, selected.isPresent());
        ListSync.update(rows.getItems(), selected.map(this::rowsOf).orElse(List.of()));
        // An actor's name may have changed under a row that is otherwise the same.
        cells.forEach(RowCell::show);
    }

    private List<Row> rowsOf(AssetEntry material) {
        Catalog catalog = session.catalog();
        AssetItem item = AssetItem.of(material, 0, catalog);
        List<Row> listed = new ArrayList<>(
                List.of(new Heading("Dependencies: " + item.healthLabel().toLowerCase(Locale.ROOT))));
        item.findings().stream()
                .filter(finding -> material.path().equals(finding.place().file()))
                .forEach(finding -> listed.add(new Health(finding.message(), List.of(finding), Optional.empty())));
        for (Dependency dependency : catalog.check().dependenciesOf(material)) {
            catalog.registry()
                    .find(dependency.ref())
                    .ifPresent(target -> listed.add(new Health(
                            dependency.role() + ": " + target.name(),
                            AssetItem.of(target, 0, catalog).findings(),
                            Optional.of(target))));
        }
        List<SurfaceId> uses = session.state().get().level().usage().surfacesOf(material, catalog.registry());
        List<Row> usage = Stream.<Row>concat(
                        Stream.of(new Heading(
                                uses.isEmpty()
                                        ? "Not used in this level"
                                        : Phrases.count(uses.size(), "use") + " in this level")),
                        uses.stream().map(Use::new))
                .toList();
        // Hundreds of uses would push the few dependencies out of reach, and a few uses are what one looks for first.
        listed.addAll(uses.size() > 6 || !item.findings().isEmpty() ? listed.size() : 0, usage);
        return listed;
    }

    private void follow(@Nullable Row row) {
        if (row instanceof Use use) {
            session.document().select(Selection.of(use.surface()));
            session.frameRequests().send(session.state().get().selectedActors());
        } else if (row instanceof Health health) {
            health.target().ifPresent(session.locateRequests()::send);
        }
    }

    private final class RowCell extends ListCell<Row> {
        private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");

        private final FontIcon icon = new FontIcon(MaterialDesignC.CIRCLE_SMALL);
        private final Tooltip tooltip = new Tooltip();

        RowCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> follow(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            show();
        }

        void show() {
            Row row = getItem();
            Scene scene = session.document().scene();
            pseudoClassStateChanged(HEADING, row instanceof Heading);
            tooltip.setText(row instanceof Health health ? health.text() : "");
            setTooltip(row instanceof Health ? tooltip : null);
            if (row instanceof Use use && scene.owner(use.surface()).isPresent()) {
                setText(Surfaces.fullName(use.surface(), scene, session.catalog()));
                icon.setIconCode(Icons.of(scene.owner(use.surface()).orElseThrow()));
                setGraphic(icon);
            } else {
                setText(
                        row instanceof Heading heading
                                ? heading.text()
                                : row instanceof Health health ? health.text() : null);
                setGraphic(row instanceof Health health ? Icons.health(health.findings()) : null);
            }
        }
    }
}
