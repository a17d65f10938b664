package patina.ui.preferences;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Slider;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.asset.Encode;
import patina.ui.settings.Preferences;
import patina.ui.settings.Preferences.Appearance;
import patina.ui.settings.Preferences.Navigation;
import patina.ui.settings.Preferences.Quality;
import patina.ui.settings.Preferences.Startup;
import patina.ui.settings.Preferences.Theme;
import patina.ui.settings.Preferences.Viewing;
import patina.ui.settings.Setting;
import patina.ui.settings.Settings;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** The form of the preferences. Every change holds at once. */
public final class PreferencesSheet extends GridPane {
    /** Degrees. Where the slider rests while the level's camera decides. */
    private static final double USUAL_LENS = 60;

    private final Setting<Preferences> setting;

    /** Bound, and so held only weakly by the setting, which outlives the sheet. */
    private final ObjectProperty<Preferences> shown = new SimpleObjectProperty<>();

    /** How a slider's position stands for a value. */
    private record Scale(double least, double most, boolean logarithmic) {
        double positionOf(double value) {
            return logarithmic ? Math.log(value / least) / Math.log(most / least) : (value - least) / (most - least);
        }

        double valueAt(double position) {
            return logarithmic
                    ? new BigDecimal(least * Math.pow(most / least, position))
                            .round(new MathContext(2))
                            .doubleValue()
                    : Math.rint(least + position * (most - least));
        }
    }

    private PreferencesSheet(Setting<Preferences> setting) {
        this.setting = setting;
        shown.bind(setting.value());
        setId("preferences-form");
        addAppearance();
        addNavigation();
        addViewing();
        addStartup();
    }

    /** {@code more} are further buttons, beside Close. */
    public static void show(Sheets sheets, Settings settings, Sheets.Choice... more) {
        Setting<Preferences> setting = settings.preferences();
        PreferencesSheet form = new PreferencesSheet(setting);
        Label file = Controls.label("Kept in " + setting.path(), "hint");
        file.setId("preferences-file");
        file.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button reset = Controls.button(
                "preferences-reset",
                "Restore Defaults",
                MaterialDesignR.RESTORE,
                "Give everything here its usual value. Your keys stay.",
                () -> setting.update(before -> Preferences.DEFAULT));
        VBox body = new VBox(10, form, Controls.styled(new HBox(file, Controls.spacer(), reset), "row"));
        List<Button> buttons = sheets.show("Preferences", body, "Close", more);
        buttons.forEach(button -> button.setDefaultButton(false));
        buttons.get(buttons.size() - 1).setDefaultButton(true);
        body.getParent().getStyleClass().add("preferences-sheet");
        form.getChildren().stream()
                .filter(ChoiceBox.class::isInstance)
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private void addAppearance() {
        heading("Appearance");
        row(
                "Theme",
                choice(
                        "theme",
                        "The colours of the window",
                        List.of(Theme.values()),
                        Encode::word,
                        all -> all.appearance().theme(),
                        (all, theme) ->
                                all.with(new Appearance(theme, all.appearance().toolHints()))));
        row(
                "",
                flag(
                        "tool-hints",
                        "Explain the active tool in the status bar",
                        all -> all.appearance().toolHints(),
                        (all, on) -> all.with(new Appearance(all.appearance().theme(), on))));
    }

    private void addNavigation() {
        heading("Camera");
        row(
                "Fly speed",
                slider(
                        "fly-speed",
                        "How fast the fly keys move the camera, until the wheel changes it",
                        new Scale(Navigation.SLOWEST_FLIGHT, Navigation.FASTEST_FLIGHT, true),
                        all -> String.format(
                                Locale.ROOT, "%.1f m/s", all.navigation().flySpeed()),
                        all -> all.navigation().flySpeed(),
                        (all, speed) -> all.with(all.navigation()
                                .withSpeeds(speed, all.navigation().lookSpeed()))));
        row(
                "Look speed",
                slider(
                        "look-speed",
                        "How far a drag turns the camera",
                        new Scale(Navigation.SLOWEST_LOOK, Navigation.FASTEST_LOOK, true),
                        all -> String.format(
                                Locale.ROOT, "× %.2f", all.navigation().lookSpeed()),
                        all -> all.navigation().lookSpeed(),
                        (all, speed) -> all.with(
                                all.navigation().withSpeeds(all.navigation().flySpeed(), speed))));
        row(
                "Invert",
                new HBox(
                        14,
                        flag(
                                "invert-look",
                                "Looking up and down",
                                all -> all.navigation().invertLook(),
                                (all, on) -> all.with(all.navigation()
                                        .withInversion(
                                                on,
                                                all.navigation().invertPan(),
                                                all.navigation().invertWheel()))),
                        flag(
                                "invert-pan",
                                "Panning",
                                all -> all.navigation().invertPan(),
                                (all, on) -> all.with(all.navigation()
                                        .withInversion(
                                                all.navigation().invertLook(),
                                                on,
                                                all.navigation().invertWheel()))),
                        flag(
                                "invert-wheel",
                                "The wheel",
                                all -> all.navigation().invertWheel(),
                                (all, on) -> all.with(all.navigation()
                                        .withInversion(
                                                all.navigation().invertLook(),
                                                all.navigation().invertPan(),
                                                on)))));
    }

    private void addViewing() {
        heading("Viewport");
        row(
                "Field of view",
                slider(
                        "field-of-view",
                        "The angle from the top of the viewport to its bottom",
                        new Scale(Viewing.NARROWEST, Viewing.WIDEST, false),
                        all -> all.viewing().fieldOfView().isEmpty()
                                ? "Level's"
                                : Math.round(all.viewing().fieldOfView().getAsDouble()) + "°",
                        all -> all.viewing().fieldOfView().orElse(USUAL_LENS),
                        (all, degrees) -> all.with(new Viewing(
                                OptionalDouble.of(degrees), all.viewing().quality()))));
        row(
                "",
                flag(
                        "level-lens",
                        "Take it from the level's camera",
                        all -> all.viewing().fieldOfView().isEmpty(),
                        (all, on) -> all.with(new Viewing(
                                on ? OptionalDouble.empty() : OptionalDouble.of(USUAL_LENS),
                                all.viewing().quality()))));
        row(
                "Quality",
                choice(
                        "quality",
                        "Fewer pixels draw faster. Exports and the command line are not affected.",
                        List.of(Quality.values()),
                        quality -> Encode.word(quality) + ": " + Math.round(100 * quality.share()) + "% resolution",
                        all -> all.viewing().quality(),
                        (all, quality) -> all.with(new Viewing(all.viewing().fieldOfView(), quality))));
    }

    private void addStartup() {
        heading("Opening");
        row(
                "",
                flag(
                        "start-screen",
                        "Begin with the start screen, and not the last project",
                        all -> all.startup().startScreen(),
                        (all, on) -> all.with(new Startup(on, all.startup().restoreCameras()))));
        row(
                "",
                flag(
                        "restore-cameras",
                        "Open a level where its camera was left",
                        all -> all.startup().restoreCameras(),
                        (all, on) -> all.with(new Startup(all.startup().startScreen(), on))));
    }

    private void heading(String text) {
        add(Controls.label(text, "sheet-heading"), 0, getRowCount(), 2, 1);
    }

    private void row(String name, Node control) {
        addRow(getRowCount(), Controls.label(name, "preference-name"), control);
    }

    private CheckBox flag(
            String id, String text, Predicate<Preferences> read, BiFunction<Preferences, Boolean, Preferences> write) {
        CheckBox box = Controls.describe(new CheckBox(text), "preference-" + id, text);
        shown.subscribe(now -> box.setSelected(read.test(now)));
        box.setOnAction(event -> change(write, box.isSelected()));
        return box;
    }

    private <T> ChoiceBox<T> choice(
            String id,
            String help,
            List<T> choices,
            Function<T, String> name,
            Function<Preferences, T> read,
            BiFunction<Preferences, T, Preferences> write) {
        ChoiceBox<T> box = Controls.choice("preference-" + id, help, choices, name);
        Consumer<Optional<T>> show = Controls.onUserChoice(box, chosen -> change(write, chosen));
        shown.subscribe(now -> show.accept(Optional.of(read.apply(now))));
        return box;
    }

    private Node slider(
            String id,
            String help,
            Scale scale,
            Function<Preferences, String> words,
            Function<Preferences, Double> read,
            BiFunction<Preferences, Double, Preferences> write) {
        Slider slider = Controls.describe(new Slider(0, 1, 0), "preference-" + id, help);
        slider.setBlockIncrement(0.05);
        Label value = Controls.label("", "preference-value");
        value.setId("preference-" + id + "-value");
        value.textProperty().bind(shown.map(words));
        shown.map(read).subscribe(now -> {
            if (scale.valueAt(slider.getValue()) != now) {
                slider.setValue(scale.positionOf(now));
            }
        });
        slider.valueProperty().subscribe((before, position) -> {
            if (position.doubleValue() != scale.positionOf(read.apply(shown.get()))) {
                change(write, scale.valueAt(position.doubleValue()));
            }
        });
        HBox.setHgrow(slider, Priority.ALWAYS);
        return Controls.styled(new HBox(slider, value), "row");
    }

    private <T> void change(BiFunction<Preferences, T, Preferences> write, T value) {
        setting.update(before -> write.apply(before, value));
    }
}
