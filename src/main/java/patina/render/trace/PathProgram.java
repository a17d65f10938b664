package patina.render.trace;

import java.util.List;
import patina.render.gl.Program;
import patina.render.stage.Composition;
import patina.render.stage.StagedMaterial;
import patina.surface.Evaluator;

/** A program that follows paths, and the evaluators that it switches over. */
record PathProgram(Program program, List<Evaluator> evaluators, boolean compute) {
    /** What {@code evaluate_any} knows a material's shader by. */
    int indexOf(StagedMaterial material) {
        Composition composition = material.state().composition();
        if (composition != null) {
            return PathRecipe.FIRST_EVALUATOR + evaluators.indexOf(composition.evaluator());
        }
        return material.drawn().unresolved() ? PathRecipe.CHECKER : PathRecipe.STANDARD;
    }
}
