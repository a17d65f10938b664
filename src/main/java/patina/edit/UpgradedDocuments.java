package patina.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import patina.finding.FindingException;
import patina.project.upgrade.UpgradePlan;
import patina.scene.file.LevelFile;

/** Lets open documents follow an upgrade of their files. It is no edit: unsaved work and every undo step stay. */
public final class UpgradedDocuments {
    private final UpgradePlan plan;
    private final Map<LevelFile, LevelFile> rewritten = new HashMap<>();

    /** Reads the new text of each of the open files, which is too slow for the JavaFX thread. */
    public UpgradedDocuments(UpgradePlan plan, List<LevelFile> open) throws FindingException {
        this.plan = plan;
        for (LevelFile file : open) {
            plan.follow(file).ifPresent(after -> rewritten.put(file, after));
        }
    }

    /** One whose file someone else had changed stays as it is, so that its next save still meets that conflict. */
    public void follow(LevelDocument document) {
        LevelFile after = rewritten.get(document.file());
        if (after != null) {
            document.relink(after, new Relinking(plan::follow, inline -> plan.follow(after.path(), inline)));
        }
    }
}
