package patina.edit;

import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.Brush;
import patina.scene.FaceUvs;
import patina.scene.Scene;

/** UVs are stored in their actor's space, so they go where it goes. This undoes that for when the lock is off. */
public final class TextureLock {
    private TextureLock() {}

    /**
     * What to show or record for an edit that moves, turns or scales actors: {@code after} itself when locked, and
     * otherwise with the textures of the moved brushes where they were in the world.
     */
    public static Scene applied(boolean locked, Scene before, Scene after) {
        if (locked) {
            return after;
        }
        Scene result = after;
        for (ActorChange change : after.changesSince(before)) {
            Actor was = change.before();
            Actor now = change.after();
            if (was != null && now != null && !was.transform().equals(now.transform())) {
                result = result.with(stayingPut(was, now));
            }
        }
        return result;
    }

    private static Actor stayingPut(Actor was, Actor now) {
        Actor result = now;
        for (int i = 0; i < now.components().size(); i++) {
            if (now.components().get(i) instanceof Brush brush) {
                result = result.withComponent(
                        i,
                        brush.restyled(
                                face -> face.withUv(FaceUvs.stayingPut(face, was.transform(), now.transform()))));
            }
        }
        return result;
    }
}
