package patina.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import patina.asset.AssetId;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Actors as the clipboard holds them, which is the text of a level. Any thread may call, and large texts take seconds. */
public final class ActorText {
    /** Characters: twice a level of 60,000 brushes. */
    public static final int MAX_LENGTH = 128 << 20;

    private static final String NAME = "Clipboard";

    private ActorText() {}

    /** Those actors and all that is under them. */
    public static String write(Scene scene, List<ActorId> actors) {
        Set<ActorId> family = scene.hierarchy().withDescendants(actors);
        Scene content = Scene.EMPTY;
        for (ActorId id : scene.inOrder(family)) {
            Actor actor = scene.actor(id).orElseThrow();
            content = content.with(family.contains(actor.parent()) ? actor : actor.withParent(null));
        }
        return LevelFile.create(NAME, AssetId.random(), content).source().text();
    }

    /** Refuses a text with any error, since the level could not keep what was not understood. */
    public static LevelFile read(String text) throws FindingException {
        if (text.length() > MAX_LENGTH) {
            throw refusal(
                    Code.LIMIT_EXCEEDED,
                    "The text is longer than " + (MAX_LENGTH >> 20) + " million characters. Copy fewer actors.");
        }
        String clean = text.startsWith("\uFEFF") ? text.substring(1) : text;
        if (!Pattern.compile("(?i)\\b(Scene|Prefab)\\s*\\(").matcher(clean).find()) {
            throw refusal(
                    Code.INVALID_VALUE,
                    "The clipboard holds no actors. Copy some in Patina, or copy the text of a level, which starts"
                            + " with `Scene(`.");
        }
        LevelFile file = LevelFile.read(SourceText.of(NAME, clean));
        Optional<Finding> error =
                file.findings().stream().filter(Finding::isError).findFirst();
        if (error.isPresent()) {
            throw new FindingException(error.get());
        }
        if (file.scene().size() == 0) {
            throw refusal(
                    Code.INVALID_VALUE,
                    "The text on the clipboard has an empty `actors` list. Copy some actors first.");
        }
        return file;
    }

    private static FindingException refusal(Code code, String message) {
        return new FindingException(code, Place.NOWHERE, message);
    }
}
