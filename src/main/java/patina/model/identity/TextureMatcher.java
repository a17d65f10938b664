package patina.model.identity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries the ids of a model's images over a reimport. An image that cannot be recognised gets a new id. */
public final class TextureMatcher {
    /** How many records are kept of images that are gone. */
    static final int ABSENT_KEPT = 256;

    private final List<TextureRecord> stored;
    private final List<TextureRecord.Identity> found;
    private final Map<Integer, String> idByImage = new HashMap<>();
    private final Set<String> pairedIds = new HashSet<>();

    private TextureMatcher(List<TextureRecord> stored, List<TextureRecord.Identity> found) {
        this.stored = stored;
        this.found = found;
    }

    /** One record per found image, in the same order, and then the records of images that are gone. */
    public static List<TextureRecord> match(List<TextureRecord> written, List<TextureRecord.Identity> found) {
        TextureMatcher matcher = new TextureMatcher(
                List.copyOf(Keys.unique(new LinkedHashSet<>(written), TextureRecord::id)
                        .values()),
                found);
        matcher.pairBy(image -> List.of(image.bytes(), image.uses()));
        matcher.pairBy(TextureRecord.Identity::bytes);
        matcher.pairRepainted();
        return matcher.records(
                new IdMint(written.stream().map(TextureRecord::id).toList()));
    }

    private List<Integer> unpairedImages() {
        return IntStream.range(0, found.size())
                .filter(image -> !idByImage.containsKey(image))
                .boxed()
                .toList();
    }

    private List<TextureRecord> unpairedRecords() {
        return stored.stream()
                .filter(record -> !pairedIds.contains(record.id()))
                .toList();
    }

    private void pairBy(Function<TextureRecord.Identity, Object> key) {
        Map<Object, TextureRecord> records = Keys.unique(unpairedRecords(), record -> key.apply(record.identity()));
        Keys.unique(unpairedImages(), image -> key.apply(found.get(image))).forEach((shared, image) -> {
            TextureRecord record = records.get(shared);
            if (record != null) {
                pair(record, image);
            }
        });
    }

    /** Other bytes are the same image where each is all that the other's users show. */
    private void pairRepainted() {
        Map<String, TextureRecord> shownBefore = new HashMap<>();
        stored.forEach(record -> record.identity().uses().forEach(use -> shownBefore.putIfAbsent(use, record)));
        Map<String, Integer> shownNow = new HashMap<>();
        IntStream.range(0, found.size())
                .forEach(image -> found.get(image).uses().forEach(use -> shownNow.put(use, image)));
        Set<String> namesBefore =
                stored.stream().map(record -> record.identity().name()).collect(Collectors.toSet());
        Set<String> namesNow = found.stream().map(TextureRecord.Identity::name).collect(Collectors.toSet());
        for (int image : unpairedImages()) {
            String name = found.get(image).name();
            only(found.get(image).uses(), shownBefore)
                    .filter(record -> only(record.identity().uses(), shownNow).equals(Optional.of(image)))
                    // A name that has passed between images means that they may have changed places too.
                    .filter(record -> record.identity().name().equals(name)
                            || (!namesBefore.contains(name)
                                    && !namesNow.contains(record.identity().name())))
                    .ifPresent(record -> pair(record, image));
        }
    }

    /** The one thing that all of those uses show, leaving aside the uses that show nothing. */
    private static <T> Optional<T> only(List<String> uses, Map<String, T> shown) {
        List<T> things = uses.stream()
                .flatMap(use -> Optional.ofNullable(shown.get(use)).stream())
                .toList();
        return things.stream().findFirst().filter(first -> things.stream().allMatch(first::equals));
    }

    private void pair(TextureRecord record, int image) {
        if (pairedIds.add(record.id())) {
            idByImage.put(image, record.id());
        }
    }

    private List<TextureRecord> records(IdMint mint) {
        List<TextureRecord> records = new ArrayList<>();
        Set<String> filled = new HashSet<>();
        for (TextureRecord.Identity image : found) {
            String id = idByImage.get(records.size());
            records.add(new TextureRecord(id != null ? id : mint.texture(image), image));
            filled.addAll(image.uses());
        }
        // An image that is only missing for now keeps its uses, so that it is known again even if it returns repainted.
        unpairedRecords().stream().limit(ABSENT_KEPT).forEach(absent -> {
            TextureRecord.Identity was = absent.identity();
            List<String> vacant =
                    was.uses().stream().filter(use -> !filled.contains(use)).toList();
            records.add(new TextureRecord(absent.id(), new TextureRecord.Identity(was.name(), was.bytes(), vacant)));
        });
        return List.copyOf(records);
    }
}
