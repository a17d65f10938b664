package patina.project;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Spelling;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.model.Clip;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.LevelFile;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.SkinnedRenderer;

/** The findings of one level: its text, and what its scene refers to. The cost follows looks and models, not faces. */
public final class LevelCheck {
    private LevelCheck() {}

    /** {@code usage} describes the scene, which may have been edited since the file was saved. */
    public static List<Finding> of(LevelFile file, SceneUsage usage, Catalog catalog) {
        Set<Finding> findings = new LinkedHashSet<>(file.findings());
        directDependencies(usage)
                .forEach(dependency ->
                        catalog.check().of(dependency, file.mentions()).ifPresent(findings::add));
        inlineMaterials(usage).forEach(inline -> findings.addAll(catalog.check().of(inline, file.mentions())));
        for (Actor actor : usage.renderers()) {
            actor.componentsOf(ModelRenderer.class)
                    .forEach(renderer -> catalog.model(renderer.model())
                            .ifPresent(model -> checkRenderer(actor, renderer, model, file, findings)));
        }
        return List.copyOf(findings);
    }

    /** The level's findings, and those of every asset that its picture depends on. */
    public static List<Finding> withDependencies(LevelFile file, Catalog catalog) {
        SceneUsage usage = SceneUsage.of(file.scene());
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
                    .ifPresent(texture -> dependencies.add(new Dependency("texture", texture, AssetKind.TEXTURE)));
        }
        usage.models().forEach(model -> dependencies.add(new Dependency("model", model, AssetKind.MODEL)));
        return dependencies;
    }

    private static void checkRenderer(
            Actor actor, ModelRenderer renderer, Model model, LevelFile file, Set<Finding> findings) {
        for (String slot : renderer.slots().keySet()) {
            if (model.draw(slot).isEmpty()) {
                findings.add(
                        Finding.warning(
                                Code.ORPHAN,
                                file.placeOf(actor.id()),
                                "`" + actor.name() + "` assigns a material to the slot `" + slot
                                        + "`, which its model does not have. The assignment is kept. Assign the material to another slot, and clear this one in the inspector."));
            }
        }
        if (renderer instanceof SkinnedRenderer skinned
                && skinned.clip() != null
                && model.clip(skinned.clip()).isEmpty()) {
            findings.add(Finding.warning(
                    Code.INVALID_VALUE,
                    file.placeOf(actor.id()),
                    "The model of `" + actor.name() + "` has no clip `" + skinned.clip()
                            + "`, so it stands in its rest pose. "
                            + Spelling.hint(
                                    skinned.clip(),
                                    model.clips().stream().map(Clip::name).toList())));
        }
    }
}
