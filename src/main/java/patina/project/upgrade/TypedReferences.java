package patina.project.upgrade;

import static patina.project.upgrade.TypedText.entries;
import static patina.project.upgrade.TypedText.field;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.project.Dependency;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.TextEdit;

/** Turns typed paths into references. One that leads nowhere, or to a file whose id cannot be stored, stays a path. */
final class TypedReferences {
    private final Staging staging;
    private final Predicate<AssetEntry> hasId;
    private final Set<String> reported = new HashSet<>();

    TypedReferences(Staging staging, Predicate<AssetEntry> hasId) {
        this.staging = staging;
        this.hasId = hasId;
    }

    /** One form for all the references that lead to the same file by its id. */
    AssetRef canonical(AssetRef ref) {
        return ref.id() == null ? ref : staging.catalog().registry().canonical(ref);
    }

    /** What the reference that is written there becomes. */
    AssetRef stored(SourceText source, RonValue written, AssetKind kind) throws FindingException {
        AssetRef ref = new Reading(source).reference(written);
        if (ref.id() != null) {
            return ref;
        }
        AssetEntry target = staging.catalog().registry().find(ref).orElse(null);
        if (target != null && !hasId.test(target)) {
            return ref;
        }
        boolean inModel = target != null
                && kind == AssetKind.TEXTURE
                && target.kind() == AssetKind.MODEL
                && !ref.subasset().isEmpty();
        if (target == null || !(inModel || new Dependency("", ref, kind).fits(target))) {
            reportUnresolved(source, written, ref, kind);
            return ref;
        }
        AssetRef stored = inModel ? new AssetRef(target.id(), ref.subasset(), target.path()) : target.ref();
        staging.references().put(ref, stored);
        return stored;
    }

    /** Once for each file, though every face of a level may have it. */
    private void reportUnresolved(SourceText source, RonValue written, AssetRef ref, AssetKind kind) {
        if (reported.add(source.file() + "\n" + ref.path())) {
            staging.findings()
                    .add(Finding.error(
                            Code.UNRESOLVED_REFERENCE,
                            source.placeOf(written.span()),
                            "`" + ref.path() + "` leads to no " + kind.label().toLowerCase(Locale.ROOT)
                                    + " that can be read, so it stays a path. Correct it and upgrade again."));
        }
    }

    /** The edits for one reference, which may be left out. */
    List<TextEdit> at(SourceText source, @Nullable RonValue written, AssetKind kind) throws FindingException {
        if (written == null || field(written, "id") != null) {
            return List.of();
        }
        AssetRef stored = stored(source, written, kind);
        if (stored.id() == null) {
            return List.of();
        }
        RonValue before = written instanceof RonValue.Str
                ? written
                : Ron.struct("")
                        .optional("sub", field(written, "sub"))
                        .optional("path", field(written, "path"))
                        .build();
        return RonPatch.edits(source, written, before, Encode.reference(stored));
    }

    /** The edits for a material or an instance, in its own file or inline. */
    List<TextEdit> inMaterial(SourceText source, RonValue material) throws FindingException {
        List<TextEdit> edits = new ArrayList<>();
        MaterialDefinition definition = MaterialCodec.decode(new Reading(source), material);
        if (definition instanceof MaterialInstance) {
            edits.addAll(at(source, field(material, "base"), AssetKind.MATERIAL));
        } else if (definition instanceof Material base && base.shader() != null) {
            edits.addAll(at(source, field(material, "shader"), AssetKind.SCHEMA));
        }
        for (RonValue.Entry texture : entries(field(material, "textures"))) {
            edits.addAll(at(source, texture.value(), AssetKind.TEXTURE));
        }
        return edits;
    }
}
