package patina.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.finding.Code;
import patina.finding.Finding;
import patina.material.CompiledShader;
import patina.material.Generation;
import patina.material.ShaderSchema;
import patina.material.StockShader;
import patina.project.ShaderStatus.Showing;
import patina.surface.Compilation;
import patina.surface.Evaluator;

/** The schemas of one catalog with their compiled evaluators, and the last good generation of each. Immutable. */
final class Shaders {
    static final Shaders NONE = new Shaders(Map.of(), Map.of());

    private record Compiled(String stamp, Compilation result) {}

    /** {@code compilation} is null for a schema that names no evaluator. */
    private record Shader(
            ShaderStatus status,
            @Nullable Compilation compilation,
            @Nullable Generation lastGood) {}

    /** By the evaluator's path. */
    private final Map<String, Compiled> compiled;

    /** By the schema's path. */
    private final Map<String, Shader> shaders;

    private Shaders(Map<String, Compiled> compiled, Map<String, Shader> shaders) {
        this.compiled = compiled;
        this.shaders = shaders;
    }

    /** Those of a later scan. Waits on the disk, and compiles only the evaluators that have changed. */
    Shaders following(Path root, ProjectScan scan, AssetRegistry registry) {
        Shaders next = new Shaders(new HashMap<>(), new TreeMap<>());
        for (AssetEntry entry : registry.entries()) {
            if (entry.kind() != AssetKind.SCHEMA) {
                continue;
            }
            ScannedFile file = scan.file(entry);
            String typed = file.contentAs(ShaderSchema.class)
                    .map(ShaderSchema::evaluator)
                    .orElse(null);
            String path = typed == null ? null : scan.other(typed).orElse(null);
            Compilation compilation = null;
            if (path != null) {
                compilation = next.compiled
                        .computeIfAbsent(path, unseen -> compile(root, path, scan))
                        .result();
            } else if (typed != null) {
                compilation = EvaluatorFile.missing(typed, file.mentions().of(AssetRef.typed(typed)), scan);
            }
            next.shaders.put(entry.path(), judge(entry, file, path, compilation, lastGoodOf(entry)));
        }
        return next;
    }

    private Compiled compile(Path root, String path, ProjectScan scan) {

        String stamp = scan.others().getOrDefault(path, "");
        Compiled known = compiled.get(path);
        return known != null && known.stamp().equals(stamp)
                ? known
                : new Compiled(stamp, EvaluatorFile.compileIn(root, path));
    }

    /** A schema that has moved is known by its id. */
    private @Nullable Generation lastGoodOf(AssetEntry schema) {
        return Optional.ofNullable(shaders.get(schema.path()))
                .or(() -> shaders.values().stream()
                        .filter(shader -> shader.status().schema().id().equals(schema.id()))
                        .findFirst())
                .map(Shader::lastGood)
                .orElse(null);
    }

    /** With unsaved texts in place of those files. While one is invalid, its last good generation is taken from {@code before}. */
    Shaders withDrafts(Map<String, Compilation> drafts, ProjectScan scan, Function<String, Shaders> before) {
        if (drafts.isEmpty()) {
            return this;
        }
        Map<String, Shader> overlaid = new TreeMap<>(shaders);
        for (Shader saved : shaders.values()) {
            AssetEntry entry = saved.status().schema();
            String path = saved.status().evaluatorFile();
            if (path != null && drafts.containsKey(path)) {
                overlaid.put(
                        entry.path(),
                        judge(
                                entry,
                                scan.file(entry),
                                path,
                                drafts.get(path),
                                before.apply(path).lastGoodOf(entry)));
            }
        }
        return new Shaders(compiled, overlaid);
    }

    private static Shader judge(
            AssetEntry entry,
            ScannedFile file,
            @Nullable String path,
            @Nullable Compilation compilation,
            @Nullable Generation earlier) {
        List<Finding> faults = Stream.concat(
                        file.findings().stream(),
                        compilation == null ? Stream.empty() : compilation.findings().stream())
                .filter(Finding::isError)
                .toList();
        Evaluator evaluator = compilation == null ? null : compilation.evaluator();
        // A schema with a lesser error, such as a bad default, is better than the checker but not than its last good
        // self.
        if (file.content() instanceof ShaderSchema schema
                && (compilation == null || evaluator != null)
                && (faults.isEmpty() || earlier == null)) {
            StockShader stock = schema.stock();
            CompiledShader shader = stock != null
                    ? stock.compiledFor(schema, entry.path())
                    : path == null || evaluator == null ? null : new CompiledShader(entry.path(), path, evaluator);
            return new Shader(
                    new ShaderStatus(entry, path, Showing.CURRENT, faults),
                    compilation,
                    new Generation(schema, shader));
        }
        return new Shader(
                new ShaderStatus(entry, path, earlier == null ? Showing.CHECKER : Showing.LAST_GOOD, faults),
                compilation,
                earlier == null ? null : carriedOver(earlier, file));
    }

    /** With the names, and under the path, that the schema has now. */
    private static Generation carriedOver(Generation earlier, ScannedFile schema) {
        CompiledShader shader = earlier.shader();
        Generation moved = shader == null
                ? earlier
                : new Generation(
                        earlier.schema(),
                        new CompiledShader(schema.path(), shader.evaluatorFile(), shader.evaluator()));
        return schema.contentAs(ShaderSchema.class)
                .map(moved::followingRenamesOf)
                .orElse(moved);
    }

    Optional<Generation> generationOf(AssetEntry schema) {
        return find(schema).map(Shader::lastGood);
    }

    Optional<ShaderStatus> statusOf(AssetEntry schema) {
        return find(schema).map(Shader::status);
    }

    List<ShaderStatus> statuses() {
        return shaders.values().stream().map(Shader::status).toList();
    }

    /** Those of the schema's evaluator, and what its errors mean for the schema's materials. */
    List<Finding> findingsOf(AssetEntry schema, ScannedFile file) {
        Shader shader = shaders.get(schema.path());
        Compilation compilation = shader == null ? null : shader.compilation();
        if (shader == null || compilation == null) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>(compilation.findings());
        if (compilation.evaluator() == null && shader.status().evaluatorFile() != null) {
            String typed = file.contentAs(ShaderSchema.class)
                    .map(ShaderSchema::evaluator)
                    .orElse("");
            findings.add(Finding.warning(
                    Code.EVALUATOR_NOT_RUN,
                    file.mentions().of(AssetRef.typed(typed)),
                    "The evaluator has errors, so materials of this shader "
                            + (shader.lastGood() == null ? "draw as a checker" : "show its last good generation")
                            + ". They keep their values. Correct "
                            + shader.status().evaluatorFile() + "."));
        }
        return findings;
    }

    private Optional<Shader> find(AssetEntry schema) {
        return Optional.ofNullable(shaders.get(schema.path()));
    }
}
