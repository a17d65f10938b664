package patina.edit;

import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.project.Catalog;
import patina.scene.Scene;
import patina.scene.SkyImage;

/** Gives a level its environment image. */
public final class SkyEdits {
    private SkyEdits() {}

    /** What a drop on the open sky takes. Any other texture that lands there has most likely missed a surface. */
    static boolean isPanorama(AssetEntry asset) {
        return asset.kind() == AssetKind.TEXTURE
                && AssetPaths.extension(asset.path()).equals("hdr");
    }

    static Verdict judge(AssetEntry asset, Scene scene, Catalog catalog) {
        if (asset.kind() != AssetKind.TEXTURE) {
            return new Verdict.Blocked("An environment image is a texture, at best a Radiance .hdr panorama.");
        }
        if (scene.environment()
                .image()
                .shown()
                .flatMap(catalog.registry()::find)
                .equals(Optional.of(asset))) {
            return new Verdict.Blocked(asset.name() + " is the environment image already.");
        }
        return new Verdict.Accepted(
                "Environment", "Light the level with " + asset.name(), use(asset.ref(), scene, catalog));
    }

    /** It is switched on too. */
    public static Edit use(AssetRef image, Scene scene, Catalog catalog) {
        return with(
                "Set the environment image to " + catalog.nameOf(image),
                scene,
                scene.environment().image().withTexture(image).withEnabled(true));
    }

    public static Edit clear(Scene scene) {
        return with("Remove the environment image", scene, SkyImage.NONE);
    }

    private static Edit with(String name, Scene scene, SkyImage image) {
        return new Edit(name, scene.withEnvironment(scene.environment().withImage(image)));
    }
}
