package patina.ui.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import patina.finding.Finding;

/** All that is kept in the user's settings folder. Nothing is read or written anywhere else, so a new folder is a new user. */
public final class Settings implements AutoCloseable {
    private final Path folder;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, task -> {
        Thread thread = new Thread(task, "patina-settings");
        thread.setDaemon(true);
        return thread;
    });
    private final Setting<Preferences> preferences;
    private final Setting<Rebindings> shortcuts;
    private final Setting<WindowLayout> layout;
    private final Setting<Cameras> cameras;
    private final Setting<RecentCommands> recentCommands;
    private volatile Consumer<Finding> onFailure = failure -> {};

    private Settings(Path folder) {
        this.folder = folder;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        preferences = open("preferences.ron", new PreferencesFormat(), true);
        shortcuts = open("shortcuts.ron", Rebindings.FORMAT, true);
        layout = open("layout.ron", WindowLayout.FORMAT, false);
        cameras = open("cameras.ron", Cameras.FORMAT, false);
        recentCommands = open("palette.ron", RecentCommands.FORMAT, false);
    }

    /** Waits on the disk. The folder need not exist. */
    public static Settings read(Path folder) {
        return new Settings(folder);
    }

    /** Only what the user has {@code chosen} is worth an interruption when it cannot be kept. */
    private <T> Setting<T> open(String name, Format<T> format, boolean chosen) {
        return new Setting<>(new SettingsFile<>(folder.resolve(name), format), writer, failure -> {
            if (chosen) {
                onFailure.accept(failure);
            }
        });
    }

    /** {@code PATINA_CONFIG}, or else where the system keeps settings. */
    public static Path usualFolder() {
        Map<String, String> env = System.getenv();
        Path home = Path.of(env.getOrDefault("HOME", System.getProperty("user.home")));
        Path usual = home.resolve(
                System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".config");
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(env.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        return variable.apply("PATINA_CONFIG")
                .orElse(variable.apply("XDG_CONFIG_HOME")
                        .or(() -> variable.apply("APPDATA"))
                        .orElse(usual)
                        .resolve("patina"));
    }

    public Path folder() {
        return folder;
    }

    public Setting<Preferences> preferences() {
        return preferences;
    }

    public Setting<Rebindings> shortcuts() {
        return shortcuts;
    }

    public Setting<WindowLayout> layout() {
        return layout;
    }

    public Setting<Cameras> cameras() {
        return cameras;
    }

    public Setting<RecentCommands> recentCommands() {
        return recentCommands;
    }

    /** What was wrong with the files that people type in. */
    public List<Finding> findings() {
        return Stream.concat(preferences.findings().stream(), shortcuts.findings().stream())
                .toList();
    }

    /** Hears, on another thread, of preferences or shortcuts that could not be written. */
    public void onFailure(Consumer<Finding> listener) {
        onFailure = listener;
    }

    /** Waits until every change is written. Later ones are ignored. */
    @Override
    public void close() {
        if (!writer.isShutdown()) {
            CompletableFuture.runAsync(
                            () -> Stream.of(preferences, shortcuts, layout, cameras, recentCommands)
                                    .forEach(Setting::write),
                            writer)
                    .join();
            writer.shutdown();
        }
    }
}
