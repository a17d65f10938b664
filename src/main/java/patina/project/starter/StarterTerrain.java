package patina.project.starter;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.lwjgl.stb.STBPerlin;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.finding.FindingException;
import patina.geometry.Scalars;
import patina.material.Material;
import patina.material.MaterialRef;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;
import patina.model.image.GreyPng;
import patina.project.Catalog;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.scene.Look;
import patina.scene.Terrain;

/** Makes the files of a new terrain: hills around a level valley, and a material of grass and rock. Waits on the disk. */
public record StarterTerrain(Project project) {
    private static final String HEIGHTS = "assets/textures/terrain/heights";
    private static final String GRAIN = "assets/textures/terrain/grain.png";
    private static final String MATERIAL = "terrain";
    private static final int SIDE = 256;

    /** Each terrain gets a heightmap of its own, of another shape. They share the material. */
    public Terrain create() throws FindingException {
        AssetRegistry registry = project.refresh().registry();
        int number = 1;
        while (isTaken(heightsPath(number), registry)) {
            number++;
        }
        float seed = 7.3f * number;
        AssetRef heights = write(heightsPath(number), GreyPng.of(SIDE, (u, v) -> height((float) u, (float) v, seed)));
        Terrain terrain = Terrain.of(heights, Look.of(new MaterialRef(material())));
        project.loadHeightmaps(List.of(heights));
        return terrain;
    }

    private static String heightsPath(int number) {
        return HEIGHTS + (number == 1 ? "" : "_" + number) + ".png";
    }

    private boolean isTaken(String path, AssetRegistry registry) {
        return registry.atPath(path).isPresent()
                || Files.exists(project.root().resolve(path + AssetPaths.SIDECAR_SUFFIX));
    }

    private AssetRef material() throws FindingException {
        AssetRegistry registry = project.catalog().registry();
        Optional<AssetEntry> made = registry.atPath(MaterialStore.FOLDER + "/" + MATERIAL + ".ron")
                .filter(entry -> entry.kind().isMaterial());
        if (made.isPresent()) {
            return made.get().ref();
        }
        AssetRef grain = registry.atPath(GRAIN).map(AssetEntry::ref).orElse(null);
        Material ground = new Material(
                null,
                RenderState.DEFAULT,
                new TreeMap<>(Map.of(
                        Standard.VERTEX_COLOR,
                        ParamValue.of(1),
                        Standard.ROUGHNESS,
                        ParamValue.of(0.95),
                        Standard.REFLECTANCE,
                        ParamValue.of(0.15))),
                Map.of(
                        Standard.BASE_COLOR,
                        grain != null ? grain : write(GRAIN, GreyPng.of(SIDE, StarterTerrain::grain))));
        return new MaterialStore(project)
                .create(MaterialStore.FOLDER, MATERIAL, ground)
                .ref();
    }

    private AssetRef write(String path, byte[] image) throws FindingException {
        Catalog after = project.change(files -> {
            files.requireFree(path);
            files.write(path, image);
            project.storeId(project.refresh().registry().atPath(path).orElseThrow());
        });
        return after.registry().atPath(path).orElseThrow().ref();
    }

    private static double height(float u, float v, float seed) {
        double rolling = STBPerlin.stb_perlin_fbm_noise3(4 * u, 4 * v, seed, 2.1f, 0.45f, 5);
        double ridges = STBPerlin.stb_perlin_ridge_noise3(3.5f * u, 3.5f * v, seed + 3.4f, 2.05f, 0.55f, 1, 5);
        double fromMiddle = Math.hypot(u - 0.5, v - 0.5);
        double hills = Scalars.smoothStep(0.1, 0.42, fromMiddle * (1 + 0.5 * rolling));
        double inland = Scalars.smoothStep(0.5, 0.36, Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5)));
        return hills * inland * (0.1 + 0.85 * ridges + 0.2 * rolling) + 0.004 * (1 + rolling);
    }

    /** Repeats without a seam, because each octave wraps at its own frequency. */
    private static double grain(double u, double v) {
        double sum = 0;
        for (int bumps = 4; bumps <= 128; bumps *= 2) {
            sum += STBPerlin.stb_perlin_noise3((float) u * bumps, (float) v * bumps, 0.5f + bumps, bumps, bumps, 0)
                    * Math.pow(bumps, 0.25);
        }
        return 0.85 + 0.04 * sum;
    }
}
