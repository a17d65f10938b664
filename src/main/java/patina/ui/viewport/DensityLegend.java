package patina.ui.viewport;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import patina.render.TexelDensity;
import patina.render.ViewMode;
import patina.ui.widget.Controls;

/** Says what the colours of the texel density view mean, while that is shown. */
final class DensityLegend extends HBox {
    DensityLegend(ObservableValue<ViewMode> mode) {
        setId("density-legend");
        setAccessibleText("Texels per metre, from blue for few to red for many");
        setMouseTransparent(true);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        StackPane.setAlignment(this, Pos.BOTTOM_LEFT);
        visibleProperty().bind(mode.map(ViewMode.TEXEL_DENSITY::equals));
        getChildren().add(Controls.label("Texels/m"));
        TexelDensity.STOPS.forEach(stop -> add(Integer.toString(stop.texelsPerMetre()), stop.rgb()));
        add("no texture", TexelDensity.UNTEXTURED);
    }

    private void add(String text, int rgb) {
        getChildren().add(new Label(text, new Rectangle(10, 10, Color.rgb(rgb >> 16, (rgb >> 8) & 255, rgb & 255))));
    }
}
