package patina.ui.shader;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.edit.TextDraft;
import patina.edit.recovery.UnsavedShader;
import patina.finding.Finding;
import patina.finding.Place;
import patina.finding.Position;
import patina.finding.SourceText;
import patina.material.ShaderSchema;
import patina.project.ShaderStore;
import patina.project.TextChange;
import patina.render.RenderService;
import patina.surface.Compilation;
import patina.ui.session.Session;
import patina.ui.session.Signal;
import patina.ui.session.Touched;
import patina.ui.widget.SaveRefusals;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** Holds the shader that is open, and everything that changes its two texts. Views observe {@link #changes}. */
public final class ShaderDesk {
    /** How long typing rests before it is checked, shown and made an undo step. */
    private static final Duration REST = Duration.millis(300);

    enum Part {
        EVALUATOR,
        SCHEMA
    }

    /** The findings of a text, which mean nothing once it has changed. */
    private record Checked(String text, List<Finding> findings) {}

    /** All that the outcome of a check depends on. */
    private record Question(TextDraft draft, String file, String text, boolean triesLoops, boolean dirty) {}

    private final Session session;
    private final Sheets sheets;
    private final SaveRefusals refusals;
    private final RenderService renderer;
    private final ShaderStore store;
    private final LongProperty changes = new SimpleLongProperty();

    private final Signal<AssetEntry> openings = new Signal<>();
    private final Signal<Position> jumps = new Signal<>();
    private final PauseTransition rest = new PauseTransition(REST);
    private final Map<Part, TextDraft> drafts = new EnumMap<>(Part.class);
    private final Map<Part, Checked> checked = new EnumMap<>(Part.class);
    private final Map<Part, Question> asked = new EnumMap<>(Part.class);
    private final Compilations compilations = new Compilations();
    private @Nullable AssetEntry schema;
    private int trials;
    private Part frontPart = Part.EVALUATOR;

    /** The file that the session draws from the draft. */
    private @Nullable String previewed;

    public ShaderDesk(Session session, Sheets sheets, RenderService renderer, SaveRefusals refusals) {
        this.refusals = refusals;
        this.renderer = renderer;
        this.session = session;
        this.sheets = sheets;
        store = new ShaderStore(session.project());
        rest.setOnFinished(event -> settle());
        // Later, because this runs while the state that it would change is being announced.
        session.state().map(state -> state.catalog().onDisk()).subscribe(disk -> Platform.runLater(this::followDisk));
    }

    Session session() {
        return session;
    }

    public ReadOnlyLongProperty changes() {
        return changes;
    }

    /** Makes undo, redo and save mean the shader, if one is open. */
    void touch() {
        session.touched().setInFront(Touched.Kind.SHADER, schema != null);
    }

    /** Sent when a shader has been opened and should come to the front. */
    public Signal<AssetEntry> openings() {
        return openings;
    }

    public Optional<AssetEntry> schema() {
        return Optional.ofNullable(schema);
    }

    Optional<TextDraft> draft(Part part) {
        return Optional.ofNullable(drafts.get(part));
    }

    Part frontPart() {
        return drafts.containsKey(frontPart) ? frontPart : Part.SCHEMA;
    }

    /** The text that the code pane shows. */
    public Optional<TextDraft> front() {
        return draft(frontPart());
    }

    void bringToFront(Part part) {
        frontPart = part;
        announce();
    }

    /** Empty while the text in front waits for its check. */
    Optional<List<Finding>> findings() {
        return Optional.ofNullable(checked.get(frontPart()))
                .filter(last -> front().filter(draft -> draft.text().equals(last.text()))
                        .isPresent())
                .map(Checked::findings);
    }

    public boolean isDirty() {
        return drafts.values().stream().anyMatch(TextDraft::isDirty);
    }

    /** Empty while nothing is unsaved. */
    public Optional<UnsavedShader> unsaved() {
        return schema().filter(open -> isDirty()).map(open -> UnsavedShader.of(open, drafts.values()));
    }

    /** Opens recovered typing, with no question. */
    public void restore(UnsavedShader shader) {
        clear();
        AssetRef ref = shader.schema();
        AssetEntry entry = session.catalog()
                .registry()
                .find(ref)
                .orElseGet(() -> new AssetEntry(
                        Objects.requireNonNullElseGet(ref.id(), AssetId::random), false, AssetKind.SCHEMA, ref.path()));
        schema = entry;
        shader.files()
                .forEach(text -> drafts.put(
                        AssetPaths.extension(text.path()).equals("ron") ? Part.SCHEMA : Part.EVALUATOR, text.draft()));
        frontPart = draft(Part.EVALUATOR).filter(TextDraft::isDirty).isPresent() ? Part.EVALUATOR : Part.SCHEMA;
        settle();
        followDisk();
        show(entry);
    }

    boolean isResting() {
        return trials > 0 || rest.getStatus() == Animation.Status.RUNNING;
    }

    public void open(AssetEntry wanted) {
        open(wanted, () -> {});
    }

    /** Opens it with that place in its schema or its evaluator selected. */
    public void openAt(AssetEntry wanted, Place place) {
        open(wanted, () -> {
            bringToFront(wanted.path().equals(place.file()) ? Part.SCHEMA : Part.EVALUATOR);
            Optional.ofNullable(place.position()).ifPresent(jumps::send);
        });
    }

    /** Asks for a place in the text in front to be selected. */
    Signal<Position> jumps() {
        return jumps;
    }

    private void open(AssetEntry wanted, Runnable then) {
        if (schema != null && schema.path().equals(wanted.path())) {
            show(wanted);
            then.run();
            return;
        }
        unlessDraftIsLost(() -> session.background()
                .run(
                        "",
                        () -> ShaderFiles.read(store, wanted),
                        files -> unlessDraftIsLost(() -> {
                            clear();
                            schema = wanted;
                            files.update(drafts);
                            frontPart = Part.EVALUATOR;
                            settle();
                            show(wanted);
                            then.run();
                        }),
                        failure -> sheets.tell("The shader cannot be opened", Sheets.describe(failure))));
    }

    private void show(AssetEntry opened) {
        openings.send(opened);
        touch();
    }

    void close() {
        unlessDraftIsLost(this::clear);
    }

    /** Drops the shader, with no question. */
    void clear() {
        rest.stop();
        schema = null;
        drafts.clear();
        checked.clear();
        asked.clear();
        touch();
        preview(null, null);
        announce();
    }

    /** Asks before unsaved typing is left behind. */
    public void unlessDraftIsLost(Runnable proceed) {
        if (schema == null || !isDirty()) {
            proceed.run();
            return;
        }
        sheets.ask(
                "Save changes to the shader " + schema.name() + "?",
                "They are only a draft until they are saved.",
                new Choice("sheet-save", "Save", () -> save(proceed)),
                new Choice("sheet-discard", "Don't Save", () -> {
                    drafts.values().forEach(TextDraft::revert);
                    settle();
                    proceed.run();
                }));
    }

    void type(String text) {
        front().ifPresent(draft -> draft.type(text));
        touch();
        rest.playFromStart();
        announce();
    }

    /** Undoes with -1 and redoes with 1. */
    public void step(int direction) {
        change(draft -> draft.step(direction));
    }

    /** Changes the text in front at once. */
    void change(Consumer<TextDraft> change) {
        front().ifPresent(change);
        settle();
        // A text that has become clean takes in what the file holds.
        followDisk();
    }

    /** Saves both texts, errors and all. {@code then} runs only if that worked. */
    public void save(Runnable then) {
        session.background().whenIdle(() -> {
            Map<TextDraft, TextChange> unsaved = drafts.values().stream()
                    .filter(TextDraft::isDirty)
                    .collect(Collectors.toMap(draft -> draft, TextDraft::change));
            String names = unsaved.keySet().stream()
                    .map(draft -> AssetPaths.fileName(draft.file()))
                    .sorted()
                    .collect(Collectors.joining(" and "));
            unsaved.keySet().forEach(TextDraft::endStep);
            session.background()
                    .run(
                            "Saving " + names,
                            () -> {
                                store.save(List.copyOf(unsaved.values()));
                                return unsaved;
                            },
                            written -> {
                                written.forEach((draft, change) -> draft.markSaved(change.after()));
                                session.syncCatalog();
                                session.message().set("Saved " + names);
                                settle();
                                then.run();
                            },
                            failure -> {
                                session.syncCatalog();
                                unsaved.forEach((draft, change) -> drafts.forEach((part, open) -> {
                                    if (open.equals(draft)
                                            && draft.file()
                                                    .equals(failure.place().file())) {
                                        bringToFront(part);
                                    }
                                }));
                                schema().ifPresent(this::show);
                                unsaved().ifPresent(work -> refusals.tell("shader", Sheets.describe(failure), work));
                            });
        });
    }

    private void followDisk() {
        AssetEntry before = schema;
        if (before == null) {
            return;
        }
        Optional<AssetEntry> found = session.catalog().registry().find(before.ref());
        if (found.isEmpty() && !isDirty()) {
            clear();
            return;
        }
        AssetEntry now = found.orElse(before);
        schema = now;
        List<String> open = drafts.values().stream().map(TextDraft::file).toList();
        session.background()
                .run(
                        "",
                        () -> ShaderFiles.readWhatIsThere(store, now, open),
                        files -> {
                            if (now.equals(schema)) {
                                files.update(drafts);
                                check();
                            }
                        },
                        session.incidents()::add);
    }

    private void settle() {
        rest.stop();
        drafts.values().forEach(TextDraft::endStep);
        check();
    }

    private void check() {
        if (!drafts.containsKey(Part.EVALUATOR)) {
            preview(null, null);
        }
        drafts.forEach((part, draft) -> {
            Question question = new Question(draft, draft.file(), draft.text(), lanes().isPresent(), draft.isDirty());
            if (!question.equals(asked.put(part, question))) {
                SourceText text = SourceText.of(draft.file(), draft.text());
                session.background()
                        .run(
                                "",
                                () -> compilations.of(part, text),
                                result -> tryLoops(part, draft, text, result),
                                session.incidents()::add);
            }
        });
        announce();
    }

    private Optional<ShaderSchema> lanes() {
        return schema().flatMap(entry -> session.catalog().schema(entry.ref()));
    }

    private void tryLoops(Part part, TextDraft draft, SourceText text, Compilation compiled) {
        Optional<ShaderSchema> lanes = lanes();
        if (!draft.isDirty() || lanes.isEmpty()) {
            accept(part, draft, text, compiled);
            return;
        }
        trials++;
        LoopCheck.run(compiled, text.file(), lanes.get(), renderer, result -> {
            trials--;
            accept(part, draft, text, draft.isDirty() ? result : compiled);
        });
    }

    private void accept(Part part, TextDraft draft, SourceText text, Compilation result) {
        if (draft.equals(drafts.get(part)) && draft.text().equals(text.text())) {
            checked.put(part, new Checked(text.text(), result.findings()));
            if (part == Part.EVALUATOR) {
                preview(draft.isDirty() ? draft.file() : null, result);
            }
            announce();
        } else {
            // The answer is dropped, so an undo back to this text has to ask again.
            asked.computeIfPresent(part, (same, question) -> question.text().equals(text.text()) ? null : question);
        }
    }

    private void preview(@Nullable String file, @Nullable Compilation draft) {
        if (previewed != null && !previewed.equals(file)) {
            session.dropEvaluatorDraft(previewed);
        }
        previewed = file;
        if (file != null && draft != null) {
            session.showEvaluatorDraft(file, draft);
        }
    }

    private void announce() {
        changes.set(changes.get() + 1);
    }
}
