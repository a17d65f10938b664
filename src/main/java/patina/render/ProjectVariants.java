package patina.render;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.Disk;
import patina.asset.ProjectBounds;
import patina.edit.PrefabEdits;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.geometry.Shape;
import patina.material.Material;
import patina.material.MaterialRef;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.model.Model;
import patina.project.Catalog;
import patina.project.LevelCheck;
import patina.project.Project;
import patina.render.stage.DrawnSurface;
import patina.render.stage.Feature;
import patina.render.variant.ScreenProgram;
import patina.scene.ExpandedScene;
import patina.scene.LevelLimits;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Finds every program that a project's files can be drawn with. Needs no GPU. */
public final class ProjectVariants {
    /** The editor reads no level larger than this for the sake of its programs. Bytes. */
    private static final long MAX_CLOSED_LEVEL = 4L << 20;

    private final VariantList list;

    /** Whether a model that the catalog lacks is missing, and not merely unread. */
    private final boolean allLoaded;

    /** The files that have materials of each kind, and one of those materials. */
    private final Map<List<Object>, Kind> kinds = new LinkedHashMap<>();

    private record Kind(ResolvedMaterial material, Set<String> files) {}

    private ProjectVariants(VariantList list, boolean allLoaded) {
        this.list = list;
        this.allLoaded = allLoaded;
    }

    /** Reads every level, prefab and model. A level that cannot be read is a finding, and the rest is listed. */
    public static VariantList of(Project project, Consumer<Finding> findings) {
        project.loadModels(project.catalog().registry().entries().stream()
                .map(AssetEntry::ref)
                .toList());
        VariantList list = new VariantList();
        ProjectVariants variants = new ProjectVariants(list, true);
        for (AssetEntry level : entries(project.catalog(), AssetKind.LEVEL)) {
            try {
                LevelFile file = project.openLevel(level.path());
                LevelCheck.withDependencies(file, project.catalog()).forEach(findings);
                variants.addLevel(level.path(), file.scene(), project.catalog());
            } catch (FindingException unreadable) {
                findings.accept(unreadable.finding());
            }
        }
        project.findings(project.catalog()).forEach(findings);
        variants.addAssets(project.catalog());
        return list;
    }

    /** Of the scene that the editor draws, and of the assets as far as they are loaded. Does not wait on the disk. */
    public static VariantList ofOpen(String file, Scene drawn, Catalog catalog) {
        VariantList list = new VariantList();
        ProjectVariants variants = new ProjectVariants(list, false);
        variants.addDrawn(file, drawn, catalog);
        variants.addAssets(catalog);
        return list;
    }

    /** Of the other levels, short of very large ones and of models that are not loaded. Changes no catalog. */
    public static VariantList ofClosed(Path root, String openFile, Catalog catalog) {
        VariantList list = new VariantList();
        ProjectVariants variants = new ProjectVariants(list, false);
        for (AssetEntry level : entries(catalog, AssetKind.LEVEL)) {
            if (!level.path().equals(openFile)) {
                readSmall(root, level.path(), catalog)
                        .ifPresent(scene -> variants.addLevel(level.path(), scene, catalog));
            }
        }
        return list;
    }

    private static Optional<Scene> readSmall(Path root, String path, Catalog catalog) {
        try {
            Path file = ProjectBounds.resolve(root, path);
            if (file.toFile().length() > MAX_CLOSED_LEVEL) {
                return Optional.empty();
            }
            LevelFile level = LevelFile.read(Disk.readText(file, path));
            LevelLimits.check(level, catalog);
            return Optional.of(level.scene());
        } catch (FindingException toldByValidation) {
            return Optional.empty();
        }
    }

    private static List<AssetEntry> entries(Catalog catalog, AssetKind kind) {
        return catalog.registry().entries().stream()
                .filter(entry -> entry.kind() == kind)
                .toList();
    }

    private void addLevel(String file, Scene scene, Catalog catalog) {
        addDrawn(file, new ExpandedScene().update(scene, catalog), catalog);
    }

    private void addDrawn(String file, Scene drawn, Catalog catalog) {
        Survey survey = Survey.of(
                drawn,
                catalog,
                actor -> allLoaded
                        || actor.componentsOf(ModelRenderer.class)
                                .allMatch(renderer ->
                                        catalog.model(renderer.model()).isPresent()));
        list.addLevel(file, survey);
        survey.surfaces().forEach(surface -> note(file, surface.material()));
    }

    private void note(String file, ResolvedMaterial material) {
        kinds.computeIfAbsent(Survey.kindOf(material), unseen -> new Kind(material, new LinkedHashSet<>()))
                .files()
                .add(file);
    }

    private void addAssets(Catalog catalog) {
        Arrays.stream(ScreenProgram.values()).forEach(screen -> list.add("", screen.recipe(), VariantUse.SCREEN));
        note("", ResolvedMaterial.DEFAULT);
        note("", ResolvedMaterial.UNRESOLVED);
        Map<Set<Feature>, Model> byGeometry = new LinkedHashMap<>();
        for (AssetEntry entry : catalog.registry().entries()) {
            if (entry.kind().isMaterial()) {
                note(entry.path(), catalog.resolve(Look.of(new MaterialRef(entry.ref()))));
            } else if (entry.kind() == AssetKind.SCHEMA) {
                Material bare = new Material(entry.ref(), RenderState.DEFAULT, Map.of(), Map.of());
                note(entry.path(), catalog.resolve(Look.of(bare)));
            } else if (entry.kind() == AssetKind.PREFAB) {
                catalog.prefab(entry.ref()).ifPresent(prefab -> addPrefab(entry, prefab, catalog));
            } else if (entry.kind() == AssetKind.MODEL) {
                catalog.model(entry.ref()).ifPresent(model -> addModel(entry.path(), model, byGeometry));
            }
        }
        List<Model> models = byGeometry.values().stream().distinct().toList();
        kinds.values().forEach(kind -> addMaterial(kind, models));
    }

    /** As it is edited, and as its thumbnail shows it: placed in a level that has nothing else. */
    private void addPrefab(AssetEntry entry, LevelFile prefab, Catalog catalog) {
        for (Scene scene : List.of(prefab.scene(), Scene.of(PrefabEdits.placing(entry)))) {
            addDrawn(entry.path(), ExpandedScene.withWorkLight(new ExpandedScene().update(scene, catalog)), catalog);
        }
    }

    private void addModel(String file, Model model, Map<Set<Feature>, Model> byGeometry) {
        Survey survey = Survey.of(Studio.of(model, null, 0, 1, 1, ViewMode.LIT));
        addPicture(list, file, survey);
        for (DrawnSurface surface : survey.surfaces()) {
            note(file, surface.material());
            byGeometry.putIfAbsent(surface.geometry(), model);
        }
    }

    private static void addPicture(VariantList list, String file, Survey survey) {
        list.addTraced(file, survey);
        for (ViewMode mode : ViewMode.values()) {
            list.add(file, survey, mode, false, mode == ViewMode.LIT ? VariantUse.THUMBNAIL : VariantUse.ASSET_VIEW);
        }
    }

    private void addMaterial(Kind kind, List<Model> models) {
        ResolvedMaterial material = kind.material();
        VariantList own = new VariantList();
        Survey thumbnail = Survey.of(MaterialPreview.DEFAULT.request(material, 1, 1));
        addPicture(own, "", thumbnail);
        own.add("", Survey.of(Studio.tileOf(material, 1)), ViewMode.BASE_COLOR, false, VariantUse.THUMBNAIL);
        Stream.concat(
                        Arrays.stream(Shape.values()).map(shape -> new MaterialPreview(shape, null, 0, 0, 0)),
                        models.stream().map(model -> new MaterialPreview(Shape.SPHERE, model, 0, 0, 0)))
                .map(preview -> Survey.of(preview.request(material, 1, 1)))
                .forEach(preview -> {
                    own.add("", preview, ViewMode.LIT, true, VariantUse.PREVIEW);
                    own.add("", preview, ViewMode.LIT, false, VariantUse.PREVIEW);
                });
        if (material.shader() != null) {
            own.add("", Baker.variantFor(material), VariantUse.EXPORT);
        }
        list.addAll(own, kind.files());
    }
}
