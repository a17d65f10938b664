package patina.interchange.gltf;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import patina.asset.AssetPaths;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.interchange.GltfSpec;
import patina.material.ImageSource;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.model.image.Bitmap;

/** Resolves a material's texture references. An image that cannot be had is a finding, and its slot stays empty. */
final class GltfTextures {

    private final GltfFile file;
    private final Map<Integer, Optional<ImageSource>> images = new HashMap<>();
    private final Map<Integer, Named> readable = new TreeMap<>();

    /**
     * An image that could be had.
     *
     * @param givenName its name, or else that of its file; empty when it has neither
     * @param name never empty
     */
    record Named(String givenName, String name, ImageSource source) {}

    GltfTextures(GltfFile file) {
        this.file = file;
    }

    /** Those that have been resolved, in the order of the file. */
    List<Named> images() {
        return List.copyOf(readable.values());
    }

    Optional<ResolvedTexture> resolve(GltfValue reference, boolean srgb) throws FindingException {
        if (!reference.isPresent()) {
            return Optional.empty();
        }
        GltfValue texture = reference.get("index").follow("textures");
        // Only an extension gives such a texture its image, and that extension is reported as skipped.
        if (!texture.get("source").isPresent()) {
            return Optional.empty();
        }
        Sampling sampling = sampling(reference, texture.get("sampler"));
        return image(texture.get("source").follow("images")).map(image -> new ResolvedTexture(image, srgb, sampling));
    }

    private Sampling sampling(GltfValue reference, GltfValue samplerIndex) throws FindingException {
        GltfValue sampler = samplerIndex.isPresent() ? samplerIndex.follow("samplers") : samplerIndex;
        GltfValue transform = reference.extension(GltfSpec.TEXTURE_TRANSFORM);
        int uvSet = transform.get("texCoord").count(reference.get("texCoord").count(0));
        if (uvSet > 1) {
            file.warn(
                    Code.UNSUPPORTED_CONTENT,
                    "`" + reference.path() + "` reads TEXCOORD_" + uvSet + ", and Patina keeps two UV sets, so it"
                            + " reads the first instead. Move those UVs to the first or second set.");
        }
        double[] offset = transform.get("offset").numbers(0, 0);
        double[] scale = transform.get("scale").numbers(1, 1);
        double angle = transform.get("rotation").number(0);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        return new Sampling(
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")),
                sampler.get("magFilter").count(0) != GltfSpec.NEAREST,
                uvSet == 1 ? 1 : 0,
                // The UVs turn counter-clockwise as seen on the image, where V runs down. Adding zero avoids -0.0.
                new Sampling.UvTransform(
                        cos * scale[0], sin * scale[1], offset[0], -sin * scale[0] + 0.0, cos * scale[1], offset[1]));
    }

    private static Sampling.Wrap wrap(GltfValue mode) throws FindingException {
        return switch (mode.count(0)) {
            case GltfSpec.CLAMP_TO_EDGE -> Sampling.Wrap.CLAMP;
            case GltfSpec.MIRRORED_REPEAT -> Sampling.Wrap.MIRROR;
            default -> Sampling.Wrap.REPEAT;
        };
    }

    private Optional<ImageSource> image(GltfValue json) throws FindingException {
        Optional<ImageSource> image = images.get(json.index());
        if (image == null) {
            GltfValue uri = json.get("uri");
            boolean outside = uri.isPresent() && !GltfUris.isData(uri.text());
            image = outside ? beside(uri.text()) : inside(json);
            images.put(json.index(), image);
            image.ifPresent(source -> {
                String given = json.name().isEmpty() && outside ? AssetPaths.fileName(source.file()) : json.name();
                readable.put(
                        json.index(),
                        new Named(given, given.isEmpty() ? "Image " + (json.index() + 1) : given, source));
            });
        }
        return image;
    }

    private Optional<ImageSource> beside(String uri) throws FindingException {
        try {
            SideFiles.SideFile side = file.sideFiles().find(uri);
            return checked(file.sideFiles().nameOf(side), file.sideFiles().read(side), "");
        } catch (FindingException failure) {
            if (failure.finding().code() == Code.LIMIT_EXCEEDED) {
                throw failure;
            }
            file.report(failure.finding());
            return Optional.empty();
        }
    }

    private Optional<ImageSource> inside(GltfValue json) throws FindingException {
        ByteBuffer stored = json.get("uri").isPresent()
                ? ByteBuffer.wrap(GltfUris.data(json.get("uri")))
                : file.bytesOf(json.get("bufferView").follow("bufferViews"));
        file.limits().claim(stored.remaining());
        byte[] bytes = new byte[stored.remaining()];
        stored.get(bytes);
        return checked(file.name(), bytes, "Image " + json.describe() + " is left out. ");
    }

    private Optional<ImageSource> checked(String name, byte[] bytes, String preface) throws FindingException {
        // For the copy that the decoder reads. It also stops a file that names one large image thousands of times.
        file.limits().claim(bytes.length);
        ImageSource image = new ImageSource.Embedded(name, bytes);
        try {
            Bitmap.checkHeader(image);
            return Optional.of(image);
        } catch (FindingException failure) {
            Finding finding = failure.finding();
            file.report(Finding.error(finding.code(), finding.place(), preface + finding.message()));
            return Optional.empty();
        }
    }
}
