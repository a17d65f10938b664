package patina.ui.library;

import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.ui.session.Session;
import patina.ui.widget.AssetTiles;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.Lists;
import patina.ui.widget.Thumbnails;

/** Every Material and Instance of the project, as tiles or rows, beside the details of the selected one. */
public final class MaterialLibrary extends BorderPane {
    /** Pixels. Any narrower, as beside the shader editor, and the details would crush the search field. */
    private static final double WIDTH_FOR_DETAILS = 760;
    /** Pixels. In a narrower bar the filters show only their icons. */
    private static final double WIDTH_FOR_WORDS = 660;

    private final BooleanProperty asList = new SimpleBooleanProperty();

    /** {@code onOpen} answers a double click, and {@code newButton} goes in the panel's bar. */
    public MaterialLibrary(
            Session session,
            Thumbnails thumbnails,
            AssetTiles.DragSource drags,
            Consumer<AssetEntry> onOpen,
            Node newButton) {
        LibraryViewModel model = new LibraryViewModel(session.state());
        setId("library");
        TextField search = Controls.search("library-search", "Search materials");
        search.textProperty().bindBidirectional(model.search());
        Label summary = Controls.label("", "hint");
        summary.setId("library-count");
        summary.textProperty().bind(model.summary());
        summary.setMinWidth(USE_PREF_SIZE);
        HBox bar = Controls.styled(
                new HBox(
                        search,
                        Controls.toggle(
                                "library-filter-material",
                                "Material",
                                Icons.of(AssetKind.MATERIAL),
                                "List only base Materials",
                                model.onlyMaterials()),
                        Controls.toggle(
                                "library-filter-instance",
                                "Instance",
                                Icons.of(AssetKind.INSTANCE),
                                "List only Material Instances",
                                model.onlyInstances()),
                        Controls.toggle(
                                "library-filter-used",
                                "Used in scene",
                                Icons.of(AssetKind.LEVEL),
                                "List only what the open level uses",
                                model.onlyUsed()),
                        Controls.spacer(),
                        summary,
                        newButton,
                        Controls.toggle(
                                "library-as-list", "", MaterialDesignF.FORMAT_LIST_BULLETED, "Show as a list", asList)),
                "bar");

        bar.widthProperty()
                .map(width -> width.doubleValue() < WIDTH_FOR_WORDS)
                .subscribe(narrow -> bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), narrow));
        bar.setMinWidth(0);
        AssetTiles tiles =
                new AssetTiles("library-grid", model.items(), model.source(), session, thumbnails, drags, onOpen);
        MaterialTable table = new MaterialTable(model.describedWhile(asList), session, thumbnails, drags, onOpen);
        Label nothing = Controls.paragraph("", "placeholder");
        nothing.textProperty().bind(tiles.placeholderText());
        table.setPlaceholder(nothing);
        model.summary().subscribe(text -> tiles.placeholderText().set(model.emptyText()));
        session.dockSelection().made().listen(material -> {
            model.admit(material);
            tiles.reveal(material);
            table.reveal(material);
        });
        Lists.leadFrom(search, () -> {
            if (asList.get()) {
                table.enter();
            } else {
                tiles.enter();
            }
        });
        BorderPane listing = new BorderPane(null, bar, null, null, null);
        listing.setMinSize(0, 0);
        asList.subscribe(list -> listing.setCenter(list ? table : tiles));
        setCenter(listing);
        MaterialDetails details = new MaterialDetails(session);
        widthProperty().subscribe(width -> Controls.setShown(details, width.doubleValue() >= WIDTH_FOR_DETAILS));
        setRight(details);
    }

    /** Whether rows show in place of tiles. */
    public BooleanProperty asList() {
        return asList;
    }
}
