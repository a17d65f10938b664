package patina.ui.texture;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import patina.asset.AssetEntry;
import patina.edit.texture.Painting;
import patina.material.MaterialRef;
import patina.project.Catalog;
import patina.scene.Look;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** Keeps the session's current material in step with the dock and with the project's files. */
public final class CurrentMaterial {
    private final Session session;
    private final AssetPicker picker;

    public CurrentMaterial(Session session, AssetPicker picker) {
        this.session = session;
        this.picker = picker;
        session.dockSelection()
                .assets()
                .subscribe((before, after) -> session.dockSelection()
                        .lead()
                        .filter(asset -> asset.kind().isMaterial())
                        .ifPresent(asset -> session.currentMaterial().set(lookOf(asset))));
        session.state()
                .map(state -> state.catalog().registry())
                .subscribe((before, after) -> session.currentMaterial().set(followed(get())));
    }

    static Look lookOf(AssetEntry material) {
        return Look.of(new MaterialRef(material.ref()));
    }

    public Look get() {
        return session.currentMaterial().get();
    }

    /** The dock shows the choice too, so that a click on any other tile there changes it again. */
    public void set(Look look) {
        session.dockSelection().set(entryOf(look).stream().toList());
        session.currentMaterial().set(followed(look));
    }

    public void choose(String title, String action, Runnable then) {
        picker.pick(title, action, materialsOf(session.catalog()), asset -> {
            set(lookOf(asset));
            then.run();
        });
    }

    public void apply() {
        session.apply(new Painting(session.document(), session.catalog()).apply(get()));
    }

    static List<AssetEntry> materialsOf(Catalog catalog) {
        return catalog.registry().entries().stream()
                .filter(asset -> asset.kind().isMaterial())
                .toList();
    }

    /** By id and present path. A material that was deleted gives way to the default, so that no new brush names it. */
    private Look followed(Look look) {
        return look.material() instanceof MaterialRef
                ? entryOf(look)
                        .map(asset -> lookOf(asset).withTexture(look.texture()))
                        .orElse(Look.EMPTY)
                : look;
    }

    private Optional<AssetEntry> entryOf(Look look) {
        return look.material() instanceof MaterialRef shared
                ? session.catalog().registry().find(shared.asset())
                : Optional.empty();
    }

    /** The tool bar's picture and name of the current material, which opens the picker. */
    public Button swatch(Thumbnails thumbnails) {
        Thumbnail picture = new Thumbnail(thumbnails, 20);
        Button button = Controls.describe(
                new Button("", picture),
                "current-material",
                "The current material, which new brushes take. Click to choose another, or select one in the dock.");
        button.setMnemonicParsing(false);
        button.setOnAction(click -> choose("Choose the current material", "Choose", () -> {}));
        Runnable show = () -> {
            button.setText(get().equals(Look.EMPTY) ? "Default" : Painting.nameOf(get(), session.catalog()));
            picture.show(session.catalog().resolve(get()));
        };
        session.currentMaterial().subscribe(look -> show.run());
        session.state().subscribe((before, after) -> {
            if (!before.catalog().equals(after.catalog())) {
                show.run();
            }
        });
        return button;
    }
}
