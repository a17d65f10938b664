package patina.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;

/** The assets that are selected in the Material Library or the Asset Browser, oldest first. */
public final class DockSelection {
    public static final String ROOT = "assets";

    private final ObjectProperty<List<AssetEntry>> assets = new SimpleObjectProperty<>(List.of());

    private final StringProperty folder = new SimpleStringProperty(ROOT);
    private final BooleanProperty folderChosen = new SimpleBooleanProperty();
    private final Signal<String> moveRequests = new Signal<>();
    private final Signal<AssetEntry> made = new Signal<>();
    private List<AssetEntry> beforePress = List.of();

    DockSelection() {
        // Tiles that stayed lit would seem to be what Delete takes.
        folderChosen.subscribe(chosen -> {
            if (chosen) {
                assets.set(List.of());
            }
        });
    }

    /** The folder that the Asset Browser shows. */
    public StringProperty folder() {
        return folder;
    }

    /** Whether that folder, and not some assets, is what the Assets menu acts on. */
    public BooleanProperty folderChosen() {
        return folderChosen;
    }

    public void chooseFolder(String path) {
        folder.set(path);
        folderChosen.set(true);
    }

    /** What the Assets menu acts on. Never the assets folder itself. */
    public List<String> paths() {
        return folderChosen.get()
                ? Stream.of(folder.get()).filter(path -> !path.equals(ROOT)).toList()
                : assets.get().stream().map(AssetEntry::path).toList();
    }

    /** Asks for the selected assets to be moved into a folder. */
    public Signal<String> moveRequests() {
        return moveRequests;
    }

    /** What a drag that began with a press on this asset carries: the selection that the press landed on. */
    public List<AssetEntry> carriedWith(AssetEntry asset) {
        return Stream.of(beforePress, assets.get())
                .filter(group -> group.contains(asset))
                .findFirst()
                .orElse(List.of(asset));
    }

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
        folderChosen.set(false);
        assets.set(List.copyOf(selected));
    }

    /** Selects materials that the user has just made, and has the library bring the first into sight. */
    public void showMade(List<AssetEntry> materials) {
        materials.stream().findFirst().ifPresent(made::send);
        set(materials);
    }

    public Signal<AssetEntry> made() {
        return made;
    }

    /** What a press on an asset does. A right press keeps a selection that it lands on, for the context menu. */
    public void press(AssetEntry asset, MouseEvent press) {
        beforePress = assets.get();
        folderChosen.set(false);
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
        assets.set(assets.get().stream()
                .flatMap(asset -> registry.find(asset.ref()).stream())
                .toList());
    }
}
