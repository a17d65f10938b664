package patina.ui.material;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.asset.AssetEntry;
import patina.edit.MaterialEdits;
import patina.finding.Phrases;
import patina.material.MaterialInstance;
import patina.project.SourceMaterial;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.ShaderBadge;

/** Says what is open, what an edit reaches and what stands in the way of a save, and holds the draft's commands. */
final class DraftHeader extends VBox {
    private final MaterialDesk desk;
    private final Label title = label("material-title", "details-title");
    private final Label kind = label("material-kind", "hint");
    private final Label reach = label("material-reach", "hint");
    private final Label notice = label("material-notice", "notice-text");
    private final Hyperlink base = Controls.describe(new Hyperlink(), "material-base", "Open the base");
    private final Button keepMine;
    private final Button takeTheirs;
    private final Button extract;
    private final VBox banner;
    private final ShaderBadge shaderBadge;
    private final ShaderChoice shader;
    private final MenuButton more = Controls.describe(
            new MenuButton("", new FontIcon(MaterialDesignD.DOTS_HORIZONTAL)), "material-more", "More commands");
    private final Map<MenuItem, Predicate<MaterialEdits>> conditions = new LinkedHashMap<>();

    DraftHeader(MaterialCommands commands, AssetPicker picker) {
        this.desk = commands.desk();
        getStyleClass().add("draft-header");
        shader = new ShaderChoice(desk);
        shaderBadge = new ShaderBadge("material-shader-badge", desk.session());
        shaderBadge.setWrapText(true);
        shaderBadge.setMinHeight(USE_PREF_SIZE);
        desk.session()
                .shaderTroubles()
                .bySchema()
                .subscribe(troubles -> desk.edits().ifPresent(this::showShaderTroubles));
        keepMine = Controls.button(
                "material-keep-mine",
                "Keep Mine",
                MaterialDesignP.PENCIL_OUTLINE,
                "The next save replaces the values on disk with the draft's",
                () -> desk.resolveConflicts(true));
        takeTheirs = Controls.button(
                "material-take-theirs",
                "Use the File's",
                MaterialDesignR.REFRESH,
                "Load the values on disk. Undo brings yours back.",
                () -> desk.resolveConflicts(false));
        extract = Controls.button(
                "material-extract",
                "Extract and Assign",
                MaterialDesignE.EXPORT,
                "Write it as a Material, and put that in this slot",
                () -> desk.source().ifPresent(commands::extractAndAssign));
        banner = Controls.styled(new VBox(notice, new HBox(6, keepMine, takeTheirs, extract)), "notice");
        base.setOnAction(event -> desk.open(onlyBase().stream().toList()));
        addCommands(commands, picker);
        HBox top = Controls.styled(
                new HBox(
                        title,
                        Controls.spacer(),
                        more,
                        Controls.button(
                                "material-close", "", MaterialDesignC.CLOSE, "Close the material", desk::close)),
                "field-line");
        getChildren()
                .addAll(
                        top,
                        Controls.styled(new HBox(kind, base, Controls.spacer(), shader), "field-line"),
                        reach,
                        shaderBadge,
                        banner);
    }

    private static Label label(String id, String style) {
        Label label = Controls.paragraph("", style);
        label.setId(id);
        return label;
    }

    private void addCommands(MaterialCommands commands, AssetPicker picker) {
        Predicate<MaterialEdits> single = edits -> edits.definitions().size() == 1;
        Predicate<MaterialEdits> overriding = edits -> edits.allInstances()
                && edits.definitions().stream()
                        .anyMatch(each ->
                                !each.params().isEmpty() || !each.textures().isEmpty());
        add(
                "material-create-instance",
                "Create Instance…",
                single,
                () -> onlySubject().ifPresent(commands::newInstance));
        add(
                "material-save-copy",
                "Save a Copy",
                edits -> edits.draft().isDirty(),
                () -> desk.draft().ifPresent(commands::saveCopies));
        add(
                "material-locate",
                "Show in the Asset Browser",
                single,
                () -> onlySubject().ifPresent(desk.session().locateRequests()::send));
        more.getItems().add(new SeparatorMenuItem());
        add(
                "material-revert-all",
                "Revert All Overrides",
                overriding,
                () -> desk.apply("Revert all overrides", MaterialEdits::withoutOverrides));
        add(
                "material-push",
                "Push Overrides to Base",
                single.and(overriding),
                () -> desk.apply("Push overrides", MaterialEdits::pushedToBase));
        add("material-change-base", "Change Base…", MaterialEdits::allInstances, () -> commands.changeBase(picker));
        add(
                "material-flatten",
                "Flatten into a Material",
                MaterialEdits::allInstances,
                () -> desk.apply("Flatten overrides", MaterialEdits::flattened));
    }

    private void add(String id, String text, Predicate<MaterialEdits> applies, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setOnAction(event -> action.run());
        conditions.put(item, applies);
        more.getItems().add(item);
    }

    private Optional<AssetEntry> onlySubject() {
        return desk.draft()
                .filter(draft -> draft.subjects().size() == 1)
                .flatMap(draft -> desk.session()
                        .catalog()
                        .registry()
                        .find(draft.subjects().get(0)));
    }

    private Optional<AssetEntry> onlyBase() {
        return desk.edits()
                .map(MaterialEdits::definitions)
                .filter(all -> all.size() == 1)
                .flatMap(all -> all.get(0) instanceof MaterialInstance instance
                        ? desk.session().catalog().registry().find(instance.base())
                        : Optional.empty());
    }

    private void showShaderTroubles(MaterialEdits edits) {
        shaderBadge.show(edits.definitions().stream()
                .flatMap(definition -> desk.session().shaderTroubles().ofShaderOf(definition).stream())
                .distinct()
                .toList());
    }

    void refresh(MaterialEdits edits) {
        shader.refresh(edits, desk.source().isPresent());
        showShaderTroubles(edits);
        Optional<SourceMaterial> source = desk.source().map(MaterialDesk.Source::material);
        title.setText(desk.title() + (desk.isDirty() ? "  ● draft" : ""));
        kind.setText(
                source.map(own -> "Source material of " + own.model().name()).orElseGet(() -> kindOf(edits)));
        base.setText(onlyBase().map(AssetEntry::name).orElse(""));
        Controls.setShown(base, onlyBase().isPresent());
        reach.setText(reachOf(edits));
        Controls.setShown(reach, source.isEmpty());
        Controls.setShown(more, source.isEmpty());
        conditions.forEach((item, applies) -> item.setDisable(!applies.test(edits)));

        notice.setText(source.map(own -> "It came with the model, so it is read-only."
                        + (own.exact()
                                ? ""
                                : " A Material has one tiling for all maps and one UV set, so an extracted"
                                        + " copy will look a little different."))
                .or(edits::obstacleToSaving)
                .orElse(""));
        Controls.setShown(banner, !notice.getText().isEmpty());
        Controls.setShown(extract, source.isPresent());
        Stream.of(keepMine, takeTheirs)
                .forEach(button ->
                        Controls.setShown(button, !edits.draft().conflicts().isEmpty()));
    }

    private String reachOf(MaterialEdits edits) {
        long surfaces =
                edits.reachedSurfaces(desk.session().state().get().level().usage());
        int instances = edits.reachedInstances().size();
        return "An edit reaches " + Phrases.count(surfaces, "surface") + " in this level"
                + (instances == 0 ? "." : " and " + Phrases.count(instances, "instance") + ".");
    }

    private String kindOf(MaterialEdits edits) {
        if (edits.definitions().size() > 1) {
            return edits.draft().subjects().stream()
                    .limit(6)
                    .map(edits.catalog()::nameOf)
                    .collect(Collectors.joining(", ", "", edits.definitions().size() > 6 ? ", …" : ""));
        }
        return !edits.allInstances()
                ? "Material"
                : onlyBase().isPresent() ? "Material Instance of" : "Material Instance whose base is missing";
    }
}
