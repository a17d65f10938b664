package patina.scene.file;

import java.util.AbstractList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import patina.finding.Span;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;

/** Where all the elements of a level's actor list stand. Their actors are those of the file's scene, in its order. Immutable. */
final class Placements {
    private final List<Placement> all;
    private final boolean soundParents;
    private final boolean regular;
    private final int decoded;

    /** Keeps the list. {@code decoded} counts the elements that no shortcut knew. */
    Placements(List<Placement> all, boolean soundParents, int decoded) {
        this.all = all;
        this.soundParents = soundParents;
        this.regular = soundParents && all.stream().allMatch(Placement::idStored);
        this.decoded = decoded;
    }

    List<Placement> all() {
        return all;
    }

    Placement get(int index) {
        return all.get(index);
    }

    int decoded() {
        return decoded;
    }

    /** Whether every element is an actor with an id of its own and a parent that holds, so that none bears on another. */
    boolean areRegular() {
        return regular;
    }

    List<Span> spans() {
        return new AbstractList<>() {
            @Override
            public Span get(int index) {
                return all.get(index).span();
            }

            @Override
            public int size() {
                return all.size();
            }
        };
    }

    Optional<Placement> at(int offset) {
        int found = Collections.binarySearch(spans(), new Span(offset, offset), Comparator.comparingInt(Span::start));
        int index = found >= 0 ? found : -found - 2;
        return index >= 0 && offset < all.get(index).span().end() ? Optional.of(all.get(index)) : Optional.empty();
    }

    /** -1 for an actor that is not in {@code own}, the file's scene. */
    int indexOf(ActorId actor, Scene own) {
        return own.actor(actor).isEmpty() ? -1 : firstAfter(own.rankOf(actor) - 1, own, 0, Set.of());
    }

    /**
     * The first element from an index on whose actor has a higher rank in the scene, or else their number. All actors
     * but those of the {@code absent} elements must be in that scene, in the order of the text.
     */
    int firstAfter(long rank, Scene scene, int from, Set<Integer> absent) {
        ActorId first =
                from < all.size() && !absent.contains(from) ? all.get(from).actor() : null;
        if (first != null && scene.rankOf(first) > rank) {
            return from;
        }
        int low = from;
        int high = all.size();
        int found = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            int probe = middle;
            while (probe < high && (all.get(probe).actor() == null || absent.contains(probe))) {
                probe++;
            }
            if (probe == high) {
                high = middle;
            } else if (scene.rankOf(Objects.requireNonNull(all.get(probe).actor())) > rank) {
                found = probe;
                high = middle;
            } else {
                low = probe + 1;
            }
        }
        return found;
    }

    /** A save moves no actor, but a scene that comes from another version of the file may have them in another order. */
    Scene inOrderOfText(Scene edited, Scene own) {
        if (edited.keepsOrderOf(own)) {
            return edited;
        }
        Iterator<Actor> known = own.actors().stream()
                .flatMap(actor -> edited.actor(actor.id()).stream())
                .iterator();
        List<Actor> actors = edited.actors();
        List<Actor> ordered = actors.stream()
                .map(actor -> own.actor(actor.id()).isPresent() ? known.next() : actor)
                .toList();
        return ordered.equals(actors) ? edited : Scene.of(ordered).withEnvironment(edited.environment());
    }

    /** With the ids of another scene, which has as many actors. */
    Placements renamed(Scene edited) {
        long held = all.stream().filter(each -> each.actor() != null).count();
        if (held != edited.size()) {
            throw new IllegalStateException(
                    "The text made for a save holds " + held + " of " + edited.size() + " actors");
        }
        Iterator<Actor> actors = edited.actors().iterator();
        List<Placement> renamed = all.stream()
                .map(each -> each.actor() == null
                        ? each
                        : new Placement(
                                each.span(), actors.next().id(), each.idStored(), each.plain(), each.parentName()))
                .toList();
        return new Placements(renamed, soundParents, decoded);
    }
}
