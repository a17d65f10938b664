package patina.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import patina.ui.settings.Preferences;
import patina.ui.widget.SlimTheme;

/** Gives a window its stylesheets, and changes its colours with the preference. Popups take both from their window. */
public final class Themes {
    private Themes() {}

    /** {@code sheets} are resources of {@code patina.ui}, which name their colours only by role. */
    public static void install(
            javafx.scene.Scene scene, ObservableValue<Preferences.Theme> theme, List<String> sheets) {
        theme.subscribe(now -> {
            String base = SlimTheme.urlOf(now == Preferences.Theme.DARK ? new PrimerDark() : new PrimerLight());
            if (!base.equals(Application.getUserAgentStylesheet())) {
                Application.setUserAgentStylesheet(base);
            }
            scene.getStylesheets()
                    .setAll(Stream.concat(Stream.of(now.name().toLowerCase(Locale.ROOT) + ".css"), sheets.stream())
                            .map(sheet -> Objects.requireNonNull(Themes.class.getResource("/patina/ui/" + sheet), sheet)
                                    .toExternalForm())
                            .toList());
        });
    }
}
