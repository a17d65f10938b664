package patina.project;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.finding.Spelling;
import patina.geometry.Mesh;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.material.TextureRole;
import patina.model.Clip;
import patina.model.Draw;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.Expansion;
import patina.scene.Look;
import patina.scene.Member;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.Site;
import patina.scene.SkinnedRenderer;
import patina.scene.file.LevelFile;
import patina.surface.Evaluator;

/** The findings of one level: its text, and what its scene refers to. The cost follows looks and models, not faces. */
public final class LevelCheck {
    private static final String RESOLVE_ORPHAN = "The assignment is kept. Rebind or discard it in the inspector.";

    private static final String DROPPED_TEXTURE = "texture";

    private LevelCheck() {}

    /** {@code usage} describes the scene, which may have been edited since the file was saved. */
    public static List<Finding> of(LevelFile file, SceneUsage usage, Catalog catalog) {
        LevelPlaces places = new LevelPlaces(
                file.findings().stream().map(Problem::of).toList(), file.mentions(), file::placeOf, List.of());
        return problems(places, usage, catalog).stream()
                .map(Problem::finding)
                .distinct()
                .toList();
    }

    static Set<Problem> problems(LevelPlaces file, SceneUsage usage, Catalog catalog) {
        Set<Problem> findings = new LinkedHashSet<>(file.read());
        Set<Dependency> dependencies = directDependencies(usage);
        file.spareMaterials().forEach(ref -> dependencies.add(new Dependency("material", ref, AssetKind.MATERIAL)));
        for (Dependency dependency : dependencies) {
            Stream.concat(
                            catalog.check().of(dependency, file.mentions()).stream(),
                            dependency.role().equals(DROPPED_TEXTURE)
                                    ? catalog
                                            .check()
                                            .colorSpaceMismatch(
                                                    "A surface's own texture",
                                                    TextureRole.COLOR,
                                                    dependency.ref(),
                                                    () -> file.mentions().of(dependency.ref()))
                                            .stream()
                                    : Stream.empty())
                    .forEach(finding -> findings.add(Problem.of(finding, dependency)));
        }
        inlineMaterials(usage)
                .forEach(inline -> findings.addAll(
                        catalog.check().of(inline, file.mentions().within(inline))));
        Set<AssetRef> expanded = new HashSet<>();
        for (Actor actor : usage.referrers()) {
            actor.componentsOf(PlacedPrefab.class).forEach(placed -> {
                checkOverrides(actor, placed, file, catalog, findings);
                checkTangents(actor, placed, file, catalog, findings);
                if (expanded.add(placed.prefab())) {
                    Expansion.faultOf(placed, catalog)
                            .ifPresent(fault -> findings.add(Problem.of(
                                    explain(
                                            fault,
                                            catalog.nameOf(placed.prefab()),
                                            file.mentions().of(placed.prefab())),
                                    new Dependency("prefab", placed.prefab(), AssetKind.PREFAB))));
                }
            });
            actor.componentsOf(ModelRenderer.class)
                    .forEach(renderer -> catalog.model(renderer.model()).ifPresent(model -> {
                        checkRenderer(actor, renderer, model, file, findings);
                        renderer.draws(model)
                                .forEach(draw -> checkTangents(
                                        actor, draw, renderer.slots().get(draw.slotId()), file, catalog, findings));
                    }));
        }
        return findings;
    }

    /** The level's findings, and those of every asset that its picture depends on. */
    public static List<Finding> withDependencies(LevelFile file, Catalog catalog) {
        return withDependencies(file, file.scene(), catalog);
    }

    /** The same for a scene that may have been edited since the file was saved. */
    public static List<Finding> withDependencies(LevelFile file, Scene scene, Catalog catalog) {
        SceneUsage usage = SceneUsage.sampling(scene);
        List<AssetRef> needed = Stream.concat(
                        directDependencies(usage).stream(),
                        inlineMaterials(usage).flatMap(inline -> Dependency.of(inline).stream()))
                .map(Dependency::ref)
                .toList();
        return Stream.concat(of(file, usage, catalog).stream(), catalog.check().withDependencies(needed).stream())
                .toList();
    }

    private static Stream<MaterialDefinition> inlineMaterials(SceneUsage usage) {
        return usage.looks().stream()
                .map(Look::material)
                .filter(MaterialDefinition.class::isInstance)
                .map(MaterialDefinition.class::cast);
    }

    static Set<Dependency> directDependencies(SceneUsage usage) {
        Set<Dependency> dependencies = new LinkedHashSet<>();
        for (Look look : usage.looks()) {
            if (look.material() instanceof MaterialRef shared) {
                dependencies.add(new Dependency("material", shared.asset(), AssetKind.MATERIAL));
            }
            Optional.ofNullable(look.texture())
                    .ifPresent(
                            texture -> dependencies.add(new Dependency(DROPPED_TEXTURE, texture, AssetKind.TEXTURE)));
        }
        usage.models().forEach(model -> dependencies.add(new Dependency("model", model, AssetKind.MODEL)));
        usage.heightmaps().forEach(image -> dependencies.add(new Dependency("heightmap", image, AssetKind.TEXTURE)));
        usage.environmentImage()
                .ifPresent(image -> dependencies.add(new Dependency("environment image", image, AssetKind.TEXTURE)));
        usage.prefabs().forEach(prefab -> dependencies.add(new Dependency("prefab", prefab, AssetKind.PREFAB)));
        return dependencies;
    }

    private static Finding explain(Expansion.Fault fault, String prefab, Place place) {
        return fault == Expansion.Fault.CYCLE
                ? Finding.error(
                        Code.PREFAB_CYCLE,
                        place,
                        "The prefab `" + prefab
                                + "` leads to a prefab that is placed inside itself, so it draws as a checker. Open"
                                + " that prefab and delete the actor that closes the circle.")
                : Finding.error(
                        Code.LIMIT_EXCEEDED,
                        place,
                        "The prefab `" + prefab + "` holds more than " + Expansion.MAX_MEMBERS + " actors or "
                                + Expansion.MAX_DEPTH + " levels of prefabs, so it draws as a checker. Split it up.");
    }

    private static void checkOverrides(
            Actor actor, PlacedPrefab placed, LevelPlaces file, Catalog catalog, Set<Problem> findings) {
        placed.overrides().keySet().stream()
                .filter(part -> Site.in(placed, part, catalog).isGone())
                .forEach(part -> findings.add(warning(
                        Code.ORPHAN,
                        file,
                        actor,
                        part,
                        "`" + actor.name() + "` overrides the surface `" + part + "`, which its prefab does not show. "
                                + RESOLVE_ORPHAN)));
    }

    private static void checkRenderer(
            Actor actor, ModelRenderer renderer, Model model, LevelPlaces file, Set<Problem> findings) {
        Set<String> drawn = renderer.draws(model).stream().map(Draw::slotId).collect(Collectors.toSet());
        for (String slot : renderer.slots().keySet()) {
            if (!drawn.contains(slot)) {
                findings.add(warning(
                        Code.ORPHAN,
                        file,
                        actor,
                        slot,
                        "`" + actor.name() + "` assigns a material to the slot `" + slot
                                + (model.draw(slot).isEmpty()
                                        ? "`, which its model does not have. "
                                        : "`, whose draw is removed. ")
                                + RESOLVE_ORPHAN));
            }
        }
        if (renderer instanceof SkinnedRenderer skinned
                && skinned.clip() != null
                && model.clip(skinned.clip()).isEmpty()) {
            findings.add(warning(
                    Code.INVALID_VALUE,
                    file,
                    actor,
                    null,
                    "The model of `" + actor.name() + "` has no clip `" + skinned.clip()
                            + "`, so it stands in its rest pose. "
                            + Spelling.hint(
                                    skinned.clip(),
                                    model.clips().stream().map(Clip::name).toList())));
        }
    }

    /** The prefab's own assignments are findings of its file. */
    private static void checkTangents(
            Actor actor, PlacedPrefab placed, LevelPlaces file, Catalog catalog, Set<Problem> findings) {
        if (placed.overrides().values().stream().noneMatch(look -> setsNormal(look.material(), catalog))) {
            return;
        }
        for (Member member : Expansion.of(actor, catalog).members()) {
            member.actor()
                    .componentsOf(ModelRenderer.class)
                    .forEach(renderer -> catalog.model(renderer.model()).stream()
                            .flatMap(model -> renderer.draws(model).stream())
                            .forEach(draw -> checkTangents(
                                    actor, draw, renderer.slots().get(draw.slotId()), file, catalog, findings)));
        }
    }

    private static boolean setsNormal(@Nullable MaterialSource material, Catalog catalog) {
        return material != null
                && catalog.resolve(Look.of(material))
                        .evaluator()
                        .filter(Evaluator::setsNormal)
                        .isPresent();
    }

    private static void checkTangents(
            Actor actor,
            Draw draw,
            @Nullable MaterialSource material,
            LevelPlaces file,
            Catalog catalog,
            Set<Problem> findings) {
        if (material != null
                && draw.mesh().attribute(Mesh.Attribute.UV0) == null
                && draw.mesh().attribute(Mesh.Attribute.TANGENT) == null
                && setsNormal(material, catalog)) {
            findings.add(warning(
                    Code.MISSING_TANGENTS,
                    file,
                    actor,
                    null,
                    "The shader of `" + catalog.nameOf(material)
                            + "` sets `normal_ts`, which has no effect on `" + draw.name() + "` of `"
                            + actor.name()
                            + "`: the mesh has no tangents, and no UVs to make them from. Unwrap it and import"
                            + " it again."));
        }
    }

    private static Problem warning(Code code, LevelPlaces file, Actor actor, @Nullable String part, String message) {
        return Problem.of(Finding.warning(code, file.actors().apply(actor.id()), message), actor.id(), part);
    }
}
