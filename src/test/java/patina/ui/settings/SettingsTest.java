package patina.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    private static Preferences lit(Preferences before) {
        return before.with(new Preferences.Appearance(Preferences.Theme.LIGHT, true));
    }

    @Test
    void aTypedFileKeepsItsCommentsAndGoodValuesAndABadOneIsReportedWithItsLine() throws Exception {
        Path file = Files.writeString(
                folder.resolve("preferences.ron"),
                "\uFEFF// Mine.\r\n(navigation: (fly_speed: 9,\r\nlook_speed: 99), viewing: (quality: \"low\"))");
        try (Settings settings = Settings.read(folder)) {
            assertThat(settings.preferences().get().navigation())
                    .isEqualTo(new Preferences.Navigation(9, 1, false, false, false));
            assertThat(settings.findings())
                    .singleElement()
                    .satisfies(bad -> assertThat(bad.place().position().line()).isEqualTo(3));
            settings.preferences().update(SettingsTest::lit);
        }
        assertThat(Files.readString(file)).contains("// Mine.", "Light", "\"low\"");
    }

    @Test
    void aDamagedFileIsSetAsideAndTwoWindowsKeepEachOthersChanges() throws Exception {
        Files.writeString(folder.resolve("preferences.ron"), "(appearance: (");
        try (Settings one = Settings.read(folder);
                Settings other = Settings.read(folder)) {
            assertThat(one.preferences().get()).isEqualTo(Preferences.DEFAULT);
            one.preferences().update(SettingsTest::lit);
            other.preferences().update(before -> before.with(new Preferences.Startup(true, true)));
        }
        assertThat(folder.resolve("preferences.ron.damaged")).hasContent("(appearance: (");
        try (Settings again = Settings.read(folder)) {
            assertThat(again.preferences().get())
                    .isEqualTo(lit(Preferences.DEFAULT).with(new Preferences.Startup(true, true)));
        }
    }

    @Test
    void keysAreReadInAnySpellingAndABadOneLeavesTheRest() throws Exception {
        Files.writeString(
                folder.resolve("shortcuts.ron"), "{\"a\": \"shift + CMD + page up\", \"b\": [], \"c\": [\"Hyper+X\"]}");
        try (Settings settings = Settings.read(folder)) {
            assertThat(settings.shortcuts().get().byAction())
                    .isEqualTo(Map.of("a", List.of(new Chord(KeyCode.PAGE_UP, true, true, false)), "b", List.of()));
            assertThat(settings.findings()).hasSize(1);
        }
    }

    @Test
    void aWindowLeftOnAScreenThatIsGoneComesBackWhole() {
        WindowLayout left = WindowLayout.DEFAULT.withWindow(Optional.of(new Rectangle2D(2000, 100, 1200, 900)), false);
        Rectangle2D laptop = new Rectangle2D(0, 0, 1366, 768);
        assertThat(left.boundsOn(List.of(laptop))).contains(new Rectangle2D(166, 0, 1200, 768));
        assertThat(left.boundsOn(List.of(laptop, new Rectangle2D(1366, 0, 1920, 1080))))
                .isEqualTo(left.bounds());
    }
}
