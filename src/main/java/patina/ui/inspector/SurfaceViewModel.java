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
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.ui.session.Session;

/** What the inspector says about one slot, primitive surface or face, and what its buttons do. */
record SurfaceViewModel(Session session, SurfaceId surface) {
    private Scene scene() {
        return session.document().scene();
    }

    private Optional<Draw> draw() {
        return Surfaces.drawOf(surface, scene(), session.catalog());
    }

    Look look() {
        return scene().look(surface);
    }

    String title() {
        String name = Surfaces.name(surface, scene(), session.catalog());
        return draw().map(Draw::name).orElse(Character.toUpperCase(name.charAt(0)) + name.substring(1));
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
            return session.catalog().nameOf(material);
        }
        return draw().map(source -> "Empty: shows the model's own material, " + source.sourceName())
                .orElse("Empty: shows the default material");
    }

    /** False for an orphan, which can only be cleared. */
    boolean takesMaterials() {
        return !Surfaces.isSlot(surface, scene()) || draw().isPresent();
    }

    /** The material's file, or for an empty slot the model that its material came with. */
    Optional<AssetEntry> locatable() {
        Optional<AssetRef> ref = look().material() instanceof MaterialRef shared
                ? Optional.of(shared.asset())
                : scene().owner(surface)
                        .filter(owner -> look().material() == null)
                        .map(owner -> owner instanceof ModelRenderer renderer ? renderer.model() : null);
        return ref.flatMap(session.catalog().registry()::find);
    }

    void assign(AssetEntry asset) {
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
        draw().ifPresent(source ->
                session.message().set(edit.name() + ": the model's own material, " + source.sourceName() + ", shows."));
    }

    void removeTexture() {
        session.apply(session.state().get().assignments().removeTexture(surface));
    }
}
