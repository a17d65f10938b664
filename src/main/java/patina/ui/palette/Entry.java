package patina.ui.palette;

import java.util.Optional;
import java.util.stream.Collectors;
import org.kordamp.ikonli.Ikon;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.ui.action.Action;
import patina.ui.settings.Chord;
import patina.ui.widget.Icons;

/**
 * One line of the palette.
 *
 * @param id by which it is remembered as recent
 * @param alias further words that find it
 * @param note its keys, or its folder
 * @param obstacle why it cannot be chosen now
 */
public record Entry(
        String id,
        String group,
        String title,
        String alias,
        Ikon icon,
        String note,
        Optional<String> obstacle,
        Runnable run) {
    public static Entry of(Action action) {
        return new Entry(
                action.id(),
                action.group(),
                action.text(),
                action.name(),
                action.icon(),
                action.chords().stream().map(Chord::label).collect(Collectors.joining(", ")),
                action.obstacle(),
                action::run);
    }

    public static Entry of(AssetEntry asset, Runnable open) {
        String folder = AssetPaths.folder(asset.path());
        return new Entry(
                asset.path(),
                asset.kind().label(),
                asset.name(),
                folder.replaceFirst("^assets(/materials|/levels)?", ""),
                Icons.of(asset.kind()),
                folder,
                Optional.empty(),
                open);
    }

    public static Entry choice(String group, String title, Ikon icon, String note, Runnable choose) {
        return new Entry(title, group, title, note, icon, note, Optional.empty(), choose);
    }
}
