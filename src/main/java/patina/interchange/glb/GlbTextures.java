package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.asset.Digest;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.interchange.GltfSpec;
import patina.interchange.ImageRecipe;
import patina.material.ImageSource;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.image.Bitmap;

/** Writes images, samplers and textures, each once. */
final class GlbTextures {

    private final GlbFile file;
    private final Consumer<Finding> findings;
    private final Map<ImageSource, Optional<Facts>> facts = new HashMap<>();
    private final Map<ImageRecipe, Optional<Integer>> imageByRecipe = new HashMap<>();
    private final Map<String, Integer> imageByDigest = new HashMap<>();
    private final Map<ObjectNode, Integer> samplers = new HashMap<>();
    private final Map<ObjectNode, Integer> textures = new HashMap<>();

    /** @param peak the highest value of a colour channel for an HDR image, and never under 1 */
    record Facts(int longestSide, double peak) {}

    GlbTextures(GlbFile file, Consumer<Finding> findings) {
        this.file = file;
        this.findings = findings;
    }

    /** Empty, with a finding, for an image that cannot be decoded: an engine would refuse the whole file for it. */
    Optional<Facts> factsOf(ImageSource source) {
        return facts.computeIfAbsent(source, unseen -> {
            try {
                Bitmap bitmap = Bitmap.decode(source);
                float[] linear = bitmap.linear();
                double peak = 1;
                for (int i = 0; linear != null && i < linear.length; i++) {
                    peak = Math.max(peak, linear[i]);
                }
                return Optional.of(new Facts(Math.max(bitmap.width(), bitmap.height()), peak));
            } catch (FindingException broken) {
                findings.accept(broken.finding());
                return Optional.empty();
            }
        });
    }

    /** Sets a field of a material to a texture reference, and gives that. The material's tiling becomes a transform. */
    Optional<ObjectNode> put(
            ObjectNode owner, String field, ImageRecipe recipe, Sampling sampling, ResolvedMaterial material) {
        return imageByRecipe.computeIfAbsent(recipe, this::image).map(image -> {
            ObjectNode texture =
                    GlbFile.object().put("sampler", sampler(sampling)).put("source", image);
            ObjectNode reference = owner.putObject(field);
            reference.put("index", textures.computeIfAbsent(texture, unseen -> file.add("textures", texture)));
            if (sampling.uvSet() != 0) {
                reference.put("texCoord", sampling.uvSet());
            }
            putTransform(
                    reference, sampling.transform(), material.param(Standard.TILING), material.param(Standard.OFFSET));
            return reference;
        });
    }

    private Optional<Integer> image(ImageRecipe recipe) {
        ImageSource first = recipe.sources().get(0);
        try {
            byte[] stored = recipe.changesNothing() ? first.read() : new byte[0];
            String name = AssetPaths.stem(first.file());
            if (mimeTypeOf(stored) != null) {
                return Optional.of(image(name, stored));
            }
            Map<ImageSource, Bitmap> decoded = new HashMap<>();
            for (ImageSource source : recipe.sources()) {
                decoded.put(source, Bitmap.decode(source));
            }
            return Optional.of(image(recipe.changesNothing() ? name : name + " converted", recipe.toPng(decoded)));
        } catch (FindingException changedMeanwhile) {
            findings.accept(changedMeanwhile.finding());
            return Optional.empty();
        }
    }

    private int image(String name, byte[] bytes) {
        return imageByDigest.computeIfAbsent(
                Digest.of(bytes),
                unseen -> file.add(
                        "images",
                        GlbFile.named(name).put("mimeType", mimeTypeOf(bytes)).put("bufferView", file.view(bytes))));
    }

    /** Null for a format that glTF does not have. */
    private static @Nullable String mimeTypeOf(byte[] bytes) {
        String head = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 3));
        return head.equals("89504e") ? "image/png" : head.equals("ffd8ff") ? "image/jpeg" : null;
    }

    private int sampler(Sampling sampling) {
        ObjectNode sampler = GlbFile.object()
                .put("magFilter", sampling.smooth() ? GltfSpec.LINEAR : GltfSpec.NEAREST)
                .put("minFilter", GltfSpec.LINEAR_MIPMAP_LINEAR)
                .put("wrapS", wrap(sampling.wrapU()))
                .put("wrapT", wrap(sampling.wrapV()));
        return samplers.computeIfAbsent(sampler, unseen -> file.add("samplers", sampler));
    }

    private static int wrap(Sampling.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GltfSpec.REPEAT;
            case CLAMP -> GltfSpec.CLAMP_TO_EDGE;
            case MIRROR -> GltfSpec.MIRRORED_REPEAT;
        };
    }

    /** A texture's own transform is a scale and then a turn, so with the tiling before it, it is still one. */
    private void putTransform(ObjectNode reference, Sampling.UvTransform own, ParamValue tiling, ParamValue offset) {
        boolean turned = own.uv() != 0 || own.vu() != 0;
        double angle = !turned
                ? 0
                : own.uu() != 0 || own.vu() != 0 ? Math.atan2(-own.vu(), own.uu()) : Math.atan2(own.uv(), own.vv());
        double scaleU = tiling.get(0) * (own.uu() * Math.cos(angle) - own.vu() * Math.sin(angle));
        double scaleV = tiling.get(1) * (own.vv() * Math.cos(angle) + own.uv() * Math.sin(angle));
        double offsetU = own.uu() * offset.get(0) + own.uv() * offset.get(1) + own.offsetU();
        double offsetV = own.vu() * offset.get(0) + own.vv() * offset.get(1) + own.offsetV();
        if (offsetU != 0 || offsetV != 0) {
            GlbFile.put(file.extension(reference, GltfSpec.TEXTURE_TRANSFORM), "offset", offsetU, offsetV);
        }
        if (angle != 0) {
            file.extension(reference, GltfSpec.TEXTURE_TRANSFORM).put("rotation", (float) angle);
        }
        if (scaleU != 1 || scaleV != 1) {
            GlbFile.put(file.extension(reference, GltfSpec.TEXTURE_TRANSFORM), "scale", scaleU, scaleV);
        }
    }
}
