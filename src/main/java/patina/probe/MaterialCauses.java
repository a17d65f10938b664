package patina.probe;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.geometry.Mesh;
import patina.material.Compare;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;
import patina.material.TextureRole;
import patina.scene.ModelRenderer;

/** What a surface's material and images can be blamed for. */
record MaterialCauses(Subject subject, Provenance provenance, Images images, ProbeScene in, Diagnosis found) {
    /** Exposed light from which a glow drowns the shading. */
    private static final double STRONG_GLOW = 0.5;

    void diagnose() {
        ResolvedMaterial material = subject.material();
        if (material.unresolved()) {
            diagnoseChecker();
            return;
        }
        provenance
                .schema()
                .flatMap(in.catalog()::shaderStatus)
                .filter(status -> !status.faults().isEmpty())
                .ifPresent(status -> found.wrong(
                        "last-good-shader",
                        "Its shader has errors, so the last good generation draws it. See Problems."));
        material.schema().textures().forEach(this::diagnoseSlot);
        Mesh mesh = subject.item().mesh();
        if (mesh != null
                && mesh.attribute(Mesh.Attribute.UV0) == null
                && !material.textures().isEmpty()) {
            found.wrong("no-uvs", "The mesh has no UVs, so each texture gives one colour all over it.");
        }
        if (isCustom(material)) {
            found.unknown.add("Its colour, alpha and glow: a custom evaluator works them out on the GPU.");
        } else {
            diagnoseAlpha(material);
            diagnoseColor(material);
        }
    }

    static boolean isCustom(ResolvedMaterial material) {
        return material.shader() != null && material.schema().stock() == null;
    }

    private void diagnoseChecker() {
        if (subject.component() instanceof ModelRenderer renderer
                && subject.item().draw() == null) {
            found.invisible(
                    "missing-model",
                    "The model " + renderer.model().path()
                            + " is missing or cannot be read, and a checkered cube stands for it.");
        } else if (subject.isStandIn(in.scene(), in.catalog())) {
            found.invisible(
                    "missing-prefab",
                    "The prefab is missing, broken, too large or inside itself, and a checkered cube stands for it.");
        } else {
            found.wrong("unresolved-material", provenance.whyUnresolved() + " It draws as a checker.");
        }
    }

    private void diagnoseSlot(ShaderSchema.TextureSlot slot) {
        for (String path : provenance.missingIn(slot)) {
            found.wrong(
                    "missing-texture", "`" + slot.name() + "` names " + path + ", which is no image of the project.");
        }
        ResolvedTexture texture = subject.material().textures().get(slot.name());
        if (texture == null) {
            return;
        }
        String what = "The `" + slot.name() + "` image " + texture.image().file();
        Images.Reading reading = images.of(texture);
        Images.Facts facts = reading.facts();
        if (facts == null) {
            found.unknown.add(what
                    + (reading.failure() != null
                            ? ": it cannot be read."
                            : ": a probe reads " + Images.MAX_IMAGES + " images at most. Narrow the query."));
            if (reading.failure() != null) {
                found.wrong("unreadable-texture", what + " cannot be read. " + reading.failure());
            }
        } else if (slot.role() == TextureRole.COLOR && facts.format().equals("RGBA8")) {
            found.washedOut(
                    "color-as-linear",
                    what
                            + " holds colours and is uploaded as linear, which makes it pale. Set its colour space to"
                            + " Auto.");
        } else if (slot.role() != TextureRole.COLOR && facts.srgb()) {
            found.washedOut(
                    "data-as-srgb",
                    what + " holds data and is uploaded as sRGB, which lowers its values: surfaces turn glossy, and"
                            + " normals lean. Set its colour space to Auto.");
        }
    }

    /** Of the standard shader or a stock one. Empty where the shader reads no such value. */
    static Optional<ParamValue> value(ResolvedMaterial material, String name) {
        return material.shader() == null
                ? Standard.SCHEMA.param(name).map(param -> material.asStandard().param(name))
                : Stock.value(material, name);
    }

    private static Optional<ResolvedTexture> texture(ResolvedMaterial material, String name) {
        return material.shader() == null
                ? Optional.ofNullable(material.asStandard().textures().get(name))
                : Stock.texture(material, name);
    }

    private Optional<Images.Facts> image(ResolvedMaterial material, String name) {
        return texture(material, name).map(texture -> images.of(texture).facts());
    }

    /** An image that cannot be read, and vertex colours, are taken to give any alpha. */
    private void diagnoseAlpha(ResolvedMaterial material) {
        double factor = Stream.of(Standard.BASE_COLOR, Stock.CREST_COLOR)
                .flatMap(name -> value(material, name).stream())
                .mapToDouble(color -> color.get(3))
                .max()
                .orElse(1);
        Optional<Images.Facts> image = image(material, Standard.BASE_COLOR);
        double most = factor * image.map(Images.Facts::mostAlpha).orElse(1.0);
        double least = Stock.readsVertexColors(material)
                ? 0
                : factor
                        * image.map(Images.Facts::leastAlpha)
                                .orElse(texture(material, Standard.BASE_COLOR).isPresent() ? 0.0 : 1.0);
        RenderState state = material.renderState();
        Compare compare = Stock.compareOf(material).orElse(null);
        double reference =
                value(material, Stock.REFERENCE).map(value -> value.get(0)).orElse(0.0);
        if (compare == Compare.NEVER) {
            found.invisible("compare-never", "Its alpha test compares with Never, which no pixel passes.");
        } else if (compare != null
                && IntStream.rangeClosed(0, 512)
                        .noneMatch(step -> compare.passes(least + (most - least) * step / 512, reference))) {
            found.invisible(
                    "alpha-test-fails",
                    "Its alpha runs from " + Words.number(least) + " to " + Words.number(most) + ", and none of it is "
                            + Words.id(compare) + " " + Words.number(reference) + ".");
        } else if (compare == null && state.alpha() == RenderState.Alpha.CUTOUT && most < state.cutoff()) {
            found.invisible(
                    "alpha-under-cutoff",
                    "Its alpha is " + Words.number(most) + " at most, under the cutoff of "
                            + Words.number(state.cutoff()) + ", so all of it is a hole.");
        } else if (state.alpha() == RenderState.Alpha.BLEND && most < 0.02) {
            found.invisible("blend-transparent", "It is blended, and its alpha is " + Words.number(most) + " at most.");
        }
    }

    private void diagnoseColor(ResolvedMaterial material) {
        double glow = glowOf(material)
                * image(material, Standard.EMISSIVE)
                        .map(Images.Facts::brightness)
                        .orElse(1.0);
        if (glow * in.scene().environment().exposureFactor() >= STRONG_GLOW) {
            found.washedOut(
                    "emissive",
                    "It gives off " + Words.number(glow) + " of light of its own, which drowns its shading.");
        }
        double brightest = value(material, Standard.BASE_COLOR)
                .map(MaterialCauses::brightest)
                .orElse(1.0);
        if (brightest > 1) {
            found.washedOut(
                    "base-color-over-one",
                    "Its base colour reaches " + Words.number(brightest) + ". Colours are linear, from 0 to 1.");
        } else if (brightest < 0.005 && glow == 0) {
            found.dark("black-base-color", "Its base colour is black, and that multiplies its texture too.");
        }
        if (isUnlit(material)) {
            found.washedOut("unlit", "It is unlit, so it has no shading and takes no shadows.");
        }
    }

    static double glowOf(ResolvedMaterial material) {
        return value(material, Standard.EMISSIVE).map(MaterialCauses::brightest).orElse(0.0)
                * value(material, Standard.EMISSIVE_STRENGTH)
                        .map(value -> value.get(0))
                        .orElse(1.0);
    }

    static boolean isUnlit(ResolvedMaterial material) {
        return material.schema().stock() == StockShader.UNLIT
                || value(material, Standard.UNLIT)
                        .filter(value -> value.get(0) >= 0.5)
                        .isPresent()
                || value(material, Stock.LIT)
                        .filter(value -> value.get(0) < 0.5)
                        .isPresent();
    }

    private static double brightest(ParamValue color) {
        return Math.max(color.get(0), Math.max(color.get(1), color.get(2)));
    }
}
