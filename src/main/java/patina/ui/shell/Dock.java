package patina.ui.shell;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.ui.widget.Controls;

/** The tabs below the viewport. */
public final class Dock extends TabPane {
    public enum Page {
        LIBRARY("Material Library", MaterialDesignP.PALETTE_SWATCH_OUTLINE),
        BROWSER("Asset Browser", MaterialDesignF.FOLDER_OUTLINE),
        PROBLEMS("Problems", MaterialDesignA.ALERT_OUTLINE),
        HISTORY("History", MaterialDesignH.HISTORY),
        RENDERING("Rendering", MaterialDesignS.STETHOSCOPE);

        private final String title;

        @SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants too.
        private final Ikon icon;

        Page(String title, Ikon icon) {
            this.title = title;
            this.icon = icon;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String title() {
            return title;
        }

        public Ikon icon() {
            return icon;
        }
    }

    private final Map<Page, Tab> tabs = new EnumMap<>(Page.class);

    private final BooleanProperty hidden = new SimpleBooleanProperty();

    public Dock() {
        setId("dock");
        getStyleClass().add("panel-tabs");
        setMinSize(0, 90);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE
                    && key.getTarget() instanceof TextField field
                    && field.getStyleClass().contains("search")) {
                key.consume();
                field.clear();
                requestFocus();
            }
        });
    }

    public Tab add(Page page, Supplier<Node> content) {
        Tab tab = Controls.lazyTab(page.title(), content);
        tab.setId("tab-" + page.id());
        tab.setGraphic(new FontIcon(page.icon()));
        tabs.put(page, tab);
        getTabs().add(tab);
        return tab;
    }

    /** Whether it has given its room to the viewport. */
    public BooleanProperty hidden() {
        return hidden;
    }

    /** Shows the page and gives it the keyboard, in its search field if it has one. */
    public void enter(Page page) {
        show(page);
        if (getSelectionModel().getSelectedItem().getContent().lookup(".search") instanceof TextField search) {
            search.requestFocus();
            search.selectAll();
        }
    }

    public void show(Page page) {
        hidden.set(false);
        getSelectionModel().select(tabs.get(page));
    }
}
