package patina.ui;

import patina.ui.session.Session;

/** Keeps the session's catalog up to date with the files on disk. */
final class LiveReload {
    private final Session session;

    LiveReload(Session session) {
        this.session = session;
    }

    /** Coming back to the window is when files have most likely been edited elsewhere. */
    void windowFocused() {
        session.refresh();
    }

    void close() {}
}
