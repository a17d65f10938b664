package patina.ui.problems;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.finding.Finding;
import patina.project.Problem;
import patina.scene.Actor;
import patina.scene.Scene;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;
import patina.ui.widget.Sheets;

/** Takes the user from a problem to its actor, its asset or its line. */
final class ProblemGuide {
    private final Session session;
    private final ShaderDesk shaders;
    private final SourceSheet source;

    /** Its level has been asked for, and is not open yet. */
    private @Nullable Problem awaited;

    /** {@code label} is what the row's button says. */
    record Way(String label, Ikon icon, Runnable follow) {}

    ProblemGuide(Session session, Sheets sheets, ShaderDesk shaders) {
        this.session = session;
        this.shaders = shaders;
        this.source = new SourceSheet(session, sheets);
        session.state().map(LevelState::level).subscribe((before, opened) -> {
            Problem problem = awaited;
            awaited = null;
            if (problem != null && isShown(problem)) {
                // Later, because the viewport has yet to take the level's opening view.
                Platform.runLater(() -> selectActors(problem));
            }
        });
    }

    /** Takes the best way, if there is any. */
    void follow(Problem problem) {
        waysTo(problem).stream().findFirst().ifPresent(way -> way.follow().run());
    }

    /** The best first: the actor or the asset, then the line. */
    List<Way> waysTo(Problem problem) {
        return Stream.concat(toSubject(problem).stream(), toLine(problem).stream())
                .toList();
    }

    private Optional<Way> toSubject(Problem problem) {
        AssetEntry asset = session.catalog().registry().atPath(problem.file()).orElse(null);
        boolean holdsActors = isShown(problem)
                || (asset != null && (asset.kind() == AssetKind.LEVEL || asset.kind() == AssetKind.PREFAB));
        if (holdsActors && problem.mayConcernActors()) {
            return Optional.of(new Way("Select the Actor", MaterialDesignC.CROSSHAIRS_GPS, () -> {
                if (isShown(problem) || asset == null) {
                    selectActors(problem);
                } else {
                    awaited = problem;
                    session.openRequests().send(asset);
                }
            }));
        }
        if (asset != null && asset.kind().isMaterial() && problem.material() != null) {
            return Optional.of(new Way(
                    "Edit the Material",
                    MaterialDesignP.PENCIL_OUTLINE,
                    () -> session.openRequests().send(asset)));
        }
        return Optional.ofNullable(asset)
                .filter(file -> problem.finding().place().position() == null)
                .map(file -> new Way(
                        "Show the Asset",
                        MaterialDesignF.FOLDER_SEARCH_OUTLINE,
                        () -> session.locateRequests().send(file)));
    }

    private Optional<Way> toLine(Problem problem) {
        Finding finding = problem.finding();
        String file = problem.file();
        Optional<Way> inEditor = session.catalog().shaderStatuses().stream()
                .filter(status -> file.equals(status.evaluatorFile())
                        || file.equals(status.schema().path()))
                .findFirst()
                .map(status -> new Way(
                        "Edit the Line",
                        MaterialDesignC.CODE_BRACES,
                        () -> shaders.openAt(status.schema(), finding.place())));
        boolean hasLine = finding.place().position() != null;
        boolean isOtherFile = !file.isEmpty()
                && !isShown(problem)
                && session.catalog().registry().atPath(file).isEmpty();
        return inEditor.filter(way -> hasLine || isOtherFile)
                .or(() -> Optional.of(new Way(
                                hasLine ? "Show the Line" : "Show the Path",
                                MaterialDesignT.TEXT_BOX_SEARCH_OUTLINE,
                                () -> source.show(finding)))
                        .filter(way -> hasLine || isOtherFile));
    }

    private boolean isShown(Problem problem) {
        return session.document().file().path().equals(problem.file());
    }

    private void selectActors(Problem problem) {
        LevelDocument document = session.document();
        Scene scene = document.scene();
        session.background()
                .run(
                        "",
                        () -> problem.actorsIn(scene),
                        actors -> {
                            if (actors.isEmpty()) {
                                source.show(problem.finding());
                            } else if (document.equals(session.document())) {
                                document.select(new Selection(
                                        actors.stream().map(Actor::id).toList(), null));
                                session.frameRequests().send(actors);
                            }
                        },
                        session.incidents()::add);
    }
}
