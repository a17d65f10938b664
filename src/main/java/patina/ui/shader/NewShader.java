package patina.ui.shader;

import java.util.List;
import java.util.Optional;
import patina.asset.AssetPaths;
import patina.project.ShaderStore;
import patina.ui.session.Session;
import patina.ui.widget.Sheets;

/** Asks for a name, makes the shader and opens it. */
public record NewShader(ShaderDesk desk, Sheets sheets) {
    public void ask() {
        sheets.askText(
                "New Shader in " + ShaderStore.FOLDER + ", with a material",
                "shader",
                "Create",
                this::problemWith,
                name -> desk.unlessDraftIsLost(() -> create(name)));
    }

    private Optional<String> problemWith(String name) {
        return AssetPaths.nameProblem(name)
                .or(() -> desk.session()
                        .catalog()
                        .registry()
                        .atPath(ShaderStore.FOLDER + "/" + name + ".ron")
                        .map(taken -> "A shader of this name exists already."));
    }

    private void create(String name) {
        Session session = desk.session();
        session.background()
                .run(
                        "Creating " + name,
                        () -> new ShaderStore(session.project()).create(name),
                        schema -> {
                            session.syncCatalog();
                            session.message().set("Created " + schema.path());
                            session.catalog()
                                    .registry()
                                    .atPath(ShaderStore.materialPath(name))
                                    .ifPresent(
                                            material -> session.dockSelection().showMade(List.of(material)));
                            desk.open(schema);
                        },
                        failure -> sheets.tell("Nothing was created", Sheets.describe(failure)));
    }
}
