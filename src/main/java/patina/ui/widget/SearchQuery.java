package patina.ui.widget;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;

/** What was typed into a search field: words that must all occur, in any order and letter case. */
public final class SearchQuery {
    private final List<String> words;

    public SearchQuery(String typed) {
        this.words = List.of(fold(typed).strip().split("(?U)\\s+"));
    }

    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    public boolean matches(String text) {
        return words.stream().allMatch(fold(text)::contains);
    }

    /** By name and folder, leaving out the parts of the path that every asset of its kind has. */
    public boolean matches(AssetEntry asset) {
        return matches(AssetPaths.folder(asset.path()), asset.name());
    }

    public boolean matches(String folder, String name) {
        return matches(folder.replaceFirst("^assets(/materials|/levels)?", "") + "/" + name);
    }
}
