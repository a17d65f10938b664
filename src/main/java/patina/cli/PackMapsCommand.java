package patina.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.FindingException;
import patina.interchange.PackedMap;
import patina.material.ImageSource;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.project.Project;
import patina.project.starter.MaterialPacker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "pack-maps",
        sortOptions = false,
        description = "Packs normal, roughness and metallic maps into one image, and keeps the originals.")
final class PackMapsCommand extends ReportingCommand {
    @Mixin
    private ProjectOption projectOption = new ProjectOption();

    @Option(
            names = "--material",
            paramLabel = "M",
            description = "A standard material, relative to the project. A packed twin is made beside it.")
    private @Nullable String material;

    @Option(names = "--normal", paramLabel = "F", description = "Without --material: a normal map.")
    private @Nullable Path normal;

    @Option(names = "--flip-green", description = "Its green points down, as for DirectX.")
    private boolean flipGreen;

    @Option(names = "--roughness", paramLabel = "F", description = "A map with roughness in green, or a grey one.")
    private @Nullable Path roughness;

    @Option(names = "--metallic", paramLabel = "F", description = "A map with metallic in blue, or a grey one.")
    private @Nullable Path metallic;

    @Option(names = "--out", paramLabel = "F.png", description = "The new image of those maps.")
    private @Nullable Path out;

    @Override
    void declareFields(ObjectNode fields) {
        fields.putNull("image").putNull("material");
    }

    @Override
    public void run(Report report) throws FindingException {
        Map<String, ResolvedTexture> maps = new HashMap<>();
        add(maps, Standard.NORMAL, normal);
        add(maps, Standard.ROUGHNESS_MAP, roughness);
        add(maps, Standard.METALLIC, metallic);
        if (material != null && maps.isEmpty() && out == null && !flipGreen) {
            Project project = projectOption.openToChange(report);
            MaterialPacker.Packed made = new MaterialPacker(project)
                    .pack(NamedAssets.find(project, material, "material", AssetKind::isMaterial));
            report.json()
                    .put("image", made.image().path())
                    .put("material", made.material().path());
            report.say(
                    "Wrote " + made.image().path() + " and " + made.material().path());
        } else if (material == null && !maps.isEmpty() && out != null) {
            write(maps, out);
            report.json().put("image", out.toString());
            report.say("Wrote " + out);
        } else {
            throw Usage.wrong(
                    "Give either --material alone, or --out with some of --normal, --roughness and --metallic.");
        }
    }

    private void add(Map<String, ResolvedTexture> maps, String slot, @Nullable Path file) {
        if (file != null) {
            ImageSource image = new ImageSource.OnDisk(file.toString(), file, "");
            maps.put(
                    slot,
                    new ResolvedTexture(image, false, Sampling.DEFAULT, flipGreen && slot.equals(Standard.NORMAL)));
        }
    }

    private static void write(Map<String, ResolvedTexture> maps, Path image) throws FindingException {
        if (!AssetPaths.extension(image.toString()).equalsIgnoreCase("png")) {
            throw Usage.wrong("A packed map is a PNG, which keeps all four channels. End the name of --out in .png.");
        }
        if (Files.exists(image, LinkOption.NOFOLLOW_LINKS)) {
            throw Usage.wrong("`" + image + "` exists already, and was not changed. Give --out a new name.");
        }
        Disk.write(
                image.toAbsolutePath(),
                image.toString(),
                PackedMap.of(ResolvedMaterial.standard(RenderState.DEFAULT, Map.of(), maps)));
    }
}
