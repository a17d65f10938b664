package patina.ui.session;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableSet;
import patina.asset.AssetEntry;
import patina.finding.Code;
import patina.finding.Finding;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.ResolvedMaterial;
import patina.project.Catalog;
import patina.project.ShaderStatus;

/** Which shaders are not drawn from their present text: for errors in it, or because the driver refused it. */
public final class ShaderTroubles {
    private final ReadOnlyObjectWrapper<Map<String, Trouble>> bySchema = new ReadOnlyObjectWrapper<>(Map.of());
    private final ObservableValue<Catalog> catalog;
    private final ObservableSet<Finding> incidents;

    public record Trouble(AssetEntry schema, String summary, Finding cause) {

        /** The summary, then the place and the words of the finding. */
        public String explanation() {
            return summary + ".\n" + cause.place().label() + ": " + cause.message();
        }
    }

    ShaderTroubles(ObservableValue<Catalog> catalog, ObservableSet<Finding> incidents) {
        this.catalog = catalog;
        this.incidents = incidents;
        catalog.subscribe(changed -> update());
        incidents.subscribe(this::update);
    }

    /** By the schema's path. */
    public ReadOnlyObjectProperty<Map<String, Trouble>> bySchema() {
        return bySchema.getReadOnlyProperty();
    }

    /** Empty for a material that is itself the checker, since that names no shader. */
    public Optional<Trouble> of(ResolvedMaterial material) {
        return Optional.ofNullable(material.shader())
                .map(shader -> bySchema.get().get(shader.schemaFile()));
    }

    public Optional<Trouble> ofShaderOf(MaterialDefinition definition) {
        return catalog.getValue()
                .baseOf(definition)
                .map(Material::shader)
                .flatMap(catalog.getValue().registry()::find)
                .map(schema -> bySchema.get().get(schema.path()));
    }

    private void update() {
        Map<String, Trouble> found = new TreeMap<>();
        for (ShaderStatus status : catalog.getValue().shaderStatuses()) {
            troubleOf(status).ifPresent(trouble -> found.put(status.schema().path(), trouble));
        }
        if (!found.equals(bySchema.get())) {
            bySchema.set(found);
        }
    }

    private Optional<Trouble> troubleOf(ShaderStatus status) {
        if (status.showing() != ShaderStatus.Showing.CURRENT) {
            return status.faults().stream()
                    .findFirst()
                    .map(fault -> new Trouble(
                            status.schema(),
                            "The shader " + status.schema().name()
                                    + (status.showing() == ShaderStatus.Showing.LAST_GOOD
                                            ? " shows its last good generation"
                                            : " draws as a checker"),
                            fault));
        }
        return incidents.stream()
                .filter(finding -> finding.code() == Code.DRIVER_REFUSED
                        && Objects.equals(finding.place().file(), status.evaluatorFile()))
                .findFirst()
                .map(refusal -> new Trouble(
                        status.schema(),
                        "The driver refused the shader " + status.schema().name(),
                        refusal));
    }
}
