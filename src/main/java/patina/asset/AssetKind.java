package patina.asset;

import java.util.Optional;

/** What a file in a project is. */
public enum AssetKind {
    MATERIAL("Material", "material:source"),
    INSTANCE("Material Instance", "material:instance"),
    SCHEMA("Shader schema", ""),
    TEXTURE("Texture", ""),
    MODEL("Model", ""),
    LEVEL("Level", ""),
    PREFAB("Prefab", ""),
    /** A RON file that is too broken to tell, or that holds something else. */
    UNKNOWN("Unreadable file", "");

    private final String label;
    private final String subasset;

    AssetKind(String label, String subasset) {
        this.label = label;
        this.subasset = subasset;
    }

    /** The kind of a file that is not RON and keeps its id in a sidecar, by its extension in any letter case. */
    public static Optional<AssetKind> ofImported(String path) {
        return switch (AssetPaths.extension(path)) {
            case "png", "jpg", "jpeg", "tga", "hdr" -> Optional.of(TEXTURE);
            case "glb", "gltf" -> Optional.of(MODEL);
            default -> Optional.empty();
        };
    }

    public String label() {
        return label;
    }

    /** The subasset id that a reference to such a file carries; empty when it means the whole file. */
    public String subasset() {
        return subasset;
    }

    public boolean isMaterial() {
        return this == MATERIAL || this == INSTANCE;
    }

    public boolean hasSidecar() {
        return this == TEXTURE || this == MODEL;
    }
}
