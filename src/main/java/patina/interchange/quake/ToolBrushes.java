package patina.interchange.quake;

import java.util.stream.Stream;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Properties;

/** The actors whose hidden marks put a map's clip, trigger and hint brushes out of sight. */
public final class ToolBrushes {
    static final String GROUP_NAME = "Tool brushes";

    private static final ActorId GROUP_ID = ActorId.of(GROUP_NAME);

    private ToolBrushes() {}

    /** The group of them, or one that stays with its entity or group. */
    public static boolean isMarked(Actor actor) {
        return actor.id().equals(GROUP_ID) || Properties.of(actor).has(Keys.TOOL);
    }

    static Actor hiddenInPlace(Actor actor) {
        return actor.withHidden(true)
                .withComponents(Stream.concat(
                                actor.components().stream().filter(each -> !(each instanceof Properties)),
                                Stream.of(Properties.of(actor).with(Keys.TOOL, "1")))
                        .toList());
    }
}
