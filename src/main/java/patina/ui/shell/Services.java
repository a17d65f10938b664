package patina.ui.shell;

import patina.render.RenderService;
import patina.ui.session.Background;
import patina.ui.session.FileDialogs;
import patina.ui.session.Recents;
import patina.ui.settings.Settings;
import patina.ui.widget.Sheets;

/** What a window shares with the projects that it shows, one after another. */
public record Services(
        RenderService renderer,
        Background background,
        Background thumbnailWork,
        Background recoveryWork,
        Recents recents,
        Settings settings,
        Sheets sheets,
        FileDialogs dialogs) {}
