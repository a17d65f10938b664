package patina.ui.session;

import javafx.animation.AnimationTimer;

/** Advances playing clips once a frame, and stops asking for frames when none plays. */
public final class PlaybackClock extends AnimationTimer {
    private final Session session;
    private long lastNanos;

    public PlaybackClock(Session session) {
        this.session = session;
        session.playback().map(playback -> playback.playing().isEmpty()).subscribe(paused -> {
            lastNanos = 0;
            if (paused) {
                stop();
            } else {
                start();
            }
        });
    }

    @Override
    public void handle(long nanos) {
        double seconds = lastNanos == 0 ? 0 : (nanos - lastNanos) / 1e9;
        lastNanos = nanos;
        session.playback()
                .set(session.playback().get().after(seconds, session.document().scene(), session.catalog()));
    }
}
