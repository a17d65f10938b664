package patina.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.FindingException;
import patina.project.Importer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Imports or reimports glTF models and images. A set of images makes a material.")
final class ImportCommand extends ReportingCommand {
    @Mixin
    private ProjectOption project = new ProjectOption();

    @Option(
            names = "--keep-both",
            description = "Adds a numbered copy where an asset of that name exists, instead of reimporting it.")
    private boolean keepBoth;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = ".glb, .gltf, .png, .jpg, .tga or .hdr files, or folders of them.")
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
        Importer.Result result =
                Importer.run(project.open(), sources, keepBoth ? Importer.Clash.KEEP_BOTH : Importer.Clash.REIMPORT);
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
    }
}
