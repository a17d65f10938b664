package patina.project.upkeep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.Reading;
import patina.asset.WrittenRefs;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.Position;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.project.Catalog;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.project.TextChange;
import patina.project.TextureMeta;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** The repairs that edit text. Each reads its files when it is applied, and touches nothing but the fault. */
public final class Repairs {
    /** A name, a whole number, or quoted text. */
    private static final Pattern WORD = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|-?[\\p{L}\\p{N}_]++");

    private Repairs() {}

    private interface Change {
        SourceText of(SourceText text, Project project) throws FindingException;
    }

    private record OfOneFile(String path, Change change) implements Repair {
        @Override
        public Done apply(Project project) throws FindingException {
            project.refresh();
            SourceText before = read(project, path);
            SourceText after = change.of(before, project);
            if (after.text().equals(before.text())) {
                throw Repair.outdated(path);
            }
            return new Rewrite(List.of(new TextChange(before, after)), Map.of()).apply(project);
        }

        @Override
        public Set<String> reloads() {
            return Set.of(path);
        }
    }

    private static SourceText read(Project project, String path) throws FindingException {
        return Disk.readText(project.root().resolve(path), path);
    }

    private static SourceText edited(SourceText text, List<TextEdit> edits) {
        return text.withText(TextEdit.apply(text.text(), edits));
    }

    /** Writes the present path of every reference in these files that is found by its id. */
    public static Repair updateHints(Set<String> paths) {
        return project -> {
            AssetRegistry registry = project.refresh().registry();
            UnaryOperator<AssetRef> fresh = ref -> registry.find(ref)
                    .filter(target -> !ref.path().isEmpty()
                            && !registry.atPath(ref.path()).equals(Optional.of(target)))
                    .map(target -> new AssetRef(ref.id(), ref.subasset(), target.path()))
                    .orElse(ref);
            List<TextChange> texts = new ArrayList<>();
            Map<String, Map<AssetRef, AssetRef>> hints = new HashMap<>();
            for (String path : paths) {
                SourceText before = read(project, path);
                WrittenRefs refs = WrittenRefs.in(before);
                texts.add(new TextChange(before, refs.replaced(fresh)));
                hints.put(
                        path,
                        refs.all()
                                .filter(ref -> !fresh.apply(ref).equals(ref))
                                .collect(Collectors.toMap(ref -> ref, fresh)));
            }
            return new Repair.Rewrite(texts, hints).apply(project);
        };
    }

    /** The reference that leads to the target, in the form that the broken one has. */
    public static AssetRef leadingTo(AssetEntry target, AssetRef broken) {
        return new AssetRef(broken.id() == null ? null : target.id(), broken.subasset(), target.path());
    }

    /** An id that this stores in the target stays there when the repair is taken back. */
    public static Repair repoint(String path, AssetRef broken, AssetEntry target) {
        return new OfOneFile(path, (text, project) -> {
            SourceText after =
                    WrittenRefs.in(text).replaced(ref -> ref.equals(broken) ? leadingTo(target, broken) : ref);
            if (broken.id() != null && !target.idStored()) {
                FileTransaction.save(
                        project.root(), project.withIdStored(target).stream().toList());
            }
            return after;
        });
    }

    public static Repair inScene(String path, UnaryOperator<Scene> change) {
        return new OfOneFile(path, (text, project) -> {
            AssetRegistry registry = project.catalog().registry();
            LevelFile level = LevelFile.read(text);
            Scene changed = change.apply(level.scene());
            AssetId id = registry.atPath(path)
                    .orElseThrow(() -> Repair.outdated(path))
                    .id();
            return changed.equals(level.scene())
                    ? text
                    : level.holding(changed, id, registry::canonical).source();
        });
    }

    public static Repair inMaterial(String path, MaterialDefinition before, MaterialDefinition after) {
        return new OfOneFile(path, (text, project) -> {
            RonValue root = AssetFile.parse(text).root();
            return MaterialCodec.holdsMaterial(root)
                            && MaterialCodec.decode(new Reading(text), root).equals(before)
                    ? edited(
                            text, RonPatch.edits(text, root, MaterialCodec.encode(before), MaterialCodec.encode(after)))
                    : text;
        });
    }

    /** Lets the role of each slot decide the image's colour space. */
    public static Repair autoColorSpace(String image) {
        return new OfOneFile(image + AssetPaths.SIDECAR_SUFFIX, (text, project) -> {
            RonValue root = AssetFile.parse(text).root();
            TextureMeta was = TextureMeta.decode(new Reading(text), root);
            TextureMeta auto = new TextureMeta(TextureMeta.ColorSpace.AUTO, was.wrap(), was.filter(), was.flipGreen());
            return edited(text, RonPatch.edits(text, root, was.encode(), auto.encode()));
        });
    }

    /** In every material file that has a former name. */
    public static Repair writeNewNames() {
        return project -> {
            synchronized (project) {
                Catalog catalog = project.refresh();
                List<SourceText> before = new ArrayList<>();
                for (AssetEntry entry : catalog.registry().entries()) {
                    if (entry.kind().isMaterial()
                            && catalog.check().of(entry).stream()
                                    .anyMatch(each -> each.code() == Code.RENAMED_PARAMETER)) {
                        before.add(read(project, entry.path()));
                    }
                }
                new MaterialStore(project).saveRenames();
                List<TextChange> texts = new ArrayList<>();
                for (SourceText text : before) {
                    texts.add(new TextChange(text, read(project, text.file())));
                }
                return new Repair.Rewrite(texts, Map.of()).done();
            }
        };
    }

    /** The name, number or quoted text that a finding points at, without its quotes. */
    public static Optional<String> wordAt(Position at) {
        Matcher word = WORD.matcher(at.excerpt())
                .region(
                        Math.min(at.markStart(), at.excerpt().length()),
                        at.excerpt().length());
        return word.lookingAt() ? Optional.of(word.group().replaceAll("^\"|\"$", "")) : Optional.empty();
    }

    /** Replaces that word, and keeps it quoted or bare. */
    public static Repair respell(String path, Position at, String word) {
        return new OfOneFile(path, (text, project) -> respelt(text, at, word));
    }

    /** For a face whose id an earlier face of its brush has. */
    public static Repair renumberFace(String path, Position at) {
        return new OfOneFile(path, (text, project) -> {
            LevelFile level = LevelFile.read(text);
            int highest = level.actorAt(at).flatMap(level.scene()::actor).stream()
                    .flatMap(actor -> actor.componentsOf(Brush.class))
                    .flatMap(brush -> brush.faces().stream())
                    .mapToInt(Face::id)
                    .max()
                    .orElseThrow(() -> Repair.outdated(path));
            return respelt(text, at, Integer.toString(highest + 1));
        });
    }

    private static SourceText respelt(SourceText text, Position at, String word) throws FindingException {
        int start = text.offsetOf(at).orElseThrow(() -> Repair.outdated(text.file()));
        Matcher old = WORD.matcher(text.text()).region(start, text.text().length());
        if (!old.lookingAt()) {
            throw Repair.outdated(text.file());
        }
        List<RonValue> holders = new ArrayList<>();
        Consumer<RonValue> look = value -> {
            if (value.span().start() <= start && start < value.span().end()) {
                holders.add(value);
            }
        };
        look.accept(Ron.parseStreaming(text, "actors", look));
        if (holders.stream().anyMatch(value -> wouldRepeat(value, start, word))) {
            throw new FindingException(
                    Code.INVALID_VALUE,
                    new Place(text.file(), at),
                    "`" + word + "` is given here already, so nothing was changed. Remove one of the two by hand.");
        }
        String written = old.group().startsWith("\"") ? RonWriter.write(Ron.string(word), "", "\n") : word;
        return edited(text, List.of(new TextEdit(new Span(start, old.end()), written)));
    }

    /** Whether the field that starts there has a sibling of that name. */
    private static boolean wouldRepeat(RonValue value, int start, String name) {
        if (value instanceof RonValue.Struct struct
                && struct.fields().stream().anyMatch(field -> field.key().span().start() == start)) {
            return struct.get(name) != null;
        }
        return partsOf(value).anyMatch(part -> wouldRepeat(part, start, name));
    }

    private static Stream<RonValue> partsOf(RonValue value) {
        if (value instanceof RonValue.Struct struct) {
            return struct.fields().stream().map(RonValue.Entry::value);
        }
        if (value instanceof RonValue.Dict dict) {
            return dict.entries().stream().map(RonValue.Entry::value);
        }
        if (value instanceof RonValue.Tuple tuple) {
            return tuple.items().stream();
        }
        return value instanceof RonValue.Seq list ? list.items().stream() : Stream.empty();
    }
}
