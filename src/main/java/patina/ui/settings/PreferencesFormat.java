package patina.ui.settings;

import java.util.OptionalDouble;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ui.settings.Preferences.Appearance;
import patina.ui.settings.Preferences.Navigation;
import patina.ui.settings.Preferences.Quality;
import patina.ui.settings.Preferences.Startup;
import patina.ui.settings.Preferences.Theme;
import patina.ui.settings.Preferences.Viewing;

/** {@code preferences.ron}. It is written with every field, so that it shows what can be typed. */
final class PreferencesFormat implements Format<Preferences> {
    @Override
    public Preferences fallback() {
        return Preferences.DEFAULT;
    }

    @Override
    public Preferences read(Reading in, RonValue root) throws FindingException {
        Fields topics = in.fields(root, "appearance", "navigation", "viewing", "startup");
        return new Preferences(
                topics.get(
                        "appearance", value -> appearance(in, value), fallback().appearance()),
                topics.get(
                        "navigation", value -> navigation(in, value), fallback().navigation()),
                topics.get("viewing", value -> viewing(in, value), fallback().viewing()),
                topics.get("startup", value -> startup(in, value), fallback().startup()));
    }

    private Appearance appearance(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "theme", "tool_hints");
        Appearance usual = fallback().appearance();
        return new Appearance(
                fields.get("theme", in.constant(Theme.class), usual.theme()),
                fields.get("tool_hints", in::flag, usual.toolHints()));
    }

    private Navigation navigation(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "fly_speed", "look_speed", "invert_look", "invert_pan", "invert_wheel");
        Navigation usual = fallback().navigation();
        return new Navigation(
                fields.get(
                        "fly_speed",
                        in.numberIn(Navigation.SLOWEST_FLIGHT, Navigation.FASTEST_FLIGHT),
                        usual.flySpeed()),
                fields.get(
                        "look_speed", in.numberIn(Navigation.SLOWEST_LOOK, Navigation.FASTEST_LOOK), usual.lookSpeed()),
                fields.get("invert_look", in::flag, usual.invertLook()),
                fields.get("invert_pan", in::flag, usual.invertPan()),
                fields.get("invert_wheel", in::flag, usual.invertWheel()));
    }

    private Viewing viewing(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "field_of_view", "quality");
        return new Viewing(
                fields.find("field_of_view", in.numberIn(Viewing.NARROWEST, Viewing.WIDEST))
                        .map(OptionalDouble::of)
                        .orElse(OptionalDouble.empty()),
                fields.get(
                        "quality",
                        in.constant(Quality.class),
                        fallback().viewing().quality()));
    }

    private Startup startup(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "start_screen", "restore_cameras");
        Startup usual = fallback().startup();
        return new Startup(
                fields.get("start_screen", in::flag, usual.startScreen()),
                fields.get("restore_cameras", in::flag, usual.restoreCameras()));
    }

    @Override
    public RonValue write(Preferences value) {
        Navigation navigation = value.navigation();
        OptionalDouble degrees = value.viewing().fieldOfView();
        return Ron.struct("")
                .field(
                        "appearance",
                        Ron.struct("")
                                .field(
                                        "theme",
                                        Encode.constant(value.appearance().theme()))
                                .field("tool_hints", Ron.bool(value.appearance().toolHints()))
                                .build())
                .field(
                        "navigation",
                        Ron.struct("")
                                .field("fly_speed", Ron.number(navigation.flySpeed()))
                                .field("look_speed", Ron.number(navigation.lookSpeed()))
                                .field("invert_look", Ron.bool(navigation.invertLook()))
                                .field("invert_pan", Ron.bool(navigation.invertPan()))
                                .field("invert_wheel", Ron.bool(navigation.invertWheel()))
                                .build())
                .field(
                        "viewing",
                        Ron.struct("")
                                .field(
                                        "field_of_view",
                                        degrees.isPresent() ? Ron.number(degrees.getAsDouble()) : Ron.ident("None"))
                                .field(
                                        "quality",
                                        Encode.constant(value.viewing().quality()))
                                .build())
                .field(
                        "startup",
                        Ron.struct("")
                                .field("start_screen", Ron.bool(value.startup().startScreen()))
                                .field(
                                        "restore_cameras",
                                        Ron.bool(value.startup().restoreCameras()))
                                .build())
                .build();
    }
}
