package patina.project.exchange;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Digest;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.PrivateFolder;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.interchange.quake.MapFile;
import patina.interchange.quake.MapLevel;
import patina.interchange.quake.MapParser;
import patina.interchange.quake.MapSpace;
import patina.interchange.quake.TextureNames;
import patina.project.Project;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Imports one Quake map as a level, with its materials and images: all of the files, or none. Waits on the disk. */
public final class MapImport {
    /** The first line of an imported level. It tells whether the rest has been edited since. */
    private static final Pattern STAMP = Pattern.compile("\\uFEFF?// Imported from a map as (\\p{XDigit}{32})\\n");

    private final Project project;
    private final Path source;
    private final Options options;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> written = new ArrayList<>();
    private int brushes;

    /** What becomes of a level that has the map's name. A level that is replaced keeps its id. */
    public enum Namesake {
        /** Replace it only while it is as an import left it; otherwise add a numbered level. */
        KEEP_EDITED,
        /** Its text goes to {@code .patina/backups}. */
        REPLACE,
        KEEP
    }

    /** {@code space} is null for the scale that the map states, or else the usual. */
    public record Options(@Nullable Path textures, @Nullable MapSpace space, Namesake namesake) {}

    /** {@code written} has the materials and images that were made or changed. */
    public record Result(
            AssetEntry level,
            int brushes,
            MapSpace space,
            boolean reimported,
            List<String> written,
            List<Finding> findings) {}

    /**
     * What there is to know before an import.
     *
     * @param namesake the level that has the map's name
     * @param edited whether that level holds anything but an import
     */
    public record Survey(
            int brushes,
            int entities,
            List<String> textures,
            MapSpace space,
            Optional<Path> folder,
            Optional<String> namesake,
            boolean edited) {}

    private MapImport(Project project, Path source, Options options) {
        this.project = project;
        this.source = source;
        this.options = options;
    }

    public static boolean isMap(Path file) {
        return AssetPaths.extension(file.toString()).equals("map");
    }

    /** Changes nothing. */
    public static Survey survey(Project project, Path source, Headway headway) throws FindingException {
        MapFile map = headway.await(
                () -> MapParser.read(source, source.toString(), reportedByTheImport -> {}, headway.part(0, 0.8)));
        List<String> names = map.textureNames();
        Optional<String> namesake = project.refresh(headway.part(0.8, 0.9))
                .registry()
                .atPath(levelPath(source, 1))
                .map(AssetEntry::path);
        return headway.await(() -> new Survey(
                map.brushCount(),
                map.entities().size(),
                names,
                MapSpace.of(map.world()),
                TextureFolder.guess(source, names),
                namesake,
                namesake.isPresent() && !isAsImported(project, namesake.get())));
    }

    public static Result run(Project project, Path source, Options options) throws FindingException {
        return run(project, source, options, Headway.unwatched());
    }

    /** A cancel takes back what has been written. */
    public static Result run(Project project, Path source, Options options, Headway headway) throws FindingException {
        // The watcher's scan must not see half of the files.
        synchronized (project) {
            return new MapImport(project, source, options).run(headway);
        }
    }

    private Result run(Headway headway) throws FindingException {
        Path textures = options.textures();
        TextureFolder folder = textures == null ? TextureFolder.NONE : TextureFolder.read(textures);
        MapFile map =
                headway.await(() -> MapParser.read(source, source.toString(), findings::add, headway.part(0, 0.15)));
        MapSpace space = Objects.requireNonNullElse(options.space(), MapSpace.of(map.world()));
        AssetRegistry registry = project.refresh().registry();
        String path = destination(registry);
        Optional<AssetEntry> replaced = registry.atPath(path);
        AssetId id = replaced.map(AssetEntry::id).orElseGet(AssetId::random);
        FileTransaction.run(project.root(), files -> {
            MapMaterials materials = new MapMaterials(project, folder, files, findings::add);
            Function<String, MapLevel.Paint> paints = paints(map, materials, headway.part(0.15, 0.3));
            Scene scene = headway.await(() -> MapLevel.of(map, space, paints, findings::add, headway.part(0.3, 0.55)));
            brushes = (int) scene.actors().stream()
                    .filter(actor -> actor.has(Brush.class))
                    .count();
            write(
                    files,
                    headway.await(() -> stamped(LevelFile.textOf(path, id, scene, headway.part(0.55, 0.9)))),
                    replaced.isPresent());
            written.addAll(materials.written());
            materials.report(
                    Place.inFile(source.toString()),
                    textures != null
                            ? ""
                            : TextureFolder.guess(source, map.textureNames())
                                    .map(guess -> ", which may be " + guess)
                                    .orElse(""));
            warnOfOtherLevels(materials.resized(), registry, path);
            headway.reach(1, 1);
        });
        AssetEntry level = project.refresh().registry().atPath(path).orElseThrow();
        return new Result(level, brushes, space, replaced.isPresent(), List.copyOf(written), List.copyOf(findings));
    }

    private Function<String, MapLevel.Paint> paints(MapFile map, MapMaterials materials, Headway headway)
            throws FindingException {
        Map<String, MapLevel.Paint> paints = new HashMap<>();
        Set<String> glowing = map.glowingTextures();
        List<String> names = map.textureNames();
        for (String name : names) {
            headway.reach(paints.size(), names.size());
            paints.put(
                    TextureNames.folded(name), materials.paintFor(name, glowing.contains(TextureNames.folded(name))));
        }
        return name -> paints.getOrDefault(TextureNames.folded(name), MapLevel.Paint.NONE);
    }

    private static SourceText stamped(SourceText level) {
        return level.withText("// Imported from a map as " + Digest.of(level.text()) + "\n" + level.text());
    }

    private static String levelPath(Path source, int number) {
        String name = AssetPaths.safeName(AssetPaths.stem(String.valueOf(source.getFileName())));
        return Project.LEVELS_FOLDER + "/" + name + (number == 1 ? "" : "_" + number) + AssetPaths.LEVEL_SUFFIX;
    }

    private String destination(AssetRegistry registry) throws FindingException {
        for (int number = 1; ; number++) {
            String wanted = levelPath(source, number);
            String path = registry.atPath(wanted).map(AssetEntry::path).orElse(wanted);
            if (!Files.exists(project.root().resolve(path))
                    || options.namesake() == Namesake.REPLACE
                    || (options.namesake() == Namesake.KEEP_EDITED && isAsImported(project, path))) {
                if (number > 1 && options.namesake() == Namesake.KEEP_EDITED) {
                    findings.add(Finding.warning(
                            Code.KEPT_EXISTING,
                            Place.inFile(levelPath(source, 1)),
                            "This level holds work that is not in the map, so it was kept and the map went to " + path
                                    + ". To replace it, import with --replace-edited."));
                }
                return path;
            }
        }
    }

    private static boolean isAsImported(Project project, String path) throws FindingException {
        String text =
                new String(Disk.read(project.root().resolve(path), path), StandardCharsets.UTF_8).replace("\r\n", "\n");
        Matcher stamp = STAMP.matcher(text);
        return stamp.lookingAt() && stamp.group(1).equals(Digest.of(text.substring(stamp.end())));
    }

    private void write(FileTransaction files, SourceText level, boolean replaces) throws FindingException {
        if (replaces) {
            byte[] old = Disk.read(project.root().resolve(level.file()), level.file());
            if (Arrays.equals(old, level.encode())) {
                return;
            }
            files.write(PrivateFolder.backupOf("reimport") + "/" + level.file(), old);
        }
        files.write(level);
    }

    private void warnOfOtherLevels(List<String> resized, AssetRegistry registry, String path) throws FindingException {
        for (AssetEntry level : registry.entries()) {
            if (!resized.isEmpty()
                    && level.kind() == AssetKind.LEVEL
                    && !level.path().equals(path)) {
                String text = new String(
                        Disk.read(project.root().resolve(level.path()), level.path()), StandardCharsets.UTF_8);
                MapTextures known = new MapTextures(project.catalog());
                List<String> used = resized.stream()
                        .filter(name -> known.materialFor(name)
                                .filter(material -> text.contains(material.id().toString()))
                                .isPresent())
                        .toList();
                if (!used.isEmpty()) {
                    findings.add(Finding.warning(
                            Code.KEPT_EXISTING,
                            Place.inFile(level.path()),
                            "This level was laid out with placeholders for " + MapMaterials.listed(used)
                                    + ", whose images have another size. Import its map again to correct their"
                                    + " scale."));
                }
            }
        }
    }
}
