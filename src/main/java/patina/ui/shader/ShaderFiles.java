package patina.ui.shader;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.edit.TextDraft;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.project.ShaderStatus;
import patina.project.ShaderStore;
import patina.ui.shader.ShaderDesk.Part;

/**
 * The files of a shader, as they were on disk at one moment.
 *
 * @param paths where the project says that each part is
 * @param texts by path, of those that could be read
 * @param gone the paths that were asked for and hold no file
 */
record ShaderFiles(Map<Part, String> paths, Map<String, SourceText> texts, Set<String> gone) {
    /** Waits on the disk. */
    static ShaderFiles read(ShaderStore store, AssetEntry schema) throws FindingException {
        Map<Part, String> paths = pathsOf(store, schema);
        Map<String, SourceText> texts = new HashMap<>();
        for (String path : paths.values()) {
            texts.put(path, store.read(path));
        }
        return new ShaderFiles(paths, texts, Set.of());
    }

    /** Waits on the disk. {@code open} are the files of the present drafts. */
    static ShaderFiles readWhatIsThere(ShaderStore store, AssetEntry schema, List<String> open) {
        Map<Part, String> paths = pathsOf(store, schema);
        Map<String, SourceText> texts = new HashMap<>();
        Set<String> gone = new HashSet<>();
        Stream.concat(paths.values().stream(), open.stream()).distinct().forEach(path -> {
            try {
                texts.put(path, store.read(path));
            } catch (FindingException unreadable) {
                // Of one that is there, Problems says why it cannot be read.
                if (!store.exists(path)) {
                    gone.add(path);
                }
            }
        });
        return new ShaderFiles(paths, texts, gone);
    }

    private static Map<Part, String> pathsOf(ShaderStore store, AssetEntry schema) {
        Map<Part, String> paths = new EnumMap<>(Map.of(Part.SCHEMA, schema.path()));
        store.project()
                .catalog()
                .shaderStatus(schema.ref())
                .map(ShaderStatus::evaluatorFile)
                .ifPresent(file -> paths.put(Part.EVALUATOR, file));
        return paths;
    }

    /** Makes the drafts follow the files. Unsaved typing stays with the file that it was typed in, even if that moves. */
    void update(Map<Part, TextDraft> drafts) {
        TextDraft schema = drafts.get(Part.SCHEMA);
        TextDraft evaluator = drafts.get(Part.EVALUATOR);
        SourceText named = textOf(Part.EVALUATOR);
        if (evaluator != null && named != null && gone.contains(evaluator.file()) && evaluator.wasReadFrom(named)) {
            if (schema != null && schema.isDirty()) {
                schema.replaceEverywhere(evaluator.file(), named.file());
            }
            evaluator.follow(named);
        } else if (evaluator != null
                && (evaluator.isDirty()
                        || (named == null
                                ? gone.contains(evaluator.file())
                                : named.file().equals(evaluator.file())))) {
            follow(evaluator, texts.get(evaluator.file()));
        } else if (named != null) {
            drafts.put(Part.EVALUATOR, new TextDraft(named));
        } else {
            drafts.remove(Part.EVALUATOR);
        }
        SourceText schemaText = textOf(Part.SCHEMA);
        if (schema != null) {
            follow(schema, schemaText);
        } else if (schemaText != null) {
            drafts.put(Part.SCHEMA, new TextDraft(schemaText));
        }
    }

    private @Nullable SourceText textOf(Part part) {
        return texts.get(paths.getOrDefault(part, ""));
    }

    private void follow(TextDraft draft, @Nullable SourceText file) {
        if (file != null) {
            draft.follow(file);
        } else if (gone.contains(draft.file())) {
            draft.markGone();
        }
    }
}
