package patina.ui.inspector;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import patina.edit.PropertyBlocks;
import patina.edit.Surfaces;
import patina.material.LinearColor;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.ShaderSchema;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.ui.session.Session;
import patina.ui.widget.ColorControls;
import patina.ui.widget.Controls;
import patina.ui.widget.ListSync;
import patina.ui.widget.NumberField;

/** Sets an actor's property blocks. Nothing here is an edit. */
final class BlockForm {
    private final Subject subject;
    private final Session session;
    private final Map<PropertyBlocks.Target, String> targetNames = new LinkedHashMap<>();
    private final VBox values = Controls.styled(new VBox(), "form");
    private final List<Runnable> followers = new ArrayList<>();
    private List<Entry> listed = List.of();
    private List<SurfaceId> offered = List.of();

    private record Entry(PropertyBlocks.Target target, String parameter, int size) {}

    /** A target but for its actor, so that the choice box can stay as it is from one actor to the next. */
    private record Scope(int component, @Nullable String part, String name) {}

    private BlockForm(Subject subject) {
        this.subject = subject;
        this.session = subject.session();
    }

    /** {@code surfaces} are those to choose from; there is at least one. */
    static Form of(Subject subject, Supplier<List<SurfaceId>> surfaces) {
        return new BlockForm(subject).build(surfaces);
    }

    private void offer(List<SurfaceId> surfaces, ChoiceBox<Scope> target) {
        offered = surfaces;
        targetNames.clear();
        boolean several = surfaces.stream().map(SurfaceId::component).distinct().count() > 1;
        for (SurfaceId surface : surfaces) {
            targetNames.putIfAbsent(
                    PropertyBlocks.Target.renderer(surface.actor(), surface.component()),
                    "Every surface" + (several ? " of component " + (surface.component() + 1) : ""));
            targetNames.put(
                    PropertyBlocks.Target.slot(surface),
                    Surfaces.name(surface, session.document().scene(), session.catalog()));
        }
        // The others join when the box is opened, since it makes and styles a menu item for each at once.
        ListSync.update(target.getItems(), scopes().limit(1).toList());
        target.getSelectionModel().selectFirst();
    }

    private Stream<Scope> scopes() {
        return targetNames.entrySet().stream()
                .map(named ->
                        new Scope(named.getKey().component(), named.getKey().part(), named.getValue()));
    }

    private Form build(Supplier<List<SurfaceId>> surfaces) {
        ChoiceBox<Scope> target = Controls.choice(
                "block-target",
                "What the next value is set on. A slot's value beats that of every surface.",
                List.<Scope>of(),
                Scope::name);
        target.setOnShowing(showing ->
                target.getItems().addAll(scopes().skip(target.getItems().size()).toList()));
        target.setPrefWidth(0);
        target.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(target, Priority.ALWAYS);
        MenuButton add = Controls.describe(
                new MenuButton("Set value", new FontIcon(MaterialDesignP.PLUS)),
                "block-add",
                "Give a parameter a temporary value");
        add.addEventFilter(
                MenuButton.ON_SHOWING,
                showing -> add.getItems()
                        .setAll(offers(new PropertyBlocks.Target(
                                subject.id(),
                                target.getValue().component(),
                                target.getValue().part()))));
        Button clear = Controls.button(
                "block-clear",
                "Clear all",
                MaterialDesignC.CLOSE,
                "Drop every temporary value of this actor",
                () -> change(blocks -> blocks.without(subject.id())));
        Form form = new Form("Property block (not saved)", MaterialDesignT.TIMER_SAND);
        form.setId("property-block");
        form.getStyleClass().add("unsaved");
        form.note(
                "Temporary values over the materials. They are not saved or undone, and end when the level is closed.");
        form.row("On", target);
        form.getChildren().addAll(Controls.styled(new HBox(add, clear), "surface-buttons"), values);
        subject.follow(actor -> {
            if (!surfaces.get().equals(offered)) {
                offer(surfaces.get(), target);
            }
            show();
            clear.setDisable(listed.isEmpty());
        });
        return form;
    }

    private String nameOf(PropertyBlocks.Target target) {
        return targetNames.getOrDefault(target, "A surface that is not listed");
    }

    private PropertyBlocks blocks() {
        return session.document().blocks();
    }

    private void change(UnaryOperator<PropertyBlocks> change) {
        session.document().setBlocks(change.apply(blocks()));
    }

    private Stream<ResolvedMaterial> materialsUnder(PropertyBlocks.Target target) {
        Scene scene = session.document().scene();
        return scene.actor(target.actor()).stream()
                .flatMap(actor -> Surfaces.of(actor, target.component(), session.catalog()).stream())
                .filter(surface -> target.part() == null || surface.part().equals(target.part()))
                .map(surface -> Surfaces.materialOf(surface, scene, session.catalog()));
    }

    /** Each parameter that is not set yet, starting at the value that shows now. */
    private List<MenuItem> offers(PropertyBlocks.Target target) {
        Map<String, ParamValue> starts = new LinkedHashMap<>();
        materialsUnder(target)
                .forEach(material -> material.schema().settableParams().stream()
                        .filter(param -> param.kind() != ParamKind.CHANNEL
                                && param.kind() != ParamKind.COMPARE
                                && param.valueIn(blocks().on(target)).isEmpty())
                        .forEach(param -> starts.putIfAbsent(param.name(), material.param(param.name()))));
        List<MenuItem> items = new ArrayList<>();
        starts.forEach((name, start) -> {
            MenuItem item = new MenuItem(name);
            item.setMnemonicParsing(false);
            item.setOnAction(event -> change(blocks -> blocks.with(target, name, start)));
            items.add(item);
        });
        return items;
    }

    private void show() {
        List<Entry> entries = blocks().targetsOn(subject.id()).stream()
                .flatMap(target -> blocks().on(target).entrySet().stream()
                        .map(set -> new Entry(
                                target, set.getKey(), set.getValue().numbers().size())))
                .toList();
        if (!entries.equals(listed)) {
            listed = entries;
            followers.clear();
            values.getChildren().setAll(entries.stream().map(this::row).toList());
        }
        followers.forEach(Runnable::run);
    }

    private static String describe(Optional<ShaderSchema.Param> param, int lane) {
        return param.map(known -> switch (known.kind()) {
                    case FLOAT -> ", from " + known.min() + " to " + known.max();
                    case COLOR ->
                        lane == 3 ? ", alpha, from 0 to 1" : ", linear " + "RGBA".charAt(lane % 4) + ", from 0";
                    default -> null;
                })
                .orElse(", number " + (lane + 1));
    }

    private Node row(Entry entry) {
        PropertyBlocks.Target target = entry.target();
        String id = "block-" + target.component() + (target.part() == null ? "" : "-" + target.part()) + "-"
                + entry.parameter();
        Optional<ShaderSchema.Param> param = materialsUnder(target)
                .flatMap(material -> material.schema().paramKnownAs(entry.parameter()).stream())
                .findFirst();
        Supplier<Optional<ParamValue>> value =
                () -> Optional.ofNullable(blocks().on(target).get(entry.parameter()));
        boolean color = param.filter(known -> known.kind() == ParamKind.COLOR).isPresent();
        HBox fields = Controls.styled(new HBox(), "form-row");
        for (int i = 0; i < entry.size(); i++) {
            int lane = i;
            NumberField field = new NumberField(
                    id + "-" + lane,
                    entry.parameter() + describe(param, lane),
                    typed -> value.get()
                            .flatMap(old -> param.map(known -> known.allows(old.with(lane, typed))))
                            .orElse(true),
                    typed -> value.get()
                            .ifPresent(old ->
                                    change(blocks -> blocks.with(target, entry.parameter(), old.with(lane, typed)))));
            followers.add(() -> value.get().ifPresent(now -> field.show(now.get(lane))));
            fields.getChildren().add(field);
        }
        VBox row = Controls.styled(
                new VBox(
                        Controls.styled(
                                new HBox(
                                        Controls.paragraph(nameOf(target) + ": "
                                                + param.map(ShaderSchema.Param::name)
                                                        .orElse(entry.parameter()) + (color ? " (linear RGBA)" : "")),
                                        Controls.spacer(),
                                        Controls.button(
                                                id + "-remove",
                                                "",
                                                MaterialDesignC.CLOSE,
                                                "Drop this temporary value",
                                                () -> change(blocks -> blocks.without(target, entry.parameter())))),
                                "surface-buttons"),
                        fields),
                "surface");
        if (color) {
            row.getChildren().addAll(picker(id, entry, value));
        }
        return row;
    }

    /** A block has no history, so a slider's drag sets it as it goes. */
    private List<Node> picker(String id, Entry entry, Supplier<Optional<ParamValue>> value) {
        Consumer<UnaryOperator<LinearColor>> set = recolour -> value.get().ifPresent(old -> {
            LinearColor color = recolour.apply(colorOf(old));
            ParamValue changed = ParamValue.of(color.red(), color.green(), color.blue(), old.get(3));
            change(blocks -> blocks.with(entry.target(), entry.parameter(), changed));
        });
        ColorControls controls =
                new ColorControls(id, entry.parameter(), new ColorControls.Edits(set, set, this::show));
        followers.add(() -> value.get().ifPresent(now -> controls.show(List.of(colorOf(now)))));
        return List.of(Controls.styled(new HBox(controls.line().toArray(Node[]::new)), "form-row"), controls.details());
    }

    private static LinearColor colorOf(ParamValue value) {
        return new LinearColor(value.get(0), value.get(1), value.get(2));
    }
}
