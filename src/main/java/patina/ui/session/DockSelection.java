package patina.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;

/** The assets that are selected in the Material Library or the Asset Browser, oldest first. */
public final class DockSelection {
    private final ObjectProperty<List<AssetEntry>> assets = new SimpleObjectProperty<>(List.of());

    public ReadOnlyObjectProperty<List<AssetEntry>> assets() {
        return assets;
    }

    /** The newest, which is what Select and Apply Material take. */
    public Optional<AssetEntry> lead() {
        return assets.get().stream().reduce((older, newer) -> newer);
    }

    public boolean contains(AssetEntry asset) {
        return assets.get().contains(asset);
    }

    public void set(List<AssetEntry> selected) {
        assets.set(List.copyOf(selected));
    }

    /** What a press on an asset does. A right press keeps a selection that it lands on, for the context menu. */
    public void press(AssetEntry asset, MouseEvent press) {
        List<AssetEntry> others =
                assets.get().stream().filter(other -> !other.equals(asset)).toList();
        if (press.isShortcutDown() || press.isShiftDown()) {
            set(
                    contains(asset)
                            ? others
                            : Stream.concat(others.stream(), Stream.of(asset)).toList());
        } else if (press.getButton() != MouseButton.SECONDARY || !contains(asset)) {
            set(List.of(asset));
        }
    }

    /** Follows renames, and forgets what is gone. */
    void follow(AssetRegistry registry) {
        set(assets.get().stream()
                .flatMap(asset -> registry.find(asset.ref()).stream())
                .toList());
    }
}
