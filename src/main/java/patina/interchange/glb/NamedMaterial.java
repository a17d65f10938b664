package patina.interchange.glb;

import patina.asset.AssetRef;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.material.ResolvedMaterial;
import patina.scene.Look;

/**
 * A material as it is exported. Two with equal values and other names stay apart, since engines rebind by name.
 *
 * @param place what findings about it point at
 */
record NamedMaterial(String name, Place place, ResolvedMaterial values) {
    /** {@code level} is the place of a material that has no file. */
    static NamedMaterial of(Look look, ExportAssets assets, Place level) {
        MaterialSource source = look.material();
        AssetRef dropped = look.texture();
        String name = source == null ? "Default" : assets.nameOf(source);
        return new NamedMaterial(
                dropped == null ? name : name + " with " + assets.nameOf(dropped),
                source instanceof MaterialRef shared
                        ? assets.fileOf(shared.asset()).map(Place::inFile).orElse(level)
                        : level,
                assets.resolve(look));
    }

    Finding approximated(String what) {
        return Finding.warning(Code.APPROXIMATED, place, "The material `" + name + "` " + what);
    }
}
