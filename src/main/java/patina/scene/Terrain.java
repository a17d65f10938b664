package patina.scene;

import java.util.Map;
import patina.asset.AssetRef;
import patina.geometry.Mesh;
import patina.model.terrain.Heightfield;
import patina.model.terrain.Heightmap;

/** Ground whose shape comes from an image, with one surface. {@link Heightfield} explains the measures. */
public record Terrain(
        AssetRef heightmap, double width, double depth, double height, int resolution, double tile, Look look)
        implements Surfaced {
    public static final int MAX_RESOLUTION = 512;
    /** Metres, for the sides and the tile. */
    public static final double MIN_LENGTH = 0.01;

    public static final double MAX_LENGTH = 100_000;

    public static Terrain of(AssetRef heightmap, Look look) {
        return new Terrain(heightmap, 128, 128, 17, 192, 4, look);
    }

    /** Flat while the image is missing or not read yet. */
    public Heightfield field(SceneAssets assets) {
        return new Heightfield(
                assets.heightmap(heightmap).orElse(Heightmap.FLAT), width, depth, height, resolution, tile);
    }

    /** In the actor's space, with normals, tangents, UVs and vertex colours. */
    public Mesh mesh(SceneAssets assets) {
        return field(assets).mesh();
    }

    @Override
    public Map<String, Look> looks() {
        return Map.of(Primitive.PART, look);
    }

    @Override
    public Terrain withLook(String part, Look newLook) {
        return new Terrain(heightmap, width, depth, height, resolution, tile, newLook);
    }

    public Terrain withHeightmap(AssetRef image) {
        return new Terrain(image, width, depth, height, resolution, tile, look);
    }

    public Terrain withSize(double newWidth, double newDepth, double newHeight) {
        return new Terrain(heightmap, newWidth, newDepth, newHeight, resolution, tile, look);
    }

    public Terrain withResolution(int squares) {
        return new Terrain(heightmap, width, depth, height, squares, tile, look);
    }

    public Terrain withTile(double metres) {
        return new Terrain(heightmap, width, depth, height, resolution, metres, look);
    }
}
