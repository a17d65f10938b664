package patina.ui.inspector;

import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.edit.Edit;
import patina.edit.Surfaces;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.Site;
import patina.scene.SurfaceId;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;

/** What the inspector says about one slot, primitive surface or face, and what its buttons do. */
record SurfaceViewModel(Session session, SurfaceId surface) {
    private Scene scene() {
        return session.document().scene();
    }

    private Optional<Draw> draw() {
        return Surfaces.drawOf(surface, scene(), session.catalog());
    }

    private Optional<Site> site() {
        return Site.of(surface, scene(), session.catalog());
    }

    private Look shownLook() {
        return Surfaces.lookOf(surface, scene(), session.catalog());
    }

    boolean isInPrefab() {
        return scene().owner(surface).filter(PlacedPrefab.class::isInstance).isPresent();
    }

    /** What the level stores, which inside a placed prefab is the override. */
    Look look() {
        return scene().look(surface);
    }

    String title() {
        String name = Surfaces.name(surface, scene(), session.catalog());
        return draw().filter(slot -> !isInPrefab())
                .map(Draw::name)
                .orElse(Character.toUpperCase(name.charAt(0)) + name.substring(1));
    }

    String fullName() {
        return Surfaces.fullName(surface, scene(), session.catalog());
    }

    ResolvedMaterial material() {
        return Surfaces.materialOf(surface, scene(), session.catalog());
    }

    String materialText() {
        MaterialSource material = look().material();
        if (material != null) {
            return session.catalog().nameOf(material) + (isInPrefab() ? " (override)" : "");
        }
        if (isInPrefab()) {
            return "Follows the prefab: "
                    + Optional.ofNullable(shownLook().material())
                            .map(session.catalog()::nameOf)
                            .or(() -> draw().map(source -> "the model's own material, " + source.sourceName()))
                            .orElse("the default material");
        }
        return draw().map(source -> "Empty: shows the model's own material, " + source.sourceName())
                .orElse("Empty: shows the default material");
    }

    /** False while its model or prefab is missing. */
    boolean takesMaterials() {
        return site().filter(Site::isPresent).isPresent();
    }

    /** The material's file, or for an empty slot the model that its material came with. */
    Optional<AssetEntry> locatable() {
        Optional<AssetRef> ref = shownLook().material() instanceof MaterialRef shared
                ? Optional.of(shared.asset())
                : site().filter(site -> site.look().material() == null)
                        .map(site -> site.owner() instanceof ModelRenderer renderer ? renderer.model() : null);
        return ref.flatMap(session.catalog().registry()::find);
    }

    void edit() {
        if (look().material() == null && shownLook().material() != null) {
            locatable()
                    .ifPresentOrElse(
                            session.openRequests()::send,
                            () -> session.message()
                                    .set("This material is written in the prefab, or is missing. Open the prefab to"
                                            + " change it."));
        } else {
            session.editRequests().send(surface);
        }
    }

    void browse(AssetPicker picker) {
        picker.pick(
                "Material for " + fullName(),
                "Assign",
                session.catalog().registry().entries().stream()
                        .filter(entry -> entry.kind().isMaterial())
                        .toList(),
                this::assign);
    }

    private void assign(AssetEntry asset) {
        session.apply(session.state().get().assignments().assign(asset, surface));
    }

    void takeDockSelection() {
        session.dockSelection()
                .lead()
                .ifPresentOrElse(
                        this::assign,
                        () -> session.message()
                                .set("Select a material in the Material Library or the Asset Browser first."));
    }

    void clear() {
        Edit edit = session.state().get().assignments().clear(surface);
        session.apply(edit);
        if (isInPrefab()) {
            session.message().set(edit.name() + ": it follows the prefab again.");
            return;
        }
        draw().ifPresent(source ->
                session.message().set(edit.name() + ": the model's own material, " + source.sourceName() + ", shows."));
    }

    void removeTexture() {
        session.apply(session.state().get().assignments().removeTexture(surface));
    }
}
