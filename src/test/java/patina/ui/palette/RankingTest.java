package patina.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;

class RankingTest {
    private static final List<Entry> ENTRIES = Stream.of(
                    "Save Level As…", "Save", "Select All", "Unlock All", "Crème brûlée")
            .map(title -> Entry.choice("File", title, MaterialDesignK.KEYBOARD, "", () -> {}))
            .toList();

    private static List<String> found(String typed, String... recent) {
        return new Ranking(ENTRIES, List.of(recent))
                .matching(typed).stream().map(Entry::title).toList();
    }

    @Test
    void wordsMayComeInAnyOrderAndLeaveOutLettersAndAccents() {
        assertThat(found("save")).containsExactly("Save", "Save Level As…");
        assertThat(found("ALL sel")).containsExactly("Select All");
        assertThat(found("sla")).startsWith("Save Level As…");
        assertThat(found("brulee file")).containsExactly("Crème brûlée");
        assertThat(found("xyz")).isEmpty();
    }

    @Test
    void whatWasChosenLastComesFirstAmongEqualsButNotBeforeAMuchBetterMatch() {
        assertThat(found("", "Unlock All", "Save")).startsWith("Unlock All", "Save", "Save Level As…");
        assertThat(found("all", "Unlock All")).startsWith("Unlock All", "Select All");
        assertThat(found("sel", "Save Level As…")).startsWith("Select All");
    }
}
