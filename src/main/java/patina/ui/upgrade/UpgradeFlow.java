package patina.ui.upgrade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import patina.edit.LevelDocument;
import patina.edit.UpgradedDocuments;
import patina.finding.Finding;
import patina.project.upgrade.Upgrade;
import patina.project.upgrade.UpgradePlan;
import patina.scene.file.LevelFile;
import patina.ui.action.ActionTable;
import patina.ui.material.MaterialDesk;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** File > Upgrade Project, and the notice that leads to it. */
public final class UpgradeFlow {
    private final Session session;
    private final Sheets sheets;
    private final MaterialDesk materials;
    private final ShaderDesk shaders;

    private record Applied(UpgradedDocuments documents, String backup) {}

    public UpgradeFlow(Session session, Sheets sheets, MaterialDesk materials, ShaderDesk shaders) {
        this.session = session;
        this.sheets = sheets;
        this.materials = materials;
        this.shaders = shaders;
    }

    /** Gives the notice, which shows for as long as the project has a file in an older form. */
    public Node addTo(ActionTable actions) {
        actions.add("upgrade-project", "Upgrade Project…", MaterialDesignU.UPDATE, this::start);
        Button notice = Controls.button(
                "upgrade-notice",
                "Typed project: Upgrade…",
                MaterialDesignU.UPDATE,
                "Some files have no stored id. See what an upgrade to version 1 would change.",
                this::start);
        notice.setMinWidth(Region.USE_PREF_SIZE);
        Controls.setShown(notice, Upgrade.isDue(session.catalog()));
        session.state().subscribe((before, after) -> {
            if (!before.catalog().onDisk().equals(after.catalog().onDisk())) {
                Controls.setShown(notice, Upgrade.isDue(after.catalog()));
            }
        });
        return notice;
    }

    private List<LevelFile> openFiles() {
        return session.documents().stream().map(LevelDocument::file).toList();
    }

    private void start() {
        session.tools().cancel();
        // A schema's draft is plain text, which cannot follow. A save that is under way decides what the files hold.
        shaders.unlessDraftIsLost(() -> session.background().whenIdle(this::preview));
    }

    private void preview() {
        List<LevelFile> open = openFiles();
        session.background()
                .runLong(
                        "Planning the upgrade",
                        headway -> {
                            UpgradePlan plan = new Upgrade(session.project(), headway).plan(open);
                            return headway.await(() -> UpgradeSheet.Preview.of(plan));
                        },
                        preview -> UpgradeSheet.show(
                                sheets, preview, () -> session.background().whenIdle(() -> apply(preview.plan()))),
                        this::fail,
                        session.message()::set);
    }

    private void apply(UpgradePlan plan) {
        List<LevelFile> open = openFiles();
        session.background()
                .runLong(
                        "Upgrading the project",
                        headway -> new Applied(
                                headway.await(() -> new UpgradedDocuments(plan, open)),
                                new Upgrade(session.project(), headway)
                                        .apply(plan)
                                        .orElseThrow()),
                        applied -> takeIn(plan, applied),
                        this::fail,
                        session.message()::set);
    }

    private void takeIn(UpgradePlan plan, Applied applied) {
        // The shown one goes last: its change announces the new catalog, which the others must match.
        List<LevelDocument> documents = new ArrayList<>(session.documents());
        Collections.reverse(documents);
        documents.forEach(applied.documents()::follow);
        materials.relink(plan::follow);
        session.syncCatalog();
        session.message().set("Upgraded: " + plan.summary() + ". The originals are in " + applied.backup());
    }

    private void fail(Finding failure) {
        session.syncCatalog();
        sheets.tell("The project was not upgraded", Sheets.describe(failure));
    }
}
