package patina.material;

import patina.surface.Evaluator;

/** An evaluator, and the two project files that it came from. */
public record CompiledShader(String schemaFile, String evaluatorFile, Evaluator evaluator) {}
