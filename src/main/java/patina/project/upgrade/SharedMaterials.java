package patina.project.upgrade;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.material.Material;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.project.MaterialStore;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;

/** Gives inline materials files of their own, one for all that are identical. */
final class SharedMaterials {
    /** Characters, which leaves room for a number. */
    private static final int LONGEST_NAME = 48;

    private static final Pattern QUOTED_RON = Pattern.compile("(?i)\"([^\"\\n]*+)(?<=\\.ron)\"");

    private final Staging staging;
    private final TypedReferences references;
    private final Map<Identity, AssetRef> made = new HashMap<>();
    private final Set<String> foldedPaths = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Folded. Read when the first material needs a name. */
    private @Nullable Set<String> namedPaths;

    /** {@code unread} has the whole text of a material that holds more than its definition does, and is empty otherwise. */
    private record Identity(MaterialDefinition definition, String unread) {}

    /** {@code moved} says that the text went into the asset, comments and all, and not that of an identical one. */
    record Shared(AssetRef asset, boolean moved) {}

    SharedMaterials(Staging staging, TypedReferences references) {
        this.staging = staging;
        this.references = references;
    }

    Shared share(SourceText level, RonValue inline, String actor) throws FindingException {
        String text = ownText(level, inline);
        Reading in = new Reading(SourceText.of(level.file(), text));
        RonValue value = Ron.parse(in.source());
        MaterialDefinition definition = MaterialCodec.decode(in, value);
        boolean plain = in.findings().isEmpty() && TypedText.field(value, MaterialCodec.MAP_TEXTURE) == null;
        Identity identity = new Identity(definition, plain ? "" : RonWriter.write(value));
        AssetRef known = made.get(identity);
        AssetRef asset = known != null ? known : newAsset(definition, actor, level);
        if (known == null) {
            AssetId id = Objects.requireNonNull(asset.id());
            boolean commented = text.contains("//") || text.contains("/*");
            staging.create(
                    plain && !commented
                            ? AssetFile.create(asset.path(), id, MaterialCodec.encode(definition))
                            : TypedText.identified(
                                    AssetFile.withId(SourceText.of(asset.path(), text + level.newline()), id), id));
            made.put(identity, asset);
        }
        staging.sharedFrom(level.file()).putIfAbsent(definition, asset);
        return new Shared(asset, known == null);
    }

    /** With its references stored, and without the indent that it had in the level. */
    private String ownText(SourceText level, RonValue inline) throws FindingException {
        int start = inline.span().start();
        String written = level.text().substring(start, inline.span().end());
        String text = TextEdit.apply(
                written,
                references.inMaterial(level, inline).stream()
                        .map(edit -> new TextEdit(
                                new Span(
                                        edit.span().start() - start, edit.span().end() - start),
                                edit.replacement()))
                        .toList());
        if (!text.contains("\n")) {
            return text;
        }
        String line = level.text().substring(level.text().lastIndexOf('\n', start) + 1, start);
        String outdented = text.replace(
                "\n" + line.substring(0, line.length() - line.stripLeading().length()), "\n");
        // The indent may be part of a string.
        return Ron.same(Ron.parse(level.withText(text)), Ron.parse(level.withText(outdented))) ? outdented : text;
    }

    /** Named after the first actor that shows it; an instance after its base too, so that the two are listed together. */
    private AssetRef newAsset(MaterialDefinition definition, String actor, SourceText level) {
        String owner = words(actor).isEmpty() || actor.equals("Actor") ? AssetPaths.stem(level.file()) : actor;
        String name = words(
                definition instanceof MaterialInstance instance
                        ? AssetPaths.stem(instance.base().path()) + " " + owner
                        : owner);
        String stem = MaterialStore.FOLDER + "/"
                + (name.isEmpty() || AssetPaths.isDeviceName(name) ? words(name + " material") : name);
        String path;
        do {
            int number = lastNumbers.merge(stem, 1, Integer::sum);
            path = stem + (number == 1 ? "" : "_" + number) + ".ron";
        } while (isTaken(path) || !foldedPaths.add(AssetPaths.folded(path)));

        AssetId id = AssetId.derived(path, 0);
        for (int salt = 1; !staging.catalog().registry().withId(id).isEmpty(); salt++) {
            id = AssetId.derived(path, salt);
        }
        return new AssetEntry(id, true, definition instanceof Material ? AssetKind.MATERIAL : AssetKind.INSTANCE, path)
                .ref();
    }

    /** A path that a file names and nothing has is taken too: a new material there would change what that file shows. */
    private boolean isTaken(String path) {
        return staging.catalog().registry().atPath(path).isPresent()
                || Files.exists(staging.catalog().root().resolve(path), LinkOption.NOFOLLOW_LINKS)
                || isNamed(path);
    }

    private boolean isNamed(String path) {
        if (namedPaths == null) {
            namedPaths = new HashSet<>();
            for (AssetEntry entry : staging.catalog().registry().entries()) {
                if (!entry.kind().hasSidecar()) {
                    namedPaths.addAll(pathsIn(entry.path()));
                }
            }
        }
        return namedPaths.contains(AssetPaths.folded(path));
    }

    /** Found by their look, so that a broken file counts too. */
    private List<String> pathsIn(String file) {
        try {
            return QUOTED_RON
                    .matcher(staging.read(file).text())
                    .results()
                    .map(found -> found.group(1))
                    .distinct()
                    .map(AssetPaths::folded)
                    .toList();
        } catch (FindingException reportedByTheStep) {
            return List.of();
        }
    }

    /** Letters and digits of any script in lower case, with an underscore for whatever is between them. */
    private static String words(String name) {
        String joined = Normalizer.normalize(name, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_");
        int length = Math.min(joined.codePointCount(0, joined.length()), LONGEST_NAME);
        return joined.substring(0, joined.offsetByCodePoints(0, length)).replaceAll("^_|_$", "");
    }
}
