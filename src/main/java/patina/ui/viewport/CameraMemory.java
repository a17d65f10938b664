package patina.ui.viewport;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import patina.geometry.Viewpoint;
import patina.ui.session.OpenLevel;
import patina.ui.session.Session;
import patina.ui.settings.Cameras;
import patina.ui.settings.Setting;

/** Where the cameras of each level were left, and the lens that they have. */
public record CameraMemory(Session session, Setting<Cameras> cameras) {
    /** The view that was shown, then the others that were used. One of them is in perspective. */
    List<Viewpoint> recall(OpenLevel level) {
        Stream<Viewpoint> left = session.preferences().get().startup().restoreCameras()
                        && level.document().isOnDisk()
                ? cameras.get().of(fileOf(level)).stream()
                : Stream.empty();
        return oneOfEachKind(Stream.concat(left, Stream.of(level.openingView()))).stream()
                .map(view -> withLens(view, level))
                .toList();
    }

    Viewpoint withLens(Viewpoint view, OpenLevel level) {
        double degrees = session.preferences()
                .get()
                .viewing()
                .fieldOfView()
                .orElse(level.openingView().fovYDegrees());
        return view.isOrthographic() ? view : new Viewpoint(view.position(), view.rotationDegrees(), degrees);
    }

    /** The first view is the one to open with. A camera that was never moved goes on following the level's own. */
    void keep(OpenLevel level, Stream<Viewpoint> views) {
        if (level.document().isOnDisk()) {
            Path file = fileOf(level);
            List<Viewpoint> kept = oneOfEachKind(views);
            boolean unmoved =
                    cameras.get().of(file).isEmpty() && kept.equals(List.of(withLens(level.openingView(), level)));
            if (!unmoved) {
                cameras.update(before -> before.with(file, kept));
            }
        }
    }

    /** For a pane beside the main one, which does not decide what the level opens with. */
    void keepBeside(OpenLevel level, Viewpoint view) {
        List<Viewpoint> known = cameras.get().of(fileOf(level));
        keep(
                level,
                Stream.of(
                                known.stream().limit(1),
                                Stream.of(level.openingView()).filter(any -> known.isEmpty()),
                                Stream.of(view),
                                known.stream())
                        .flatMap(part -> part));
    }

    private Path fileOf(OpenLevel level) {
        return session.project().root().resolve(level.document().file().path());
    }

    private static List<Viewpoint> oneOfEachKind(Stream<Viewpoint> views) {
        Map<ViewKind, Viewpoint> first = new LinkedHashMap<>();
        views.forEachOrdered(view -> first.putIfAbsent(ViewKind.of(view), view));
        return List.copyOf(first.values());
    }
}
