package patina.ui.session;

import javafx.animation.AnimationTimer;
import patina.edit.Playback;

/** Advances playing clips once a frame, and stops asking for frames when none plays. */
public final class PlaybackClock extends AnimationTimer {
    private final Session session;
    private long lastNanos;
    private boolean fixed;

    public PlaybackClock(Session session) {
        this.session = session;
        session.playback().map(Playback::isRunning).subscribe(running -> follow());
    }

    /** While it is fixed, time passes only through {@link #advance}. */
    public void setFixed(boolean value) {
        fixed = value;
        follow();
    }

    /** Whether time is passing for some clip, or for the materials. */
    public boolean isRunning() {
        return !fixed && session.playback().get().isRunning();
    }

    private void follow() {
        lastNanos = 0;
        if (isRunning()) {
            start();
        } else {
            stop();
        }
    }

    @Override
    public void handle(long nanos) {
        double seconds = lastNanos == 0 ? 0 : (nanos - lastNanos) / 1e9;
        lastNanos = nanos;
        advance(seconds);
    }

    public void advance(double seconds) {
        session.playback()
                .set(session.playback().get().after(seconds, session.document().scene(), session.catalog()));
    }
}
