package patina.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import patina.asset.AssetId;
import patina.finding.FindingException;
import patina.scene.file.LevelFile;

class HierarchyTest {
    private final Actor house = Actor.create("House", Transform.IDENTITY);
    private final Actor room = Actor.create("Room", Transform.IDENTITY).withParent(house.id());
    private final Actor chair = Actor.create("Chair", Transform.IDENTITY).withParent(room.id());
    private final Actor tree = Actor.create("Tree", Transform.IDENTITY);
    private final Scene scene = Scene.of(chair, house, room, tree);

    @Test
    void childrenFollowEditsAndEarlierScenesKeepTheirs() {
        Scene moved = scene.with(chair.withParent(house.id()));

        assertEquals(List.of(chair.id(), room.id()), moved.hierarchy().children(house.id()));
        assertEquals(List.of(), moved.hierarchy().children(room.id()));
        assertEquals(List.of(room.id()), scene.hierarchy().children(house.id()));
        assertEquals(
                Set.of(house.id(), room.id(), chair.id()), scene.hierarchy().withDescendants(List.of(house.id())));
        assertEquals(
                List.of(tree.id(), house.id()), scene.hierarchy().topmost(List.of(chair.id(), tree.id(), house.id())));
    }

    @Test
    void marksReachDescendantsAndTheReasonNamesTheAncestor() {
        Hierarchy marked =
                scene.with(house.withLocked(true)).with(room.withHidden(true)).hierarchy();

        assertEquals(
                Optional.of("Chair is in House, which is locked. Unlock House in the Outliner."),
                marked.lockReason(chair.id()));
        assertTrue(marked.isHidden(chair.id()));
        assertFalse(marked.isHidden(house.id()));
        assertFalse(marked.isLocked(tree.id()));
    }

    @Test
    void parentsAndMarksAreSaved() throws FindingException {
        Scene marked = scene.with(house.withLocked(true)).with(room.withHidden(true));

        LevelFile read = LevelFile.read(
                LevelFile.create("a.scene.ron", AssetId.random(), marked).source());

        assertEquals(marked, read.scene());
        assertEquals(List.of(), read.findings());
    }
}
