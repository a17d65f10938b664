package patina.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.finding.Finding;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/**
 * Every problem of a project, for the command line and the editor alike. Never waits on the disk: what the survey has
 * yet to read is left out. Confined to one thread at a time.
 */
public final class Validator {
    private final Project project;
    private final ContentSurvey survey;
    private Map<LevelFile, Followed> followed = new HashMap<>();
    private @Nullable Saved saved;

    /** A level or prefab that is being edited, which counts in place of its file. */
    public record Open(LevelFile file, Scene scene) {}

    /** {@code usage} follows the edits. */
    private record Followed(LevelPlaces places, SceneUsage usage) {}

    /** The problems of the files, which no edit of a level changes; those of actors by their file. */
    private record Saved(
            Catalog of, int revision, Catalog checked, List<Problem> assets, Map<String, Set<Problem>> actors) {}

    public Validator(Project project, ContentSurvey survey) {
        this.project = project;
        this.survey = survey;
    }

    /** Reads the whole project. Waits on the disk, and writes nothing. */
    public static List<Problem> validate(Project project, ContentSurvey.Progress progress) {
        ContentSurvey survey = new ContentSurvey();
        survey.read(project.catalog(), Set.of(), progress);
        return new Validator(project, survey).problems(project.catalog(), List.of());
    }

    /** By file and line, with each finding once. */
    public List<Problem> problems(Catalog catalog, List<Open> open) {
        if (saved == null || !saved.of().equals(catalog.onDisk()) || saved.revision() != survey.revision()) {
            saved = checkFiles(catalog.onDisk());
        }
        Map<String, Set<Problem>> actors = new HashMap<>(saved.actors());
        Map<LevelFile, Followed> stillOpen = new HashMap<>();
        for (Open level : open) {
            Followed known = Objects.requireNonNullElseGet(followed.get(level.file()), () -> followAnew(level.file()));
            stillOpen.put(level.file(), known);
            known.usage().update(level.scene());
            actors.put(
                    level.file().path(),
                    LevelCheck.problems(
                            known.places().following(level.file().scene(), level.scene()),
                            known.usage(),
                            saved.checked()));
        }
        followed = stillOpen;
        Set<Finding> seen = new HashSet<>();
        return Stream.of(
                        actors.values().stream().flatMap(Set::stream),
                        saved.assets().stream(),
                        project.manifestProblems(saved.checked()))
                .flatMap(Function.identity())
                .filter(problem -> seen.add(problem.finding()))
                .sorted(Problem.ORDER)
                .toList();
    }

    /** After a save, the usage of the file's last version needs only the edits. */
    private Followed followAnew(LevelFile file) {
        LevelFile last = followed.keySet().stream()
                .filter(known -> known.path().equals(file.path()))
                .findFirst()
                .orElse(null);
        if (last == null) {
            return follow(file);
        }
        SceneUsage usage = Objects.requireNonNull(followed.remove(last)).usage();
        usage.update(file.scene());
        return new Followed(LevelPlaces.of(file, usage), usage);
    }

    private static Followed follow(LevelFile file) {
        SceneUsage usage = SceneUsage.of(file.scene());
        return new Followed(LevelPlaces.of(file, usage), usage);
    }

    private Saved checkFiles(Catalog catalog) {
        int revision = survey.revision();
        Map<String, ContentSurvey.Content> contents = new HashMap<>();
        Map<String, LoadedModel> models = new HashMap<>();
        ContentSurvey.pathsIn(catalog)
                .forEach(path -> survey.of(path, catalog).ifPresent(content -> {
                    contents.put(path, content);
                    Optional.ofNullable(content.model()).ifPresent(model -> models.put(path, model));
                }));
        Catalog checked = catalog.forValidation(models);
        List<Problem> assets = new ArrayList<>();
        Map<String, Set<Problem>> actors = new HashMap<>();
        checked.check().ofFolders().map(Problem::of).forEach(assets::add);
        for (AssetEntry entry : checked.registry().entries()) {
            assets.addAll(checked.check().apartFromActors(entry));
            checked.file(entry)
                    .contentAs(LevelFile.class)
                    .map(Validator::follow)
                    .ifPresent(prefab ->
                            actors.put(entry.path(), LevelCheck.problems(prefab.places(), prefab.usage(), checked)));
        }
        contents.forEach((path, content) -> {
            content.findings().stream().map(Problem::of).forEach(assets::add);
            Optional.ofNullable(content.level())
                    .ifPresent(level -> actors.put(path, LevelCheck.problems(level.places(), level.usage(), checked)));
        });
        return new Saved(catalog, revision, checked, assets, actors);
    }
}
