package patina.scene.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.scene.Look;

/**
 * Finds the plain actors in the next stretch of a level's text, on all cores. It tries each bracket without knowing
 * where elements start: a find counts only when the reader, which follows the syntax, asks for that very offset.
 */
final class ReadAhead implements Shortcuts {
    /** Characters. */
    private static final int PIECE = 1 << 17;

    private static final int PIECES_AT_ONCE =
            Math.min(64, 16 * Runtime.getRuntime().availableProcessors());

    private final String text;
    private final Map<String, Look> looks;
    private final Repeats repeats;
    private final Deque<PlainActor> found = new ArrayDeque<>();
    private int searchedTo;

    ReadAhead(String text, Map<String, AssetRef> materialTable) {
        this.text = text;
        this.repeats = new Repeats(text.length());
        this.looks = PlainActorReader.looksOf(materialTable);
    }

    @Override
    public @Nullable Known at(int start) {
        if (start >= searchedTo) {
            int pieces = Math.min(PIECES_AT_ONCE, (text.length() - start) / PIECE + 1);
            IntStream.range(0, pieces)
                    .parallel()
                    .mapToObj(piece -> search(start + piece * PIECE))
                    .toList()
                    .forEach(found::addAll);
            searchedTo = start + pieces * PIECE;
        }
        while (!found.isEmpty() && found.getFirst().span().start() < start) {
            found.removeFirst();
        }
        PlainActor next = found.peekFirst();
        return next != null && next.span().start() == start ? next : null;
    }

    private List<PlainActor> search(int from) {
        PlainActorReader reader = new PlainActorReader(text, looks, repeats);
        List<PlainActor> actors = new ArrayList<>();
        int to = Math.min(text.length(), from + PIECE);
        int at = from;
        while (at < to) {
            PlainActor actor = text.charAt(at) == '(' ? reader.read(at) : null;
            if (actor != null) {
                actors.add(actor);
            }
            at = actor == null ? at + 1 : actor.span().end();
        }
        return actors;
    }
}
