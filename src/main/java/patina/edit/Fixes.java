package patina.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.finding.Code;
import patina.finding.Position;
import patina.finding.Spelling;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.ShaderSchema;
import patina.project.Catalog;
import patina.project.Dependency;
import patina.project.Manifest;
import patina.project.Problem;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Repair;
import patina.project.upkeep.Repairs;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/** Which fixes are safe for a problem: those that need no guess between alternatives. Does not wait on the disk. */
public final class Fixes {
    private final Catalog catalog;
    private final Set<String> withStaleHints;

    /** {@code all} are the project's problems, since one fix may mend many. */
    public Fixes(Catalog catalog, List<Problem> all) {
        this.catalog = catalog.onDisk();
        this.withStaleHints = all.stream()
                .filter(problem -> problem.finding().code() == Code.STALE_PATH_HINT
                        && problem.finding().place().position() != null)
                .map(Problem::file)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** At most two, the likelier first. */
    public List<Fix> of(Problem problem) {
        String file = problem.file();
        Optional<Fix> own =
                switch (problem.finding().code()) {
                    case STALE_PATH_HINT ->
                        Optional.of(Fix.ofFiles(
                                        withStaleHints.size() > 1 ? "Update All Paths" : "Update the Paths",
                                        Repairs.updateHints(withStaleHints)))
                                .filter(fix -> problem.finding().place().position() != null);
                    case UNRESOLVED_REFERENCE ->
                        problem.reference() == null ? suggested(problem) : repointed(problem, problem.reference());
                    case INVALID_BASE -> rebased(problem);
                    case UNKNOWN_PARAMETER -> renamedValue(problem);
                    case UNKNOWN_FIELD, UNSUPPORTED_CONTENT, INVALID_VALUE, MISSING_PARENT -> suggested(problem);
                    case BLEND_AS_CUTOUT ->
                        inText(problem).map(at -> Fix.ofFiles("Write Cutout", Repairs.respell(file, at, "Cutout")));
                    case RENAMED_PARAMETER ->
                        Optional.ofNullable(problem.material())
                                .map(written -> isMaterialFile(file)
                                        ? Fix.ofFiles("Write the New Names", Repairs.writeNewNames())
                                        : changing(
                                                "Write the New Names",
                                                problem,
                                                written,
                                                catalog.withPresentNames(written)));
                    case COLOR_SPACE_MISMATCH ->
                        Optional.ofNullable(problem.reference())
                                .flatMap(image -> catalog.fileOf(image.ref()))
                                .map(image ->
                                        Fix.ofFiles("Set the Colour Space to Auto", Repairs.autoColorSpace(image)));
                    case DUPLICATE_ID -> newId(problem);
                    case STRANDED_SIDECAR ->
                        AssetMover.heirOf(file, catalog)
                                .map(heir -> Fix.ofFiles("Move the Sidecar", new Repair.MoveSidecar(file, heir)));
                    case ORPHAN ->
                        Optional.ofNullable(problem.actor())
                                .map(actor -> Fix.ofScene(
                                        "Discard the Orphan", problem, scene -> withoutOrphan(scene, problem)));
                    case INVALID_BRUSH ->
                        Optional.ofNullable(problem.actor())
                                .map(actor -> Fix.ofScene(
                                        "Remove the Brush", problem, scene -> withoutInvalidBrushes(scene, actor)));
                    default -> Optional.empty();
                };
        return Stream.concat(own.stream(), droppedValue(problem).stream()).toList();
    }

    private boolean isMaterialFile(String path) {
        return catalog.registry()
                .atPath(path)
                .filter(entry -> entry.kind().isMaterial())
                .isPresent();
    }

    /** Where the problem stands in a RON file of the project. */
    private Optional<Position> inText(Problem problem) {
        String file = problem.file();
        boolean isRon = file.equals(Manifest.FILE)
                || file.endsWith(AssetPaths.SIDECAR_SUFFIX)
                || catalog.registry()
                        .atPath(file)
                        .filter(entry -> !entry.kind().hasSidecar())
                        .isPresent();
        return Optional.ofNullable(problem.finding().place().position()).filter(at -> isRon);
    }

    private Optional<Fix> suggested(Problem problem) {
        return inText(problem)
                .flatMap(at -> Repairs.wordAt(at)
                        .flatMap(typed -> Spelling.onlyNear(
                                typed,
                                Spelling.suggestionIn(problem.finding().message()).stream()
                                        .toList()))
                        .map(word -> Fix.ofFiles(
                                "Change to " + AssetPaths.fileName(word), Repairs.respell(problem.file(), at, word))));
    }

    private Optional<Fix> repointed(Problem problem, Dependency broken) {
        AssetRef ref = broken.ref();
        AssetRegistry registry = catalog.registry();
        if (ref.path().isEmpty()
                || registry.find(ref).isPresent()
                || (ref.id() != null && !registry.withId(ref.id()).isEmpty())) {
            return Optional.empty();
        }
        return onlyCandidate(broken, problem)
                .map(target -> new Fix(
                        "Use " + AssetPaths.fileName(target.path()),
                        Repairs.repoint(problem.file(), ref, target),
                        scene -> new Relinking(each -> each.equals(ref) ? Repairs.leadingTo(target, ref) : each)
                                .apply(scene)));
    }

    /** The file at that path, or of that name anywhere, or else for a path that was typed, of nearly that name. */
    private Optional<AssetEntry> onlyCandidate(Dependency broken, Problem problem) {
        String path = AssetPaths.folded(broken.ref().path());
        List<AssetEntry> fit = catalog.registry().entries().stream()
                .filter(broken::fits)
                .filter(entry -> !entry.path().equals(problem.file()))
                .filter(entry -> !(broken.role().equals("base") && entry.kind() == AssetKind.INSTANCE))
                .toList();
        Optional<AssetEntry> there =
                catalog.registry().atPath(broken.ref().path()).filter(fit::contains);
        List<AssetEntry> namesakes = fit.stream()
                .filter(entry -> entry.name().equalsIgnoreCase(AssetPaths.stem(path)))
                .toList();
        if (there.isPresent() || !namesakes.isEmpty() || broken.ref().id() != null) {
            return there.or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty());
        }
        return Spelling.onlyNear(
                        AssetPaths.stem(path),
                        fit.stream().map(AssetEntry::name).toList())
                .flatMap(name ->
                        fit.stream().filter(entry -> entry.name().equals(name)).findFirst());
    }

    /** Takes over the overrides of every instance on the way up to the Material. */
    private Optional<Fix> rebased(Problem problem) {
        if (!(problem.material() instanceof MaterialInstance written)) {
            return Optional.empty();
        }
        MaterialInstance flat = written;
        Set<AssetRef> seen = new HashSet<>();
        while (seen.add(flat.base()) && catalog.material(flat.base()).orElse(null) instanceof MaterialInstance parent) {
            flat = (MaterialInstance) parent.overlaidWith(flat);
        }
        return catalog.material(flat.base()).orElse(null) instanceof Material
                ? Optional.of(changing("Rebase on " + catalog.nameOf(flat.base()), problem, written, flat))
                : Optional.empty();
    }

    private Optional<Fix> renamedValue(Problem problem) {
        MaterialDefinition written = problem.material();
        String name = problem.name();
        if (written == null || name == null) {
            return Optional.empty();
        }
        boolean isParam = written.params().containsKey(name);
        List<String> known = catalog.baseOf(written).flatMap(catalog::schemaOf).stream()
                .flatMap(schema -> isParam
                        ? schema.settableParams().stream().map(ShaderSchema.Param::name)
                        : schema.textures().stream().map(ShaderSchema.TextureSlot::name))
                .toList();
        return Spelling.onlyNear(name, known)
                .filter(meant -> !(isParam ? written.params() : written.textures()).containsKey(meant))
                .map(meant -> inText(problem)
                        .filter(at -> isMaterialFile(problem.file()))
                        .map(at -> Fix.ofFiles("Change to " + meant, Repairs.respell(problem.file(), at, meant)))
                        .orElseGet(
                                () -> changing("Change to " + meant, problem, written, withKey(written, name, meant))));
    }

    /** Such a value has no effect, so the look stays. */
    private Optional<Fix> droppedValue(Problem problem) {
        MaterialDefinition written = problem.material();
        String name = problem.name();
        Code code = problem.finding().code();
        if (written == null || name == null || (code != Code.UNKNOWN_PARAMETER && code != Code.INVALID_VALUE)) {
            return Optional.empty();
        }
        // The standard shader has parameters and textures of one name, and only one of the two may be at fault.
        boolean ambiguous =
                written.params().containsKey(name) && written.textures().containsKey(name);
        return ambiguous && code != Code.INVALID_VALUE
                ? Optional.empty()
                : Optional.of(changing("Remove the Value", problem, written, withKey(written, name, null)));
    }

    /** With the parameter, or else the texture, under another name or with null under none. */
    private static MaterialDefinition withKey(MaterialDefinition material, String name, @Nullable String other) {
        return material.params().containsKey(name)
                ? material.withValues(withKey(material.params(), name, other), material.textures())
                : material.withValues(material.params(), withKey(material.textures(), name, other));
    }

    private static <T> Map<String, T> withKey(Map<String, T> values, String name, @Nullable String other) {
        Map<String, T> changed = new LinkedHashMap<>();
        values.forEach((key, value) ->
                Optional.ofNullable(key.equals(name) ? other : key).ifPresent(kept -> changed.put(kept, value)));
        return changed;
    }

    private Fix changing(String label, Problem problem, MaterialDefinition before, MaterialDefinition after) {
        if (isMaterialFile(problem.file())) {
            return Fix.ofFiles(label, Repairs.inMaterial(problem.file(), before, after));
        }
        return Fix.ofScene(label, problem, scene -> {
            Map<SurfaceId, Look> changed = new HashMap<>();
            scene.forEach(actor -> actor.forEachLook((surface, look) -> {
                if (before.equals(look.material())) {
                    changed.put(surface, new Look(after, look.texture()));
                }
            }));
            return SurfaceLooks.with(scene, changed);
        });
    }

    private Optional<Fix> newId(Problem problem) {
        String file = problem.file();
        Position at = problem.finding().place().position();
        ActorId actor = problem.actor();
        if (at == null) {
            return Optional.of(Fix.ofFiles("Give the Copy a New Id", new Repair.GiveId(file, null)));
        }
        // An actor's id is text, and a face's a number. The actor stores the id that it is known by already.
        return Optional.ofNullable(actor)
                .map(known -> at.excerpt().startsWith("\"", at.markStart())
                        ? Fix.ofFiles("Give the Actor a New Id", Repairs.respell(file, at, known.toString()))
                        : Fix.ofFiles("Give the Face a New Id", Repairs.renumberFace(file, at)));
    }

    private static Scene withoutOrphan(Scene scene, Problem orphan) {
        Map<SurfaceId, Look> cleared = new HashMap<>();
        orphan.actorsIn(scene)
                .forEach(actor -> actor.forEachLook((surface, look) -> {
                    if (surface.part().equals(orphan.name())) {
                        cleared.put(surface, Look.EMPTY);
                    }
                }));
        // Two renderers of one actor may have a slot of one id, and the finding does not say which has lost it.
        return cleared.size() == 1 ? SurfaceLooks.with(scene, cleared) : scene;
    }

    /** An actor that is nothing but the brush goes with it. */
    private static Scene withoutInvalidBrushes(Scene scene, ActorId id) {
        return scene.actor(id)
                .map(actor -> actor.withComponents(actor.components().stream()
                        .filter(component -> !(component instanceof Brush brush)
                                || brush.solid().refusal() == null)
                        .toList()))
                .map(rest -> rest.components().isEmpty()
                                && scene.hierarchy()
                                                .withDescendants(List.of(id))
                                                .size()
                                        == 1
                        ? scene.without(id)
                        : scene.with(rest))
                .orElse(scene);
    }
}
