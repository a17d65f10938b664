package patina.asset;

/**
 * One file that the registry knows.
 *
 * @param idStored false while the id is only derived from the path
 */
public record AssetEntry(AssetId id, boolean idStored, AssetKind kind, String path) {
    public String name() {
        return AssetPaths.stem(path);
    }

    public AssetRef ref() {
        return new AssetRef(id, kind.subasset(), path);
    }
}
