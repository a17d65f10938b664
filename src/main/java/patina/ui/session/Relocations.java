package patina.ui.session;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import patina.edit.LevelDocument;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.upkeep.Relocation;
import patina.scene.file.LevelFile;

/** Runs a change of assets' paths or ids, and lets the open documents follow it. */
public final class Relocations {
    private record Outcome(Relocation relocation, Map<LevelDocument, LevelFile> files) {}

    private Relocations() {}

    public static void run(
            Session session,
            String label,
            Background.LongWork<Relocation> work,
            Consumer<Relocation> done,
            Consumer<Finding> failed,
            Consumer<String> cancelled) {
        // A save or an open that is under way decides which texts have to follow.
        session.background().whenIdle(() -> {
            Map<LevelDocument, LevelFile> files = new HashMap<>();
            session.documents().forEach(document -> files.put(document, document.file()));
            session.background()
                    .runLong(
                            label,
                            headway -> follow(work.run(headway), files),
                            outcome -> {
                                takeIn(outcome, session);
                                done.accept(outcome.relocation());
                            },
                            failed,
                            cancelled);
        });
    }

    private static void takeIn(Outcome outcome, Session session) {
        Relocation relocation = outcome.relocation();
        List<String> selected = session.dockSelection().assets().get().stream()
                .map(asset -> relocation.follow(asset.path()))
                .toList();
        // The shown document goes last: its change announces the new catalog, which the others must match by then.
        outcome.files().entrySet().stream()
                .sorted(Comparator.comparing(open -> open.getKey().equals(session.document())))
                .forEach(open -> open.getKey().relink(open.getValue(), relocation::follow));
        session.relocations().send(relocation);
        session.syncCatalog();
        if (!selected.isEmpty()) {
            session.dockSelection()
                    .set(selected.stream()
                            .flatMap(path -> session.catalog().registry().atPath(path).stream())
                            .toList());
        }
    }

    private static Outcome follow(Relocation relocation, Map<LevelDocument, LevelFile> before) throws FindingException {
        Map<LevelDocument, LevelFile> after = new HashMap<>();
        for (Map.Entry<LevelDocument, LevelFile> open : before.entrySet()) {
            after.put(open.getKey(), relocation.follow(open.getValue()));
        }
        return new Outcome(relocation, after);
    }
}
