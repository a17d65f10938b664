package patina.ui.shell;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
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
import patina.ui.session.Touched;
import patina.ui.shader.ShaderDesk;
import patina.ui.shader.ShaderEditor;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;

/** The right column: the inspector, the material editor and the shader editor, whichever was last asked for in front. */
public final class SidePanel extends TabPane {
    /** The share of the window that code starts with. */
    private static final double CODE_SHARE = 0.46;

    private final Touched touched;
    private final BooleanSupplier hasDraft;

    public SidePanel(Session session, MaterialDesk desk, Node inspector, Node materialEditor) {
        touched = session.touched();
        hasDraft = () -> desk.draft().isPresent();
        setId("side-panel");
        getStyleClass().add("panel-tabs");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        Tab actor = tab("tab-inspector", "Inspector", MaterialDesignT.TUNE, () -> inspector);
        Tab material = tab("tab-material", "Material", Icons.of(AssetKind.MATERIAL), () -> materialEditor);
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
                .subscribe(tab -> session.touched()
                        .setInFront(
                                Touched.Kind.MATERIAL,
                                material.equals(tab) && desk.draft().isPresent()));
    }

    /** The tab is there while a shader is open. Code needs more room than a form, so it has a width of its own. */
    public void addShaderTab(ShaderDesk shaders, Supplier<ShaderEditor> editor, Divided columns) {
        Tab shader = tab("tab-shader", "Shader", Icons.of(AssetKind.SCHEMA), editor::get);
        shader.textProperty().bind(shaders.changes().map(count -> shaders.isDirty() ? "Shader ●" : "Shader"));
        shaders.changes().subscribe(count -> {
            if (shaders.schema().isEmpty()) {
                if (shader.isSelected()) {
                    // Else the focus would pass to the window's first control, which is Save.
                    requestFocus();
                }
                if (shader.isSelected() && !hasDraft.getAsBoolean()) {
                    getSelectionModel().selectFirst();
                }
                getTabs().remove(shader);
            }
        });
        shaders.openings().listen(schema -> {
            if (!getTabs().contains(shader)) {
                getTabs().add(shader);
            }
            getSelectionModel().select(shader);
            editor.get().focusCode();
        });
        shader.selectedProperty().subscribe((was, selected) -> {
            columns.sizedAs(selected ? "code" : "side-panel", selected ? CODE_SHARE : 0);
            touched.setInFront(Touched.Kind.SHADER, selected);
        });
    }

    public void showInspector() {
        getSelectionModel().selectFirst();
    }

    private Tab tab(String id, String title, Ikon icon, Supplier<Node> content) {
        Tab tab = Controls.lazyTab(title, content);
        tab.setId(id);
        tab.setGraphic(new FontIcon(icon));
        getTabs().add(tab);
        return tab;
    }
}
