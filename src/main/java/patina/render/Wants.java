package patina.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import patina.geometry.Vec3;
import patina.render.stage.Batch;
import patina.render.stage.Shading;
import patina.render.stage.Stage;
import patina.render.variant.Pass;
import patina.render.variant.Variant;

/** The variants that one view's stage needs, and which of them are not ready. Render thread. */
final class Wants {
    /** How many were lacking, and all that this depended on. */
    private record Count(int lacking, long stageRevision, Pass pass, long warmerRevision) {}

    private final Warmer warmer;
    private final Stage stage;

    /** By whether it is for drafts. */
    private final Map<Boolean, Count> counts = new HashMap<>();

    Wants(Warmer warmer, Stage stage) {
        this.warmer = warmer;
        this.stage = stage;
    }

    /** 0 when a live view can finish that prepared request. It falls whenever the view has something better to show. */
    int ofView(FrameRequest request) {
        if (!warmer.draftsDiffer()) {
            return lacking(request, false, Warmer.Urgency.VIEW);
        }
        // Such a view shows drafts until a full frame needs no stand-in.
        return lacking(request, true, Warmer.Urgency.DRAFT) + Math.min(1, lacking(request, false, Warmer.Urgency.VIEW));
    }

    int ofPicture(FrameRequest request) {
        return lacking(request, false, Warmer.Urgency.PICTURE);
    }

    /** The warmer works on those variants from now on, first on the ones with the most to show in the view. */
    private int lacking(FrameRequest request, boolean draft, Warmer.Urgency urgency) {
        if (!warmer.isStarted()) {
            return 0;
        }
        View view = request.view();
        Pass pass = Passes.shading(request.scene().environment(), stage.lights(), view.mode(), draft);
        Count known = counts.get(draft);
        if (known != null
                && known.stageRevision() == stage.revision()
                && known.pass().equals(pass)
                && (known.lacking() == 0 || known.warmerRevision() == warmer.revision())) {
            return known.lacking();
        }
        List<Variant> lacking = stage.shadings().stream()
                .map(shading -> Variant.of(pass, shading))
                .collect(Collectors.toCollection(ArrayList::new));
        if (urgency == Warmer.Urgency.VIEW) {
            warmer.noteShown(lacking);
        }
        lacking.removeIf(variant -> warmer.isReady(variant, draft));
        if (lacking.size() > 1) {
            Map<Shading, Double> prominence = prominenceIn(view);
            lacking.sort(Comparator.comparingDouble(variant -> -prominence.getOrDefault(variant.shading(), 0.0)));
        }
        warmer.want(lacking, request, draft, urgency);
        counts.put(draft, new Count(lacking.size(), stage.revision(), pass, warmer.revision()));
        return lacking.size();
    }

    /** Roughly how much of the picture each shading covers. */
    private Map<Shading, Double> prominenceIn(View view) {
        Vec3 eye = view.viewpoint().position();
        Map<Shading, Double> prominence = new HashMap<>();
        for (Batch batch : stage.batches(bounds -> true, eye)) {
            Vec3 toCentre = batch.bounds().centre().minus(eye);
            double size = Math.min(1, batch.bounds().radius() / Math.max(toCentre.length(), 1e-6));
            boolean behind =
                    toCentre.dot(view.viewpoint().forward()) < -batch.bounds().radius();
            prominence.merge(batch.shading(), behind ? 0 : size * size, Double::sum);
        }
        return prominence;
    }
}
