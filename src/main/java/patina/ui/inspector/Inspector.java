package patina.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.edit.Surfaces;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Properties;
import patina.scene.StaticRenderer;
import patina.scene.SurfaceId;
import patina.ui.action.ActionTable;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.EditedField;
import patina.ui.widget.OrphanRow;
import patina.ui.widget.Pulses;
import patina.ui.widget.Thumbnails;

/** Shows the newest selected actor. Controls are rebuilt only when its make-up changes, so a field keeps its focus. */
public final class Inspector extends VBox {
    /** Beyond this many, a placed prefab lists only the surfaces that are overridden or picked. */
    private static final int MOST_PREFAB_ROWS = 48;

    private final Session session;
    private final ActionTable actions;
    private final Thumbnails thumbnails;
    private final AssetPicker picker;
    private final EnvironmentForm environment;
    private final VBox content = Controls.styled(new VBox(), "inspector-content");
    private final ScrollPane scroll = new ScrollPane(content);
    private final Label others = Controls.paragraph("", "hint");
    private final List<SurfaceRow> rows = new ArrayList<>();

    /** Hidden below those of a plain brush, for the next one that has more faces. */
    private final List<SurfaceRow> spareRows = new ArrayList<>();

    private Optional<List<Object>> builtFor = Optional.of(List.of());
    private @Nullable Subject subject;

    /** The form that holds the rows, while a plain brush is shown. */
    private @Nullable Form faces;

    public Inspector(Session session, Thumbnails thumbnails, AssetPicker picker, ActionTable actions) {
        this.actions = actions;
        this.session = session;
        this.thumbnails = thumbnails;
        this.picker = picker;
        environment = new EnvironmentForm(session, picker);
        setId("inspector");
        getStyleClass().add("panel");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren().add(scroll);
        session.state().subscribe(this::show);
        session.state()
                .subscribe((before, after) -> Optional.ofNullable(
                                after.selection().surface())
                        .filter(picked -> !picked.equals(before.selection().surface()))
                        .ifPresent(this::scrollTo));
        session.playback().subscribe((before, after) -> showValues());
    }

    private void show(LevelState state) {
        Optional<List<Object>> makeUp = state.leadActor().map(actor -> makeUpOf(actor, state));
        boolean changed = !makeUp.equals(builtFor);
        builtFor = makeUp;
        if (changed && !state.leadActor().map(this::handOnTo).orElse(false)) {
            if (subject == null || !state.selection().lead().equals(Optional.of(subject.id()))) {
                scroll.setVvalue(0);
            }
            faces = null;
            rows.clear();
            spareRows.clear();
            subject = null;
            content.getChildren().setAll(state.leadActor().map(this::build).orElseGet(() -> List.of(environment)));
        }
        int count = state.selection().actors().size();
        others.setText(count + " actors are selected, and this is the newest. "
                + (state.leadActor().filter(actor -> actor.has(Light.class)).isPresent()
                        ? "A setting of its light goes to every selected light."
                        : "Gizmos and the Texture menu act on all."));
        Controls.setShown(others, count > 1);
        rows.forEach(SurfaceRow::refresh);
        showValues();
    }

    /**
     * Keeps the controls from one plain brush to the next, since styling new ones takes several frames. A field that
     * is being typed in belongs to the brush that it was made for.
     */
    private boolean handOnTo(Actor actor) {
        Form form = faces;
        if (subject == null || form == null || !isPlainBrush(actor) || Controls.holdsFocus(content)) {
            return false;
        }
        subject.become(actor.id());
        List<SurfaceId> surfaces = listed(actor, 0, session.state().get());
        rows.addAll(spareRows);
        spareRows.clear();
        int kept = 0;
        while (kept < Math.min(rows.size(), surfaces.size()) && rows.get(kept).fits(surfaces.get(kept))) {
            rows.get(kept).become(surfaces.get(kept));
            kept++;
        }
        List<SurfaceRow> left = rows.subList(kept, rows.size());
        if (kept == surfaces.size()) {
            spareRows.addAll(left);
        } else {
            form.getChildren().removeAll(left);
        }
        left.clear();
        rows.forEach(row -> Controls.setShown(row, true));
        spareRows.forEach(row -> Controls.setShown(row, false));
        surfaces.subList(kept, surfaces.size()).forEach(surface -> addRow(form, surface));
        return true;
    }

    private static boolean isPlainBrush(Actor actor) {
        return actor.components().size() == 1 && actor.has(Brush.class);
    }

    private void addRow(Form form, SurfaceId surface) {
        SurfaceRow row = new SurfaceRow(new SurfaceViewModel(session, surface), thumbnails, picker);
        rows.add(row);
        form.getChildren().add(row);
    }

    private void showValues() {
        if (subject != null) {
            session.state().get().scene().actor(subject.id()).ifPresent(subject::show);
        }
    }

    /** Everything that decides which controls there are. */
    private static List<Object> makeUpOf(Actor actor, LevelState state) {
        List<Object> makeUp = new ArrayList<>(List.of(state.level(), actor.id()));
        for (int i = 0; i < actor.components().size(); i++) {
            List<SurfaceId> surfaces = listed(actor, i, state);
            makeUp.add(surfaces);
            surfaces.forEach(surface -> makeUp.add(Surfaces.name(surface, state.scene(), state.catalog())));
            surfaces.stream()
                    .filter(state.orphans()::isOrphan)
                    .forEach(orphan -> makeUp.add(List.of(
                            orphan, state.scene().look(orphan), state.orphans().suggestion(orphan))));
            if (actor.components().get(i) instanceof StaticRenderer renderer) {
                makeUp.add(renderer.removed());
            }
            if (actor.components().get(i) instanceof PlacedPrefab placed) {
                makeUp.add(state.catalog().prefab(placed.prefab()));
            }
            if (actor.components().get(i) instanceof ModelRenderer renderer) {
                makeUp.add(state.catalog().model(renderer.model()));
            }
        }
        return makeUp;
    }

    private static List<SurfaceId> listed(Actor actor, int index, LevelState state) {
        List<SurfaceId> all = Surfaces.of(actor, index, state.catalog());
        return actor.components().get(index) instanceof PlacedPrefab placed && all.size() > MOST_PREFAB_ROWS
                ? all.stream()
                        .filter(surface -> placed.overrides().containsKey(surface.part())
                                || surface.equals(state.selection().surface()))
                        .toList()
                : all;
    }

    private List<Node> build(Actor actor) {
        Subject built = new Subject(session, actor.id());
        subject = built;
        List<Node> nodes = new ArrayList<>(List.of(nameField(built), lockNote(built), others, TransformForm.of(built)));
        for (int i = 0; i < actor.components().size(); i++) {
            Component component = actor.components().get(i);
            int index = i;
            nodes.add(withSurfaces(ComponentForms.of(built, i, component, actions, picker), actor, i));
            if (component instanceof StaticRenderer renderer) {
                session.catalog()
                        .model(renderer.model())
                        .ifPresent(model -> nodes.add(DrawRows.of(built, index, renderer, model)));
            }
        }
        if (!actor.has(Properties.class)) {
            nodes.add(PropertiesForm.of(built, actor.components().size()));
        }
        if (!rows.isEmpty()) {
            nodes.add(BlockForm.of(
                    built, () -> rows.stream().map(SurfaceRow::surface).toList()));
        }
        return nodes;
    }

    /** Orphans come first, since they wait for an answer. */
    private Form withSurfaces(Form form, Actor actor, int index) {
        LevelState state = session.state().get();
        List<SurfaceId> surfaces = listed(actor, index, state);
        int firstRow = form.getChildren().size();
        for (SurfaceId surface : surfaces) {
            if (state.orphans().isOrphan(surface)) {
                String title = "Orphan: " + Surfaces.name(surface, state.scene(), state.catalog());
                form.getChildren()
                        .add(
                                firstRow++,
                                new OrphanRow(session, surface, "orphan-" + index + "-" + surface.part(), title));
            } else {
                addRow(form, surface);
            }
        }
        faces = isPlainBrush(actor) ? form : null;
        int unlisted = Surfaces.of(actor, index, state.catalog()).size() - surfaces.size();
        if (unlisted > 0) {
            form.note(unlisted + " more surfaces follow the prefab. Click one in the viewport to list it.");
        }
        return form;
    }

    private static Node lockNote(Subject subject) {
        Label note = Controls.paragraph("", "is-error");
        note.setId("actor-locked");
        subject.follow(actor -> {
            Optional<String> reason =
                    subject.session().document().scene().hierarchy().lockReason(actor.id());
            note.setText(reason.orElse(""));
            Controls.setShown(note, reason.isPresent());
        });
        return note;
    }

    private static Node nameField(Subject subject) {
        TextField field = Controls.describe(new TextField(), "actor-name", "The actor's name");
        StringProperty name = new SimpleStringProperty("");
        name.subscribe(field::setText);
        subject.follow(actor -> name.set(actor.name()));
        EditedField.wire(
                field,
                () -> {
                    if (!field.getText().isBlank() && !field.getText().equals(name.get())) {
                        subject.change(
                                "Rename",
                                actor -> actor.withName(field.getText().strip()));
                    }
                    field.setText(name.get());
                },
                () -> field.setText(name.get()));
        return field;
    }

    /** After the next layout, which would cost as much again if it were forced here. */
    private void scrollTo(SurfaceId picked) {
        Optional.ofNullable(getScene()).ifPresent(scene -> Pulses.afterLayout(scene, () -> reveal(picked)));
    }

    private void reveal(SurfaceId picked) {
        double visible = scroll.getViewportBounds().getHeight();
        double hidden = content.getHeight() - visible;
        rows.stream()
                .filter(row -> row.surface().equals(picked) && hidden > 0)
                .findFirst()
                .ifPresent(row -> {
                    Bounds bounds = content.sceneToLocal(row.localToScene(row.getLayoutBounds()));
                    double top = Math.min(
                            Math.max(scroll.getVvalue() * hidden, bounds.getMaxY() + 8 - visible), bounds.getMinY());
                    scroll.setVvalue(top / hidden);
                });
    }
}
