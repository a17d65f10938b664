package patina.interchange.quake;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.finding.Place;
import patina.scene.Actor;

/** Gathers what a map cannot hold into one finding for each cause. */
final class Omissions {
    private static final int MOST_NAMED = 3;

    private final Map<Cause, Set<String>> names = new EnumMap<>(Cause.class);

    enum Cause {
        MESH("A map holds only brushes, so the models, spheres and terrain of %s were left out. Export .glb to keep"
                + " them."),
        NO_SOLID("The brushes of %s enclose no space and were left out. Correct their faces or their scale."),
        PREFAB("The prefab of %s is missing, places itself or is too large, and was left out. Mend it and export"
                + " again."),
        DISABLED("A map has no disabled lights, so %s stayed behind. Enable what you want exported."),
        SECOND_WORLD(
                "A map has one worldspawn, so the properties of %s were left out, and their brushes joined the first."
                        + " Give them another classname to keep them."),
        STAYED_BEHIND("%s belonged to an entity or a group that has been moved, turned or deleted since the import, and"
                + " went out in the old place. Show the hidden groups of tool and sky brushes, and move or delete what"
                + " should follow."),
        UNNAMED("Faces of %s have a material that is written inline, and so has no name. They have no texture in the"
                + " map; assign a shared material."),
        TEXT("Properties of %s hold line breaks or quotes that a map cannot, and were written with \\n"
                + " or ' in their place. Check them in the map.");

        private final String message;

        Cause(String message) {
            this.message = message;
        }
    }

    void add(Cause cause, Actor actor) {
        names.computeIfAbsent(cause, first -> new LinkedHashSet<>()).add(actor.name());
    }

    List<Finding> findings(Place place) {
        return names.entrySet().stream()
                .map(each -> Finding.warning(
                        Code.APPROXIMATED,
                        place,
                        each.getKey().message.replace("%s", Phrases.someQuoted(each.getValue(), MOST_NAMED))))
                .toList();
    }
}
