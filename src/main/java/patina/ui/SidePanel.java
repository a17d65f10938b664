package patina.ui;

import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import patina.asset.AssetKind;
import patina.ui.material.MaterialDesk;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Icons;

/** The right column: the inspector and the material editor, whichever was last asked for in front. */
final class SidePanel extends TabPane {
    SidePanel(Session session, MaterialDesk desk, Node inspector, Node materialEditor) {
        setId("side-panel");
        getStyleClass().add("panel-tabs");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        Tab actor = tab("tab-inspector", "Inspector", MaterialDesignT.TUNE, inspector);
        Tab material = tab("tab-material", "Material", Icons.of(AssetKind.MATERIAL), materialEditor);
        material.textProperty().bind(desk.changes().map(count -> desk.isDirty() ? "Material ●" : "Material"));
        desk.openings().listen(draft -> {
            getSelectionModel().select(material);
            materialEditor.requestFocus();
        });
        session.state().map(LevelState::selection).subscribe((before, selection) -> {
            if (!selection.isEmpty()) {
                getSelectionModel().select(actor);
            }
        });
        getSelectionModel()
                .selectedItemProperty()
                .subscribe(tab ->
                        desk.active().set(material.equals(tab) && desk.draft().isPresent()));
    }

    private Tab tab(String id, String title, Ikon icon, Node content) {
        Tab tab = new Tab(title, content);
        tab.setId(id);
        tab.setGraphic(new FontIcon(icon));
        getTabs().add(tab);
        return tab;
    }
}
