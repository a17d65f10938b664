package patina.ui.widget;

import java.util.List;
import java.util.regex.Pattern;
import patina.finding.Spelling;

/** What was typed into a search field: words that must all occur, in any order and letter case. */
public final class SearchQuery {
    private final List<String> words;

    public SearchQuery(String typed) {
        this.words = List.of(Spelling.folded(typed).strip().split("(?U)\\s+"));
    }

    /** A text as it is compared, for one that is searched again and again. */
    record Text(String folded) {
        private static final Pattern USUAL_FOLDER = Pattern.compile("^assets(/materials|/levels)?");

        static Text of(String folder, String name) {
            return new Text(Spelling.folded(USUAL_FOLDER.matcher(folder).replaceFirst("") + "/" + name));
        }
    }

    public boolean matches(String text) {
        return matches(new Text(Spelling.folded(text)));
    }

    boolean matches(Text text) {
        for (String word : words) {
            if (!text.folded().contains(word)) {
                return false;
            }
        }
        return true;
    }

    /** By name and folder, leaving out the parts of the path that every asset of its kind has. */
    public boolean matches(String folder, String name) {
        return matches(Text.of(folder, name));
    }
}
