package patina.edit.texture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.project.MaterialUses;
import patina.project.upkeep.Replacements;
import patina.scene.Look;
import patina.scene.Scene;

/**
 * Lets open documents follow a replacement in the project's files, and its revert. Each gets one undo step. A clean one
 * stays clean, and unsaved work stays unsaved and changes with the rest.
 */
public final class OpenReplacements {
    private record Step(Replacements.Replacement replacement, Scene before, Scene after) {}

    /** The files do not know of unsaved surfaces, so a revert needs these too. */
    private final Map<LevelDocument, List<Step>> steps = new WeakHashMap<>();

    public void followReplace(
            LevelDocument document, Replacements.Result result, Look from, AssetEntry to, AssetRegistry registry) {
        Scene before = document.scene();
        Scene after = MaterialUses.storedIn(before, registry).replaced(before, from, to);
        steps.computeIfAbsent(document, first -> new ArrayList<>()).add(new Step(result.replacement(), before, after));
        rewriteOf(document, result).ifPresent(rewrite -> document.savedAs(rewrite.after()));
        document.apply(new Edit(result.replacement().name(), after));
    }

    public void followRevert(LevelDocument document, Replacements.Result result, AssetRegistry registry) {
        Scene scene = document.scene();
        for (Step step : steps.getOrDefault(document, List.of())) {
            if (step.replacement().when().equals(result.replacement().when())) {
                scene = Replacements.reverted(scene, step.before(), step.after(), registry);
            }
        }
        Replacements.Rewrite rewrite = rewriteOf(document, result).orElse(null);
        if (rewrite != null) {
            scene = Replacements.reverted(
                    scene, rewrite.after().scene(), rewrite.before().scene(), registry);
            document.savedAs(rewrite.after());
        }
        document.apply(new Edit("Revert " + result.replacement().name(), scene));
    }

    /** None for a document whose file someone else had changed: its next save must still meet that conflict. */
    private static Optional<Replacements.Rewrite> rewriteOf(LevelDocument document, Replacements.Result result) {
        return result.rewrites().stream()
                .filter(rewrite -> rewrite.before().equals(document.file()))
                .findFirst();
    }
}
