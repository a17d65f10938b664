package patina.ui.preferences;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;
import patina.ui.settings.Chord;

/**
 * One line of the reference: an action with its keys, or a gesture, which has no action.
 *
 * @param where the only place in which it counts, or empty
 */
record ReferenceLine(String group, String name, String where, List<String> inputs, Optional<Action> action) {
    /** Each line is a group, a purpose and its inputs, with bars between them. */
    private static final String GESTURES = """
        Mouse: look | Look around, and fly with the keys | Right drag
        Mouse: look | Fly faster or slower | Right button and wheel
        Mouse: look | Orbit the point under the pointer | Shift+right drag | Alt+right drag
        Mouse: look | Pan | Middle drag | Ctrl+right drag
        Mouse: look | Dolly or zoom | Wheel
        Mouse: select | Select actors | Click | Drag a box
        Mouse: select | Add or remove an actor | Ctrl+click
        Mouse: select | Select its group | Double click
        Mouse: select | Select a face | Shift+click
        Mouse: select | Add faces | Ctrl+Shift+click | Ctrl+Shift+drag
        Mouse: select | Select every face of a brush | Shift+double click
        Mouse: select | Select coplanar faces, as the Texture menu does | Shift+Alt+double click
        Mouse: select | Context menu | Right click | Menu key | Shift+F10
        Mouse: paint | Assign a material | Drag it from the dock
        Mouse: paint | Copy the selected face's look, as the Copy Look tool does | Alt+click | Alt+drag
        Mouse: paint | Wrap that look round the corner | With Shift
        Mouse: paint | Copy only the material | With Ctrl
        Viewport | Slide or turn a texture in coarse steps | With Shift
        Viewport | Slide or turn a texture in fine steps | With Ctrl
        Viewport | Cancel the drag, else the tool, else the selection | Esc
        """;

    static List<ReferenceLine> all(ActionTable table) {
        Stream<ReferenceLine> gestures = GESTURES.lines()
                .map(line -> List.of(line.split(" \\| ")))
                .map(cells -> new ReferenceLine(
                        cells.get(0), cells.get(1), "", cells.subList(2, cells.size()), Optional.empty()));
        return Stream.concat(
                        gestures,
                        table.all().stream()
                                .sorted(Comparator.comparing(action -> action.role() == Action.Role.COMMAND))
                                .map(ReferenceLine::of))
                .toList();
    }

    static ReferenceLine of(Action action) {
        String where =
                switch (action.role()) {
                    case FLY_KEY -> "with the right button held";
                    case TOOL_KEY -> "in the viewport";
                    case COMMAND -> action.panel().isEmpty() ? "" : "in the " + action.panel();
                };
        return new ReferenceLine(
                action.group(),
                action.name(),
                where,
                action.chords().stream().map(Chord::label).toList(),
                Optional.of(action));
    }

    String searchText() {
        return String.join(
                " ",
                group,
                name,
                where,
                String.join(" ", inputs),
                action.map(Action::id).orElse(""));
    }

    /** Such as "Rename (Assets, in the dock)". */
    String fullName() {
        return name.replace("…", "") + " (" + group + (where.isEmpty() ? "" : ", " + where) + ")";
    }
}
