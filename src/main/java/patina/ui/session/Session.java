package patina.ui.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.edit.Aim;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.Playback;
import patina.edit.Verdict;
import patina.edit.tool.ToolSettings;
import patina.edit.tool.Toolbox;
import patina.finding.Finding;
import patina.geometry.Ray;
import patina.material.MaterialDefinition;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.SceneUsage;
import patina.project.upkeep.Relocation;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.file.LevelFile;
import patina.surface.Compilation;
import patina.ui.settings.Preferences;

/** One open project with its open level, as properties that panels observe. */
public final class Session {
    private final Project project;
    private final Background background;
    private final ReadOnlyObjectWrapper<LevelState> state;
    private final ReadOnlyObjectWrapper<Scene> shown;
    private final ObjectProperty<Playback> playback = new SimpleObjectProperty<>(Playback.PAUSED);
    private final ReadOnlyObjectWrapper<Catalog> shownAssets;
    private final DockSelection dockSelection = new DockSelection();
    private final ObjectProperty<Look> currentMaterial = new SimpleObjectProperty<>(Look.EMPTY);
    private final Signal<SurfaceId> editRequests = new Signal<>();
    private final Signal<SurfaceId> probeRequests = new Signal<>();
    private final Signal<Relocation> relocations = new Signal<>();
    private final ObservableSet<Finding> incidents = FXCollections.observableSet(new LinkedHashSet<>());
    private final ObservableList<String> copiedFiles = FXCollections.observableArrayList();
    private final StringProperty message = new SimpleStringProperty("") {
        @Override
        public void set(String text) {
            // The same words said again are news too.
            if (text.equals(get())) {
                super.set("");
            }
            super.set(text);
        }
    };
    private final Signal<AssetEntry> locateRequests = new Signal<>();
    private final Signal<List<Actor>> frameRequests = new Signal<>();

    private final Signal<AssetEntry> openRequests = new Signal<>();

    /** What waits behind the open prefab, with its history and unsaved work; the latest first. */
    private final Deque<OpenLevel> waiting = new ArrayDeque<>();

    private final ObjectProperty<ToolSettings> toolSettings = new SimpleObjectProperty<>(ToolSettings.DEFAULT);
    private final Toolbox tools = new Toolbox(new SessionBench(this));

    private Map<AssetRef, MaterialDefinition> drafts = Map.of();
    private Map<AssetRef, MaterialDefinition> scrubbed = Map.of();
    private final Map<String, Compilation> evaluatorDrafts = new HashMap<>();
    private final ShaderTroubles shaderTroubles;
    private final PendingWork pendingWork = new PendingWork();
    private final Touched touched = new Touched();
    private final BoundKeys keys = new BoundKeys();
    private final ObjectProperty<Preferences> preferences = new SimpleObjectProperty<>(Preferences.DEFAULT);

    /** The project's catalog with the drafts in it. */
    private Catalog catalog;

    private boolean readingHeightmaps;

    public Session(Project project, OpenLevel level, Background background) {
        this.catalog = project.catalog();
        this.shownAssets = new ReadOnlyObjectWrapper<>(catalog);
        this.project = project;
        this.background = background;
        this.state = new ReadOnlyObjectWrapper<>(stateOf(level));
        this.shown = new ReadOnlyObjectWrapper<>(level.drawn(catalog));
        this.shaderTroubles = new ShaderTroubles(state.map(LevelState::catalog), incidents);
        follow(level);
        state.map(LevelState::history).subscribe((before, after) -> touched.touch(Touched.Kind.LEVEL));
        state.subscribe((before, after) -> {
            if (before.level().equals(after.level())) {
                tools.follow();
            } else {
                tools.reset();
            }
        });
    }

    public BoundKeys keys() {
        return keys;
    }

    /** Bound to the window's, which outlive the session and so must not hold its listeners. */
    public ObjectProperty<Preferences> preferences() {
        return preferences;
    }

    public Touched touched() {
        return touched;
    }

    public Toolbox tools() {
        return tools;
    }

    public ObjectProperty<ToolSettings> toolSettings() {
        return toolSettings;
    }

    public Project project() {
        return project;
    }

    public Background background() {
        return background;
    }

    public PendingWork pendingWork() {
        return pendingWork;
    }

    /** Changes with every edit, selection, save and asset change, and never with a preview. */
    public ReadOnlyObjectProperty<LevelState> state() {
        return state.getReadOnlyProperty();
    }

    /** The scene as it is drawn, previews included. Only the viewport has a use for it. */
    public ReadOnlyObjectProperty<Scene> shown() {
        return shown.getReadOnlyProperty();
    }

    /** The catalog with the values under a held slider in it. Only live pictures have a use for it. */
    public ReadOnlyObjectProperty<Catalog> shownAssets() {
        return shownAssets.getReadOnlyProperty();
    }

    /** Makes unsaved materials show everywhere, and scrubbed ones in the live pictures. */
    public void showDrafts(Map<AssetRef, MaterialDefinition> unsaved, Map<AssetRef, MaterialDefinition> held) {
        drafts = unsaved;
        scrubbed = held;
        publish(state.get().level());
    }

    /**
     * Makes unsaved WGSL show everywhere in place of its file. While it has errors, the last good draft stays, or else
     * what the file gives; {@link Catalog#shaderStatus} says which.
     *
     * @param file as {@link ShaderStatus#evaluatorFile} gives it
     */
    public void showEvaluatorDraft(String file, Compilation draft) {
        evaluatorDrafts.put(file, draft);
        publish(state.get().level());
    }

    /** Goes back to the file, as the project last read it: after a save, refresh the project first. */
    public void dropEvaluatorDraft(String file) {
        if (evaluatorDrafts.remove(file) != null) {
            publish(state.get().level());
        }
    }

    public ShaderTroubles shaderTroubles() {
        return shaderTroubles;
    }

    /** Sent when the editor has given assets new paths or ids. */
    public Signal<Relocation> relocations() {
        return relocations;
    }

    /** Asks the material editor to open what a surface shows. */
    public Signal<SurfaceId> editRequests() {
        return editRequests;
    }

    /** Asks why a surface looks as it does. */
    public Signal<SurfaceId> probeRequests() {
        return probeRequests;
    }

    public LevelDocument document() {
        return state.get().level().document();
    }

    public Catalog catalog() {
        return state.get().catalog();
    }

    public ObjectProperty<Playback> playback() {
        return playback;
    }

    public DockSelection dockSelection() {
        return dockSelection;
    }

    /** What new brushes take. {@link Look#EMPTY} is the default material. */
    public ObjectProperty<Look> currentMaterial() {
        return currentMaterial;
    }

    /** Findings of things that happened, such as a refused import. They last until the assets are refreshed by hand. */
    public ObservableSet<Finding> incidents() {
        return incidents;
    }

    /** The project paths of what the last import wrote. */
    public ObservableList<String> copiedFiles() {
        return copiedFiles;
    }

    /** The status bar's account of the last thing done. */
    public StringProperty message() {
        return message;
    }

    /** Asks the Asset Browser to reveal an asset. */
    public Signal<AssetEntry> locateRequests() {
        return locateRequests;
    }

    /** Asks the viewport to bring actors into view. */
    public Signal<List<Actor>> frameRequests() {
        return frameRequests;
    }

    /** Asks for an asset to be opened, as a double click in the dock does. */
    public Signal<AssetEntry> openRequests() {
        return openRequests;
    }

    /** Closes every document, and shows that one. */
    public void switchTo(OpenLevel level) {
        waiting.clear();
        follow(level);
        show(level);
    }

    /** Shows a prefab in front of the present document, which stays open. */
    public void enter(OpenLevel prefab) {
        waiting.push(state.get().level());
        follow(prefab);
        show(prefab);
    }

    /** Closes the open prefab, and shows what waited behind it. */
    public void leave() {
        show(waiting.pop());
        refresh();
    }

    /** The document that {@link #leave} leads to. */
    public Optional<LevelDocument> behind() {
        return waiting.stream().findFirst().map(OpenLevel::document);
    }

    /** The one that is shown, then those behind it. */
    public List<LevelDocument> documents() {
        return Stream.concat(Stream.of(document()), waiting.stream().map(OpenLevel::document))
                .toList();
    }

    private void show(OpenLevel level) {
        playback.set(Playback.PAUSED);
        publish(level);
    }

    public void apply(Edit edit) {
        boolean changes = !edit.result().equals(document().scene())
                && document().refusalOf(edit.result()).isEmpty();
        document().apply(edit);
        if (changes) {
            message.set(edit.name());
        }
    }

    /** Makes the edit, or says in the status bar why not. */
    public void apply(Verdict verdict) {
        if (verdict instanceof Verdict.Accepted accepted) {
            apply(accepted.edit());
        } else {
            message.set(((Verdict.Blocked) verdict).reason());
        }
    }

    public Aim aim(Ray ray) {
        return new Aim(
                ray,
                state.get()
                        .level()
                        .picker()
                        .pick(document().scene(), catalog(), playback.get().playheads(), ray));
    }

    /** Takes in whatever background work has done to the project's catalog. */
    public void syncCatalog() {
        publish(state.get().level());
        dockSelection.follow(catalog().registry());
    }

    /** Reads what has changed on disk, and any model that the level can now find. */
    public void refresh() {
        SceneUsage usage = state.get().level().usage();
        List<AssetRef> models =
                Stream.concat(usage.models().stream(), usage.prefabs().stream()).toList();
        update(
                "",
                () -> {
                    project.refresh();
                    return project.loadModels(models);
                },
                () -> {});
    }

    /** Loads the models among the assets, and those that the others need. */
    public void loadModels(List<AssetEntry> assets, Runnable then) {
        update(
                "Loading models",
                () -> project.loadModels(assets.stream().map(AssetEntry::ref).toList()),
                then);
    }

    private void update(String label, Background.Work<Catalog> work, Runnable then) {
        background.run(
                label,
                work,
                updated -> {
                    syncCatalog();
                    then.run();
                },
                incidents::add);
    }

    /** A terrain can come by any edit, by undo or by a rename, and lies flat until its image is read. */
    private void readNewHeightmaps(SceneUsage usage) {
        List<AssetRef> unread =
                usage.heightmaps().stream().filter(catalog::awaitsHeightmap).toList();
        if (!unread.isEmpty() && !readingHeightmaps) {
            readingHeightmaps = true;
            background.run(
                    "Reading heightmaps",
                    () -> project.loadHeightmaps(unread),
                    read -> {
                        readingHeightmaps = false;
                        syncCatalog();
                    },
                    failure -> {
                        readingHeightmaps = false;
                        incidents.add(failure);
                    });
        }
    }

    private void follow(OpenLevel level) {
        level.document().onRefusal(message::set);
        level.document().onChange(() -> {
            // A save can finish after its level was closed.
            if (level.equals(state.get().level())) {
                publish(level);
            }
        });
    }

    private void publish(OpenLevel level) {
        level.usage().update(level.document().scene());
        Catalog before = catalog;
        catalog = catalog.over(project.catalog(), drafts, evaluatorDrafts);
        level.usage().follow(catalog.onDisk());
        readNewHeightmaps(level.usage());
        level.picker().leaveOut(level.document().leftOut());
        shownAssets.set(scrubbed.isEmpty() ? catalog : shownAssets.get().over(catalog, scrubbed));
        state.set(stateOf(level));
        // A listener may have changed the level, or its document, in the meantime.
        shown.set(state.get().level().drawn(shownAssets.get()));
        if (!before.registry().equals(catalog.registry())) {
            documents().forEach(document -> followRename(document, before.registry()));
        }
    }

    private void followRename(LevelDocument document, AssetRegistry before) {
        LevelFile file = document.file();
        if (document.isOnDisk()
                && catalog.registry()
                        .atPath(file.path())
                        .filter(entry -> entry.path().equals(file.path()))
                        .isEmpty()) {
            file.storedId()
                    .or(() -> before.atPath(file.path()).map(AssetEntry::id))
                    .flatMap(id -> catalog.registry().withId(id).stream().findFirst())
                    .ifPresent(moved -> document.movedTo(moved.path()));
        }
    }

    private LevelState stateOf(OpenLevel level) {
        LevelDocument document = level.document();
        return new LevelState(
                level,
                document.file(),
                document.outsideChange().orElse(null),
                document.history(),
                document.selection(),
                document.blocks(),
                document.leftOut(),
                catalog);
    }
}
