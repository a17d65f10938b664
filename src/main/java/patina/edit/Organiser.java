package patina.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.interchange.quake.ToolBrushes;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Hierarchy;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.SceneBounds;
import patina.scene.Surfaced;
import patina.scene.Transform;

/**
 * The commands that arrange a level's actors. Each is at most one undo step, leaves its outcome selected, and gives the
 * words that say what it did or why it did nothing. Confined to the document's thread.
 */
public record Organiser(LevelDocument document) {
    private static final String NONE_SELECTED = "Select an actor first.";

    private Scene scene() {
        return document.scene();
    }

    private Hierarchy hierarchy() {
        return scene().hierarchy();
    }

    private List<ActorId> selected() {
        return document.selection().actors();
    }

    private Actor actor(ActorId id) {
        return scene().actor(id).orElseThrow();
    }

    /** Every actor that is shown and not locked. A parent of any other stays out, as it would take that one along. */
    public String selectAll() {
        Set<ActorId> barred = new HashSet<>();
        for (Actor actor : scene().actors()) {
            if (!document.isShown(actor.id()) || hierarchy().isLocked(actor.id())) {
                barred.add(actor.id());
                hierarchy().ancestors(actor.id()).forEach(above -> barred.add(above.id()));
            }
        }
        List<ActorId> all = scene().actors().stream()
                .map(Actor::id)
                .filter(id -> !barred.contains(id))
                .toList();
        document.select(new Selection(all, null));
        return all.isEmpty() ? "No actor is both shown and unlocked." : "Selected " + ActorEdits.describe(scene(), all);
    }

    /** Puts the selection under a new actor, which stands at the middle of its underside. */
    public String group(SceneAssets assets) {
        List<ActorId> members = hierarchy().topmost(selected());
        if (members.isEmpty()) {
            return NONE_SELECTED;
        }
        Aabb bounds = SceneBounds.ofFamily(scene(), members, assets);
        Actor group = Actor.create(
                        new FreeNames(scene()).take("Group"),
                        Transform.at(ActorEdits.rounded(
                                bounds.centre().with(1, bounds.min().y()))))
                .withParent(hierarchy().commonAncestor(members).orElse(null));
        return commit(
                "Group " + ActorEdits.describe(scene(), members),
                changed(scene().with(group), members, member -> member.withParent(group.id())),
                List.of(group.id()));
    }

    /** Hands the children of the selected actors to their grandparents. A parent that has no component goes. */
    public String ungroup() {
        List<ActorId> groups = hierarchy().topmost(selected()).stream()
                .filter(id -> hierarchy().childCount(id) > 0)
                .toList();
        if (groups.isEmpty()) {
            return "Select an actor that has children first.";
        }
        Scene result = scene();
        List<ActorId> freed = new ArrayList<>();
        for (ActorId id : groups) {
            Actor group = actor(id);
            List<ActorId> children = hierarchy().children(id);
            freed.addAll(children);
            result = changed(
                    group.components().isEmpty() ? result.without(id) : result,
                    children,
                    child -> child.withParent(group.parent()).withHidden(child.hidden() || group.hidden()));
        }
        return commit("Ungroup " + ActorEdits.describe(scene(), groups), result, freed);
    }

    /** Why the actors cannot go under that parent, or with null to the top. Cheap enough to ask during a drag. */
    public Optional<String> refusalToParent(List<ActorId> actors, @Nullable ActorId parent) {
        if (actors.isEmpty()) {
            return Optional.of(NONE_SELECTED);
        }
        if (parent != null) {
            List<Actor> line = Stream.concat(Stream.of(actor(parent)), hierarchy().ancestors(parent).stream())
                    .toList();
            Optional<String> refusal = line.stream()
                    .filter(above -> actors.contains(above.id()))
                    .findFirst()
                    .map(above -> above.name() + " cannot go under itself or its own children.")
                    .or(() -> hierarchy().lockReason(parent));
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        if (actors.stream().allMatch(id -> Objects.equals(actor(id).parent(), parent))) {
            return Optional.of(ActorEdits.describe(scene(), actors)
                    + (actors.size() == 1 ? " is" : " are")
                    + (parent == null
                            ? " at the top already."
                            : " under " + actor(parent).name() + " already."));
        }
        return actors.stream()
                .flatMap(id -> hierarchy().lockReason(id).stream())
                .findFirst();
    }

    /** What {@link #parent} calls its step. */
    public String describeParenting(List<ActorId> actors, @Nullable ActorId parent) {
        String names = ActorEdits.describe(scene(), actors);
        return parent == null
                ? "Move " + names + " to the top"
                : "Put " + names + " under " + actor(parent).name();
    }

    /** Nothing moves in the world. An actor that is under another of them stays there. */
    public String parent(List<ActorId> actors, @Nullable ActorId parent) {
        List<ActorId> top = hierarchy().topmost(actors);
        return refusalToParent(top, parent)
                .orElseGet(() -> commit(
                        describeParenting(top, parent),
                        changed(scene(), top, child -> child.withParent(parent)),
                        selected()));
    }

    /** Puts the rest of the selection under its newest actor. */
    public String parentToLead() {
        int last = selected().size() - 1;
        return last < 1
                ? "Select the children, and then the parent."
                : parent(selected().subList(0, last), selected().get(last));
    }

    public String rename(ActorId id, String typed) {
        return typed.isBlank()
                ? "A name cannot be empty."
                : commit("Rename " + actor(id).name(), scene().with(actor(id).withName(typed.strip())), selected());
    }

    /** Each copy lies where its original does, under the same parent unless that is locked. */
    public String duplicate() {
        List<ActorId> top = hierarchy().topmost(selected());
        return top.isEmpty()
                ? NONE_SELECTED
                : add("Duplicate " + ActorEdits.describe(scene(), top), Copies.family(scene(), scene().inOrder(top)));
    }

    /** Adds copies of all the actors, where they stand. */
    public String paste(Scene content) {
        List<Actor> actors = content.actors();
        return add(
                "Paste "
                        + ActorEdits.describe(
                                content,
                                content.hierarchy()
                                        .topmost(actors.stream().map(Actor::id).toList())),
                actors);
    }

    /** Copies come unlocked and the topmost shown, because the next step is to move them. */
    private String add(String name, List<Actor> originals) {
        List<Actor> copies = Copies.fresh(originals);
        Set<ActorId> ids = copies.stream().map(Actor::id).collect(Collectors.toSet());
        FreeNames names = new FreeNames(scene());
        List<ActorId> top = new ArrayList<>();
        Scene result = scene();
        for (Actor copy : copies) {
            Actor added = copy.withName(names.take(copy.name())).withLocked(false);
            ActorId parent = copy.parent();
            if (!ids.contains(parent)) {
                top.add(copy.id());
                added = added.withHidden(false)
                        .withParent(parent == null || hierarchy().isLocked(parent) ? null : parent);
            }
            result = result.with(added);
        }
        return commit(name, result, top);
    }

    public String cut() {
        List<ActorId> top = hierarchy().topmost(selected());
        return top.isEmpty()
                ? NONE_SELECTED
                : commit(
                        "Cut " + ActorEdits.describe(scene(), top),
                        ActorEdits.delete(scene(), top).result(),
                        List.of());
    }

    /** What is hidden leaves the selection, so that no key acts on something unseen. */
    public String setHidden(List<ActorId> actors, boolean hidden) {
        return actors.isEmpty()
                ? NONE_SELECTED
                : setHidden((hidden ? "Hide " : "Show ") + ActorEdits.describe(scene(), actors), actors, hidden);
    }

    private String setHidden(String name, List<ActorId> actors, boolean hidden) {
        Scene result =
                changed(scene(), hidden ? hierarchy().topmost(actors) : actors, actor -> actor.withHidden(hidden));
        Set<ActorId> gone = hidden ? hierarchy().withDescendants(actors) : Set.of();
        Selection before = document.selection();

        String done = commit(
                name,
                result,
                selected().stream().filter(id -> !gone.contains(id)).toList());
        if (before.faces().stream().anyMatch(face -> gone.contains(face.actor()))) {
            document.select(Selection.ofFaces(before.faces().stream()
                    .filter(face -> !gone.contains(face.actor()))
                    .toList()));
        }
        return hidden ? done : hierarchy().hiddenReason(actors.get(0)).orElse(done);
    }

    /** Also ends isolation. */
    public String showAll() {
        boolean isolating = !document.leftOut().isEmpty();
        document.leaveOut(Set.of());
        Set<ActorId> hidden = hierarchy().markedHidden();
        return hidden.isEmpty() && !isolating
                ? "Nothing is hidden."
                : commit("Show all", changed(scene(), hidden, actor -> actor.withHidden(false)), selected());
    }

    /** Shows all that a map's import has hidden as tool brushes, or hides it again. */
    public String toggleToolBrushes() {
        List<Actor> tools =
                scene().actors().stream().filter(ToolBrushes::isMarked).toList();
        if (tools.isEmpty()) {
            return "The level has no tool brushes. They come with an imported map.";
        }
        boolean hide = tools.stream().noneMatch(Actor::hidden);
        List<ActorId> ids = tools.stream().map(Actor::id).toList();
        return setHidden((hide ? "Hide" : "Show") + " tool brushes", ids, hide);
    }

    public String setLocked(List<ActorId> actors, boolean locked) {
        if (actors.isEmpty()) {
            return NONE_SELECTED;
        }
        String done = commit(
                (locked ? "Lock " : "Unlock ") + ActorEdits.describe(scene(), actors),
                changed(scene(), locked ? hierarchy().topmost(actors) : actors, actor -> actor.withLocked(locked)),
                selected());
        return locked ? done : hierarchy().lockReason(actors.get(0)).orElse(done);
    }

    public String unlockAll() {
        Set<ActorId> locked = hierarchy().markedLocked();
        return locked.isEmpty()
                ? "Nothing is locked."
                : commit("Unlock all", changed(scene(), locked, actor -> actor.withLocked(false)), selected());
    }

    /** Leaves out of view all but the selection and the lights, or ends that. What is added meanwhile shows. */
    public String toggleIsolation() {
        if (!document.leftOut().isEmpty()) {
            document.leaveOut(Set.of());
            return "Ended isolation";
        }
        List<ActorId> wanted = document.selection().owners();
        if (wanted.isEmpty()) {
            return NONE_SELECTED;
        }
        Set<ActorId> kept = hierarchy().withDescendants(wanted);
        document.leaveOut(scene().actors().stream()
                .filter(actor -> !kept.contains(actor.id()) && actor.has(Surfaced.class))
                .map(Actor::id)
                .collect(Collectors.toSet()));
        return document.leftOut().isEmpty()
                ? "There is nothing else to leave out."
                : "Isolated " + ActorEdits.describe(scene(), wanted);
    }

    private static Scene changed(Scene scene, Collection<ActorId> actors, UnaryOperator<Actor> change) {
        Scene result = scene;
        for (ActorId id : actors) {
            result = result.with(change.apply(scene.actor(id).orElseThrow()));
        }
        return result;
    }

    private String commit(String name, Scene result, List<ActorId> thenSelected) {
        Optional<String> refusal = document.refusalOf(result);
        if (refusal.isEmpty()) {
            document.apply(new Edit(name, result));
            if (!thenSelected.equals(selected())) {
                document.select(new Selection(thenSelected, null));
            }
        }
        return refusal.orElse(name);
    }
}
