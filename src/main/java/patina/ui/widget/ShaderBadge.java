package patina.ui.widget;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import patina.ui.session.Session;
import patina.ui.session.ShaderTroubles;
import patina.ui.session.ShaderTroubles.Trouble;

/** Says that something is not drawn from its shader's present text, and leads to that shader. Hidden otherwise. */
public final class ShaderBadge extends Button {
    private final Session session;

    public ShaderBadge(String id, Session session) {
        this.session = session;
        Controls.describe(this, id, "Open the shader");
        getStyleClass().add("shader-badge");
        setGraphic(icon());
        setMnemonicParsing(false);
        setFocusTraversable(false);
        getTooltip().setWrapText(true);
        getTooltip().setMaxWidth(480);
        show(List.of());
    }

    /** One that follows the surfaces of the open level. */
    public static ShaderBadge ofLevel(Session session) {
        ShaderTroubles troubles = session.shaderTroubles();
        ShaderBadge badge = new ShaderBadge("viewport-shader-badge", session);
        Runnable update = () -> badge.show(
                troubles.bySchema().get().isEmpty()
                        ? List.of()
                        : session.state()
                                .get()
                                .level()
                                .usage()
                                .shownLooks()
                                .map(session.catalog()::resolve)
                                .flatMap(material -> troubles.of(material).stream())
                                .distinct()
                                .toList());
        Stream.of(session.state(), troubles.bySchema()).forEach(input -> input.subscribe(value -> update.run()));
        return badge;
    }

    static FontIcon icon() {
        return Controls.styled(new FontIcon(MaterialDesignH.HISTORY), "shader-badge-icon");
    }

    public void show(List<Trouble> troubles) {
        Controls.setShown(this, !troubles.isEmpty());
        troubles.stream().min(Comparator.comparing(Trouble::summary)).ifPresent(first -> {
            setText(first.summary() + (troubles.size() == 1 ? "" : " (and " + (troubles.size() - 1) + " more)"));
            getTooltip()
                    .setText(troubles.stream()
                            .limit(3)
                            .map(Trouble::explanation)
                            .collect(Collectors.joining("\n\n", "", "\n\nClick to open the shader.")));
            setAccessibleText(first.explanation());
            setOnAction(event -> session.openRequests().send(first.schema()));
        });
    }
}
