package patina.project;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.ImageSource;
import patina.material.ResolvedTexture;
import patina.material.TextureRole;
import patina.model.terrain.Heightmap;

/** The images that a catalog has read as heights, by file and subasset. Immutable. */
record Heightmaps(PMap<AssetRef, Read> images) {
    static final Heightmaps NONE = new Heightmaps(HashTreePMap.empty());

    /** After a {@code failure}, {@code heights} are the last good ones, if there were any. */
    record Read(
            ImageSource source,
            @Nullable Heightmap heights,
            @Nullable Finding failure) {}

    private static Optional<AssetRef> keyOf(AssetRef ref, Catalog catalog) {
        return catalog.registry().find(ref).map(entry -> new AssetRef(null, ref.subasset(), entry.path()));
    }

    Optional<Read> find(AssetRef ref, Catalog catalog) {
        return keyOf(ref, catalog).map(images::get);
    }

    Stream<Finding> failuresIn(AssetEntry file) {
        return images.entrySet().stream()
                .filter(image -> image.getKey().path().equals(file.path()))
                .flatMap(image -> Stream.ofNullable(image.getValue().failure()));
    }

    /** With those images too, and with every image as its file is now. Waits on the disk. */
    Heightmaps with(Collection<AssetRef> wanted, Catalog catalog) {
        PMap<AssetRef, Read> current = images;
        List<AssetRef> keys = Stream.concat(
                        images.keySet().stream(), wanted.stream().flatMap(ref -> keyOf(ref, catalog).stream()))
                .toList();
        for (AssetRef key : keys) {
            ImageSource source = catalog.texture(key, TextureRole.DATA)
                    .map(ResolvedTexture::image)
                    .orElse(null);
            Read known = current.get(key);
            if (source == null) {
                current = current.minus(key);
            } else if (known == null || !known.source().equals(source)) {
                current = current.plus(key, read(source, known));
            }
        }
        return new Heightmaps(current);
    }

    private static Read read(ImageSource source, @Nullable Read earlier) {
        try {
            return new Read(source, Heightmap.decode(source), null);
        } catch (FindingException broken) {
            return new Read(source, earlier == null ? null : earlier.heights(), broken.finding());
        }
    }
}
