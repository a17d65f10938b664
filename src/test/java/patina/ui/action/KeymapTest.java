package patina.ui.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import patina.ui.settings.Chord;
import patina.ui.settings.Rebindings;

class KeymapTest {
    private final Action hide = action("hide", "H");
    private final Action frame = action("frame", "F");
    private final Action rename = action("rename", "F2");
    private final Action renameAsset = action("rename-asset", "F2").onlyIn("dock");
    private final Action fly = action("fly", "W").heardAs(Action.Role.FLY_KEY);

    private static Action action(String id, String key) {
        return new Action(id, id, MaterialDesignK.KEYBOARD, () -> {}).keys(key);
    }

    private static List<Chord> keys(String... typed) {
        return Stream.of(typed).map(key -> Chord.parse(key).orElseThrow()).toList();
    }

    private Keymap with(Map<String, List<Chord>> own) {
        return new Keymap(List.of(hide, frame, rename, renameAsset, fly), new Rebindings(own));
    }

    @Test
    void aTypedKeyIsTakenFromItsUsualOwnerButOnlyWhereBothListen() {
        Keymap keymap = with(Map.of("frame", keys("H", "F2"), "fly", keys("Ctrl+H")));

        assertThat(keymap.of(frame)).isEqualTo(keys("H", "F2"));
        assertThat(keymap.of(hide)).isEmpty();
        assertThat(keymap.of(renameAsset)).isEqualTo(keys("F2"));
        assertThat(keymap.of(fly)).as("a fly key has no modifier").isEqualTo(keys("H"));
        assertThat(keymap.complaints()).isEmpty();
    }

    @Test
    void givingBackTheUsualKeysLeavesNothingInTheFile() {
        Rebindings taken =
                with(Map.of()).binding(frame, keys("H"), List.of(hide)).apply(Rebindings.NONE);
        assertThat(taken.byAction()).isEqualTo(Map.of("frame", keys("H"), "hide", keys()));

        Keymap changed = with(taken.byAction());
        assertThat(changed.binding(frame, keys("F"), List.of()).apply(taken).byAction())
                .containsOnlyKeys("hide");
    }

    @Test
    void whatHasNoEffectIsExplained() {
        Keymap keymap = with(Map.of("frmae", keys("G"), "hide", keys("Escape", "J"), "frame", keys("J")));

        assertThat(keymap.of(hide)).isEqualTo(keys("J"));
        assertThat(keymap.complaints())
                .hasSize(3)
                .anyMatch(text -> text.contains("Did you mean `frame`"))
                .anyMatch(text -> text.contains("Escape always cancels"))
                .anyMatch(text -> text.contains("both `hide` and `frame`"));
    }
}
