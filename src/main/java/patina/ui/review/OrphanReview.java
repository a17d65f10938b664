package patina.ui.review;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import patina.edit.LevelDocument;
import patina.edit.Orphans;
import patina.edit.Surfaces;
import patina.finding.Phrases;
import patina.project.Catalog;
import patina.scene.SurfaceId;
import patina.ui.session.LevelState;
import patina.ui.session.OpenLevel;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.OrphanRow;
import patina.ui.widget.Sheets;

/**
 * A banner that appears when a changed file orphans assignments of the open level, and the sheet that it leads to. The
 * banner takes no focus, so it interrupts nothing.
 */
public final class OrphanReview extends HBox {
    /** A model that is placed a thousand times orphans a thousand assignments, and each row costs controls. */
    private static final int MOST_ROWS = 50;

    private final Session session;
    private final Sheets sheets;
    private final Label summary = Controls.paragraph("");
    private final VBox rows = Controls.styled(new VBox(), "form");
    private final BooleanProperty pending = new SimpleBooleanProperty();

    /** The assets that each level was last seen with, so that one that waited behind a prefab is reviewed too. */
    private final Map<LevelDocument, Catalog> seen = new WeakHashMap<>();

    private List<SurfaceId> gained = List.of();
    private @Nullable OpenLevel level;
    private @Nullable Button acceptAll;

    /** The banner keeps out of the way while {@code aiming} holds. */
    public OrphanReview(Session session, Sheets sheets, ObservableValue<Boolean> aiming) {
        this.session = session;
        this.sheets = sheets;
        setId("orphan-banner");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        summary.setId("orphan-banner-text");
        summary.setGraphic(Controls.styled(new FontIcon(MaterialDesignL.LINK_VARIANT_OFF), "is-warning"));
        getChildren()
                .addAll(
                        summary,
                        Controls.button(
                                "orphan-banner-review",
                                "Review…",
                                MaterialDesignL.LINK_VARIANT,
                                "See the orphans and their suggestions",
                                this::open),
                        Controls.button(
                                "orphan-banner-dismiss",
                                "",
                                MaterialDesignC.CLOSE,
                                "Later. Edit > Review Orphans opens the review.",
                                this::dismiss));
        visibleProperty()
                .bind(Bindings.createBooleanBinding(() -> pending.get() && !aiming.getValue(), pending, aiming));

        session.state().subscribe(this::follow);
    }

    private void dismiss() {
        if (Controls.holdsFocus(this)) {
            // Else the focus would pass to the window's first control, which is Save.
            getParent().requestFocus();
        }
        gained = List.of();
        pending.set(false);
    }

    private static List<SurfaceId> orphansOf(LevelState state, Catalog catalog) {
        return new Orphans(state.scene(), catalog).among(state.level().usage().referrers());
    }

    private void follow(LevelState state) {
        Catalog now = state.catalog().onDisk();
        Catalog before = seen.put(state.level().document(), now);
        Set<SurfaceId> fresh = new LinkedHashSet<>(state.level().equals(level) ? gained : List.of());
        level = state.level();
        if (before != null && !before.equals(now)) {
            Set<SurfaceId> known = Set.copyOf(orphansOf(state, before));
            orphansOf(state, now).stream()
                    .filter(orphan -> !known.contains(orphan))
                    .forEach(fresh::add);
        }
        gained = fresh.stream().filter(state.orphans()::isOrphan).toList();
        summary.setText("A changed file left " + Phrases.count(gained.size(), "assignment") + " without a slot.");
        pending.set(!gained.isEmpty());
        if (rows.getScene() != null) {
            list();
        }
    }

    /** Shows every orphan of the open level. */
    public void open() {
        dismiss();
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setId("orphan-review");
        scroll.setFitToWidth(true);
        acceptAll = sheets.show(
                        "Orphans in " + session.document().name(),
                        scroll,
                        "Close",
                        new Sheets.Choice("orphan-accept-all", "Accept All Suggestions", () -> {
                            LevelState state = session.state().get();
                            session.apply(state.orphans().acceptAll(orphansOf(state, state.catalog())));
                        }))
                .get(0);
        list();
        scroll.requestFocus();
    }

    private void list() {
        LevelState state = session.state().get();
        List<SurfaceId> orphans = orphansOf(state, state.catalog());
        rows.getChildren()
                .setAll(Controls.paragraph(
                        orphans.isEmpty()
                                ? "Every assignment has its slot."
                                : "These assignments are kept until you resolve them. A suggestion is a guess, and"
                                        + " each choice can be undone.",
                        "hint"));
        for (int i = 0; i < Math.min(orphans.size(), MOST_ROWS); i++) {
            SurfaceId orphan = orphans.get(i);
            rows.getChildren()
                    .add(new OrphanRow(
                            session, orphan, "review-" + i, Surfaces.fullName(orphan, state.scene(), state.catalog())));
        }
        if (orphans.size() > MOST_ROWS) {
            rows.getChildren()
                    .add(Controls.paragraph(
                            (orphans.size() - MOST_ROWS) + " more follow. Accept All Suggestions reaches those too.",
                            "hint"));
        }
        if (acceptAll != null) {
            acceptAll.setDisable(orphans.stream()
                    .allMatch(orphan -> state.orphans().suggestion(orphan).isEmpty()));
        }
    }
}
