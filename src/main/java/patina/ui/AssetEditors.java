package patina.ui;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.render.RenderService;
import patina.ui.material.MaterialCommands;
import patina.ui.material.MaterialDesk;
import patina.ui.material.MaterialEditor;
import patina.ui.session.PendingWork;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;
import patina.ui.shader.ShaderEditor;
import patina.ui.shell.Services;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.SaveRefusals;
import patina.ui.widget.Thumbnails;

/** The material editor and the shader editor of one open project, with the drafts that they work on. */
final class AssetEditors {
    final Thumbnails thumbnails;
    final AssetPicker picker;
    final MaterialDesk desk;
    final MaterialCommands materials;
    final MaterialEditor materialEditor;
    final ShaderDesk shaders;

    private final RenderService renderer;
    private @Nullable ShaderEditor shaderEditor;

    AssetEditors(Session session, Services services) {
        renderer = services.renderer();
        thumbnails = new Thumbnails(session, renderer, services.thumbnailWork());
        picker = new AssetPicker(services.sheets(), thumbnails);
        SaveRefusals refusals = new SaveRefusals(session, services.sheets(), services.dialogs());
        desk = new MaterialDesk(session, services.sheets(), refusals);
        materials = new MaterialCommands(desk, services.sheets());
        materialEditor = new MaterialEditor(materials, renderer, thumbnails, picker);
        shaders = new ShaderDesk(session, services.sheets(), renderer, refusals);
        PendingWork pending = session.pendingWork();
        pending.join("the shader editor", () -> shaderEditor != null && !shaderEditor.isSettled());
        pending.join("the material preview", () -> !materialEditor.preview().isSettled());
    }

    /** Made when first asked for, since loading its text area would hold up the opening of every project. */
    ShaderEditor shaderEditor() {
        if (shaderEditor == null) {
            shaderEditor = new ShaderEditor(shaders, materials, renderer, picker);
        }
        return shaderEditor;
    }

    void close() {
        thumbnails.stop();
        materialEditor.preview().close();
        Optional.ofNullable(shaderEditor).ifPresent(ShaderEditor::close);
    }
}
