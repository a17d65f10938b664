package patina.ui.problems;

import java.util.Optional;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.finding.Code;
import patina.finding.Finding;
import patina.project.AssetMover;
import patina.project.MaterialStore;
import patina.ui.session.Relocations;
import patina.ui.session.Session;

/** What a button beside a finding does about it. */
record Fix(String label, Runnable action) {
    static Optional<Fix> of(Finding finding, Session session) {
        String file = finding.place().file();
        AssetMover mover = new AssetMover(session.project());
        if (file != null
                && finding.code() == Code.DUPLICATE_ID
                && sharesItsId(file, session.catalog().registry())
                && finding.place().position() == null) {
            return Optional.of(new Fix(
                    "Give the Copy a New Id",
                    () -> Relocations.run(
                            session,
                            "Writing a new id",
                            () -> mover.renewDuplicateId(file),
                            done -> session.message().set("The copy has an id of its own"),
                            session.incidents()::add)));
        }
        if (file != null
                && finding.code() == Code.RENAMED_PARAMETER
                && session.catalog().material(AssetRef.typed(file)).isPresent()) {
            return Optional.of(new Fix(
                    "Write the New Names",
                    () -> session.background()
                            .run(
                                    "Writing the new names",
                                    () -> new MaterialStore(session.project()).saveRenames(),
                                    saved -> session.syncCatalog(),
                                    session.incidents()::add)));
        }
        if (file != null && finding.code() == Code.STRANDED_SIDECAR) {
            return AssetMover.heirOf(file, session.catalog())
                    .map(heir -> new Fix(
                            "Move the Sidecar",
                            () -> session.background()
                                    .run(
                                            "Moving the sidecar",
                                            () -> mover.attach(file, heir),
                                            moved -> session.refresh(),
                                            session.incidents()::add)));
        }
        return Optional.empty();
    }

    private static boolean sharesItsId(String file, AssetRegistry registry) {
        return registry.atPath(file)
                .filter(entry -> registry.withId(entry.id()).size() > 1)
                .isPresent();
    }
}
