package patina.asset;

import org.jspecify.annotations.Nullable;

/**
 * A reference from one file to an asset.
 *
 * @param id decides the target; null in the typed form, where the path does
 * @param subasset a part of the target, such as {@code material:source}; empty for the whole file
 * @param path only a hint for people when there is an id
 */
public record AssetRef(@Nullable AssetId id, String subasset, String path) {
    public static AssetRef typed(String path) {
        return new AssetRef(null, "", path);
    }
}
