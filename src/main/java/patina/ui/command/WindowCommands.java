package patina.ui.command;

import static patina.ui.action.ActionTable.GAP;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.Encode;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;
import patina.ui.palette.Entry;
import patina.ui.palette.Palette;
import patina.ui.preferences.PreferencesSheet;
import patina.ui.preferences.ShortcutsSheet;
import patina.ui.session.Session;
import patina.ui.session.ViewportKey;
import patina.ui.settings.Preferences;
import patina.ui.settings.Settings;
import patina.ui.settings.WindowLayout;
import patina.ui.shell.About;
import patina.ui.shell.Dock;
import patina.ui.shell.FocusRing;
import patina.ui.shell.Services;
import patina.ui.widget.Sheets;

/** The actions of the window itself: the palette, preferences, keys, theme, layout and focus. */
public record WindowCommands(Services services, ActionTable table) {
    public static final List<String> WINDOW_MENU = Stream.concat(
                    Arrays.stream(Dock.Page.values()).map(page -> "show-" + page.id()),
                    Stream.of("toggle-dock", GAP, "next-panel", "previous-panel", GAP, "switch-theme", "reset-layout"))
            .toList();
    public static final List<String> HELP_MENU = List.of("command-palette", "controls", GAP, "about");

    /** Those that need no project. {@code more} are further buttons of the preferences. */
    public void addGeneral(Sheets.Choice... more) {
        Settings settings = services.settings();
        table.add(
                        "preferences",
                        "Preferences…",
                        MaterialDesignC.COG_OUTLINE,
                        () -> PreferencesSheet.show(services.sheets(), settings, more))
                .keys("Shortcut+Comma")
                .alsoWhileTyping();
        table.add(
                "about",
                "About Patina",
                MaterialDesignI.INFORMATION_OUTLINE,
                () -> About.show(services.sheets(), services.renderer().driver(), settings.folder()));
    }

    /** {@code open} does what a double click on an asset does. */
    public void addAll(Session session, FocusRing focus, Consumer<AssetEntry> open) {
        Settings settings = services.settings();
        Runnable showKeys = () -> ShortcutsSheet.show(services.sheets(), table, settings.shortcuts());
        addGeneral(new Sheets.Choice("preferences-keys", "Keys…", showKeys));
        table.add("command-palette", "Command Palette…", MaterialDesignC.CONSOLE_LINE, () -> showPalette(session, open))
                .keys("Shortcut+Shift+P")
                .alsoWhileTyping();
        table.add("controls", "Keys and Gestures…", MaterialDesignK.KEYBOARD_OUTLINE, showKeys)
                .keys("F1")
                .alsoWhileTyping();
        table.add("next-panel", "Focus Next Panel", MaterialDesignA.ARROW_RIGHT, () -> focus.step(1))
                .keys("F6")
                .alsoWhileTyping();
        table.add("previous-panel", "Focus Previous Panel", MaterialDesignA.ARROW_LEFT, () -> focus.step(-1))
                .keys("Shift+F6")
                .alsoWhileTyping();
        table.add(
                        "switch-theme",
                        "Switch Between Light and Dark Theme",
                        MaterialDesignT.THEME_LIGHT_DARK,
                        this::switchTheme)
                .titled(session.preferences().map(now -> "Switch to the " + Encode.word(otherThan(now)) + " Theme"));
        table.add("reset-layout", "Reset Layout", MaterialDesignV.VIEW_DASHBOARD_OUTLINE, () -> {
            settings.layout().update(before -> WindowLayout.DEFAULT);
            session.message().set("The layout is reset");
        });
        for (ViewportKey key : ViewportKey.values()) {
            table.add(key.id(), key.text(), MaterialDesignK.KEYBOARD_OUTLINE, () -> {})
                    .keys(key.usualKeys().toArray(String[]::new))
                    .heardAs(key.flies() ? Action.Role.FLY_KEY : Action.Role.TOOL_KEY)
                    .listedUnder("Viewport");
        }
    }

    /** Gives the actions the user's keys, and lists what is wrong with the files of settings among the problems. */
    public void followSettings(Session session) {
        Settings settings = services.settings();
        table.follow(settings.shortcuts().value(), session.keys());
        session.incidents().addAll(settings.findings());
        table.keymap()
                .complaints()
                .forEach(complaint -> session.incidents()
                        .add(Finding.warning(
                                Code.INVALID_VALUE,
                                Place.inFile(settings.shortcuts().path().toString()),
                                complaint)));
    }

    private static Preferences.Theme otherThan(Preferences now) {
        return now.appearance().theme() == Preferences.Theme.DARK ? Preferences.Theme.LIGHT : Preferences.Theme.DARK;
    }

    private void switchTheme() {
        Preferences.Theme theme = otherThan(services.settings().preferences().get());
        services.settings()
                .preferences()
                .update(before -> before.with(
                        new Preferences.Appearance(theme, before.appearance().toolHints())));
    }

    private void showPalette(Session session, Consumer<AssetEntry> open) {
        Stream<Entry> commands = table.all().stream()
                .filter(action ->
                        action.role() == Action.Role.COMMAND && !action.id().equals("command-palette"))
                .map(Entry::of);
        Stream<Entry> assets = session.catalog().registry().entries().stream()
                .filter(asset -> asset.kind().isMaterial()
                        || Set.of(AssetKind.LEVEL, AssetKind.PREFAB, AssetKind.SCHEMA)
                                .contains(asset.kind()))
                .map(asset -> Entry.of(asset, () -> {
                    session.dockSelection().set(List.of(asset));
                    open.accept(asset);
                }));
        Palette.show(
                services.sheets(),
                "Run a command, or open a level or a material",
                Stream.concat(commands, assets).toList(),
                services.settings().recentCommands());
    }
}
