package patina.ui.inspector;

import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import org.joml.Vector3d;
import patina.edit.tool.Readout;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.model.Model;
import patina.scene.Brush;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Properties;
import patina.scene.SkinnedRenderer;
import patina.scene.Terrain;
import patina.scene.UnknownComponent;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.NumberField;

/** The settings of each kind of component. The inspector adds the rows of its surfaces below them. */
final class ComponentForms {
    private ComponentForms() {}

    static Form of(Subject subject, int index, Component component, ActionTable actions, AssetPicker picker) {
        if (component instanceof Terrain terrain) {
            return new TerrainForm(subject, index).build(terrain, picker);
        }
        if (component instanceof PlacedPrefab placed) {
            return prefab(subject.session(), placed, actions);
        }
        if (component instanceof Light light) {
            return LightForm.of(subject, index, light);
        }
        if (component instanceof ModelRenderer renderer) {
            return renderer(subject, index, renderer);
        }
        if (component instanceof Properties) {
            return PropertiesForm.of(subject, index);
        }
        if (component instanceof Camera) {
            return camera(subject, index);
        }
        if (component instanceof UnknownComponent unknown) {
            Form form = new Form(unknown.name().isEmpty() ? "Unknown component" : unknown.name(), Icons.of(component));
            form.note("This component could not be read. Its text is kept when you save; Problems says what is wrong.");
            return form;
        }
        return component instanceof Brush brush
                ? brush(subject, index, brush)
                : new Form("Primitive", Icons.of(component));
    }

    private static Form brush(Subject subject, int index, Brush brush) {
        Form form = new Form("Brush", Icons.of(brush));
        Label size = Controls.describe(new Label(), "brush-size", "Metres along the brush's own X, Y and Z");
        subject.follow(actor -> {
            Aabb bounds = ((Brush) actor.components().get(index)).solid().bounds();
            Vector3d metres = bounds.max()
                    .minus(bounds.min())
                    .toJoml()
                    .mul(actor.transform().scale().toJoml());
            size.setText(bounds.isEmpty() ? "No solid" : Readout.size(Vec3.of(metres.absolute())));
        });
        form.row("Size", size);
        return form;
    }

    private static Form renderer(Subject subject, int index, ModelRenderer renderer) {
        Session session = subject.session();
        Form form = new Form(
                renderer instanceof SkinnedRenderer ? "Skinned renderer" : "Static renderer", Icons.of(renderer));
        Hyperlink link = Controls.describe(
                new Hyperlink(session.catalog().nameOf(renderer.model())),
                "renderer-model",
                "Reveal the model in the Asset Browser");
        link.setOnAction(
                event -> session.catalog().registry().find(renderer.model()).ifPresent(session.locateRequests()::send));
        form.row("Model", link);
        Optional<Model> model = session.catalog().model(renderer.model());
        if (model.isEmpty()) {
            form.note("The model is missing or cannot be read; Problems says why. Its assignments are kept.");
        } else if (renderer instanceof SkinnedRenderer) {
            AnimationRows.addTo(form, subject, index, model.get());
        }
        return form;
    }

    private static Form prefab(Session session, PlacedPrefab placed, ActionTable actions) {
        Form form = new Form("Placed prefab", Icons.of(placed));
        Hyperlink link = Controls.describe(
                new Hyperlink(session.catalog().nameOf(placed.prefab())),
                "placed-prefab",
                "Reveal the prefab in the Asset Browser");
        link.setOnAction(
                event -> session.catalog().registry().find(placed.prefab()).ifPresent(session.locateRequests()::send));
        form.row("Prefab", link);
        if (session.catalog().prefab(placed.prefab()).isEmpty()) {
            form.note("The prefab is missing or cannot be read; Problems says why. Its overrides are kept.");
        } else {
            form.getChildren()
                    .add(new FlowPane(
                            4,
                            4,
                            actions.get("prefab-open").button("Open"),
                            actions.get("prefab-apply").button("Apply Overrides"),
                            actions.get("prefab-unpack").button("Unpack")));
        }
        return form;
    }

    private static Form camera(Subject subject, int index) {
        Form form = new Form("Camera", Icons.of(Camera.DEFAULT));
        NumberField lens = new NumberField(
                "camera-fov",
                "The vertical field of view in degrees, 0.1 to 179",
                value -> value >= 0.1 && value <= 179,
                value -> subject.change("Set lens of", index, Camera.class, old -> new Camera(value)));
        subject.follow(index, Camera.class, camera -> lens.show(camera.fovYDegrees()));
        form.row("Lens", lens);
        form.note("View > Look Through Camera shows what it sees.");
        return form;
    }
}
