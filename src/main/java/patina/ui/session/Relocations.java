package patina.ui.session;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import patina.edit.LevelDocument;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.Relocation;
import patina.scene.LevelFile;

/** Runs a change of assets' paths or ids, and lets the open documents follow it. */
public final class Relocations {
    private record Outcome(Relocation relocation, Map<LevelDocument, LevelFile> files) {}

    private Relocations() {}

    public static void run(
            Session session,
            String label,
            Background.Work<Relocation> work,
            Consumer<Relocation> done,
            Consumer<Finding> failed) {
        // A save or an open that is under way decides which texts have to follow.
        session.background().whenIdle(() -> {
            Map<LevelDocument, LevelFile> files = new HashMap<>();
            session.documents().forEach(document -> files.put(document, document.file()));
            session.background()
                    .run(
                            label,
                            () -> follow(work.run(), files),
                            outcome -> {
                                outcome.files()
                                        .forEach((document, file) ->
                                                document.relink(file, outcome.relocation()::follow));
                                session.syncCatalog();
                                done.accept(outcome.relocation());
                            },
                            failed);
        });
    }

    private static Outcome follow(Relocation relocation, Map<LevelDocument, LevelFile> before) throws FindingException {
        Map<LevelDocument, LevelFile> after = new HashMap<>();
        for (Map.Entry<LevelDocument, LevelFile> open : before.entrySet()) {
            after.put(open.getKey(), relocation.follow(open.getValue()));
        }
        return new Outcome(relocation, after);
    }
}
