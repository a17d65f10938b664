package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.finding.FindingException;
import patina.interchange.quake.MapSpace;
import patina.project.Project;
import patina.project.exchange.Importer;
import patina.project.exchange.MapImport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Imports or reimports glTF models, images and Quake maps. A set of images makes a material.")
final class ImportCommand extends ReportingCommand {
    @Mixin
    private ProjectOption project = new ProjectOption();

    @Option(
            names = "--keep-both",
            description = "Adds a numbered copy where an asset of that name exists, instead of reimporting it.")
    private boolean keepBoth;

    @Option(
            names = "--textures",
            paramLabel = "DIR",
            description = "The folder with a map's images. A texture that has none gets a labelled placeholder.")
    private @Nullable Path textures;

    @Option(
            names = "--units-per-metre",
            paramLabel = "N",
            description = "The scale of a map. The default is the one that Patina's export wrote into it, or else 32.")
    private @Nullable Double unitsPerMetre;

    @Option(
            names = "--replace-edited",
            description = "Lets a map replace the level of its name even if that has been edited. It is backed up.")
    private boolean replaceEdited;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = ".glb, .gltf, .png, .jpg, .tga or .hdr files, or folders of them, and .map files.")
    private List<String> files = new ArrayList<>();

    @Override
    void declareFields(ObjectNode fields) {
        fields.putArray("imported");
        fields.putArray("materials");
    }

    @Override
    public void run(Report report) throws FindingException {
        ArrayNode rows = report.json().withArrayProperty("imported");
        List<Path> sources = files.stream().map(Path::of).toList();
        MapImport.Options mapOptions = mapOptions();
        Project opened = project.openToChange(report);
        Importer.Result result = Importer.run(
                opened,
                sources.stream().filter(source -> !MapImport.isMap(source)).toList(),
                keepBoth ? Importer.Clash.KEEP_BOTH : Importer.Clash.REIMPORT,
                progress().headway("Importing"));
        result.findings().forEach(report::add);
        for (Importer.Imported each : result.imported()) {
            String given = sources.contains(each.source())
                    ? files.get(sources.indexOf(each.source()))
                    : each.source().toString();
            ArrayNode copied = rows.addObject()
                    .put("source", given)
                    .put("asset", each.asset().path())
                    .put("triangles", each.triangles())
                    .put("brushes", 0)
                    .put("reimported", each.reimported())
                    .putArray("copied");
            each.copied().forEach(copied::add);
            report.say((each.reimported() ? "Reimported " : "Imported ") + given + " as "
                    + each.asset().path()
                    + (each.asset().kind() == AssetKind.MODEL ? " (" + each.triangles() + " triangles)" : ""));
            each.copied().stream()
                    .filter(path -> !path.equals(each.asset().path()))
                    .forEach(path -> report.say("    with " + path));
        }
        for (AssetEntry material : result.materials()) {
            report.json().withArrayProperty("materials").add(material.path());
            report.say("The material of a set of images is " + material.path());
        }
        importMaps(opened, mapOptions, report);
    }

    private MapImport.Options mapOptions() throws FindingException {
        Double scale = unitsPerMetre;
        if (scale != null && !MapSpace.allows(scale)) {
            throw Usage.wrong("--units-per-metre is out of range. Give a number " + MapSpace.RANGE + ".");
        }
        if (keepBoth && replaceEdited) {
            throw Usage.wrong("--keep-both and --replace-edited contradict each other. Give one of them.");
        }
        MapImport.Namesake usual = replaceEdited ? MapImport.Namesake.REPLACE : MapImport.Namesake.KEEP_EDITED;
        return new MapImport.Options(
                textures, scale == null ? null : new MapSpace(scale), keepBoth ? MapImport.Namesake.KEEP : usual);
    }

    private void importMaps(Project opened, MapImport.Options options, Report report) {
        Set<String> namesOfBatch = new HashSet<>();
        for (String given : files.stream()
                .distinct()
                .filter(file -> MapImport.isMap(Path.of(file)))
                .toList()) {
            try {
                boolean first = namesOfBatch.add(AssetPaths.folded(AssetPaths.fileName(given)));
                MapImport.Result map = MapImport.run(
                        opened,
                        Path.of(given),
                        first
                                ? options
                                : new MapImport.Options(options.textures(), options.space(), MapImport.Namesake.KEEP),
                        progress().headway("Importing a map"));
                map.findings().forEach(report::add);
                ArrayNode copied = report.json()
                        .withArrayProperty("imported")
                        .addObject()
                        .put("source", given)
                        .put("asset", map.level().path())
                        .put("triangles", 0)
                        .put("brushes", map.brushes())
                        .put("units_per_metre", map.space().unitsPerMetre())
                        .put("reimported", map.reimported())
                        .putArray("copied")
                        .add(map.level().path());
                map.written().forEach(copied::add);
                List<String> materials = map.written().stream()
                        .filter(path -> path.endsWith(".ron"))
                        .toList();
                materials.forEach(report.json().withArrayProperty("materials")::add);
                report.say((map.reimported() ? "Reimported " : "Imported ") + given + " as "
                        + map.level().path()
                        + " (brushes: " + map.brushes() + ", new materials: " + materials.size() + ", "
                        + map.space().label() + " units to the metre)");
                map.written().forEach(path -> report.say("    with " + path));
            } catch (FindingException refused) {
                report.add(refused.finding());
            }
        }
    }
}
