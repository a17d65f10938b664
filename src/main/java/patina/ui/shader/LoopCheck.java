package patina.ui.shader;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.material.ShaderSchema;
import patina.render.EvaluatorInput;
import patina.render.RenderService;
import patina.surface.Compilation;
import patina.surface.Evaluator;

/**
 * Tries a draft on a few points before it is drawn. A loop is often endless while it is half typed, and spending the
 * whole budget on every pixel would hold up every picture for seconds.
 */
final class LoopCheck {
    private LoopCheck() {}

    /** Gives {@code then} the draft itself or a refusal, on the JavaFX thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // The last stage only hands the result over.
    static void run(
            Compilation draft, String file, ShaderSchema schema, RenderService renderer, Consumer<Compilation> then) {
        Optional<Evaluator> probe = Optional.ofNullable(draft.evaluator()).flatMap(Evaluator::budgetProbe);
        if (probe.isEmpty()) {
            then.accept(draft);
            return;
        }
        List<ParamValue> lanes =
                schema.params().stream().map(ShaderSchema.Param::defaultValue).toList();
        List<EvaluatorInput> points = Stream.of(0.13, 0.5, 0.87)
                .map(at ->
                        new EvaluatorInput(ParamValue.of(at, 1 - at), new Vec3(at, at, -at), Vec3.Y, lanes, List.of()))
                .toList();
        Finding endless = Finding.error(
                Code.LIMIT_EXCEEDED,
                Place.inFile(file),
                "A loop runs until the budget is spent, so this draft is not shown. Check that each loop ends, or save"
                        + " to draw it as it is.");
        // Whatever else is wrong, the renderer reports when it draws the draft.
        renderer.run(probe.get(), points)
                .handle((surfaces, failure) ->
                        failure == null && surfaces.stream().allMatch(surface -> surface.model() == 1)
                                ? new Compilation(null, List.of(endless))
                                : draft)
                .thenAccept(result -> Platform.runLater(() -> then.accept(result)));
    }
}
