package patina.ui.command;

import java.util.List;
import java.util.function.Function;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.probe.Probe;
import patina.probe.ProbeReport;
import patina.probe.ProbeScene;
import patina.render.View;
import patina.render.Warming;
import patina.scene.SurfaceId;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;
import patina.ui.widget.Sheets;

/** Asks why a surface looks as it does: from a menu, a surface's context menu or its row in the inspector. */
public record ProbeCommands(Session session, Panes panes, Sheets sheets, Warming warming) {
    public void addTo(ActionTable actions) {
        actions.add("probe", "Why does it look like this?", MaterialDesignH.HELP_CIRCLE_OUTLINE, this::askOfSelection)
                .enabledWhen(session.state().map(state -> !state.selection().isEmpty()), Needs.SELECTION);
        session.probeRequests().listen(surface -> ask(probe -> probe.ofSurfaces(List.of(surface))));
    }

    private void askOfSelection() {
        Selection selection = session.document().selection();
        SurfaceId picked = selection.surface();
        if (!selection.faces().isEmpty()) {
            ask(probe -> probe.ofSurfaces(selection.faces()));
        } else if (picked != null && selection.actors().size() == 1) {
            ask(probe -> probe.ofSurfaces(List.of(picked)));
        } else {
            ask(probe -> probe.ofActors(selection.actors()));
        }
    }

    private void ask(Function<Probe, ProbeReport> question) {
        LevelDocument document = session.document();
        Viewport viewport = panes.active().get();
        View view = new View(
                viewport.viewpoint().get(),
                (int) Math.max(1, viewport.getWidth()),
                (int) Math.max(1, viewport.getHeight()),
                viewport.mode().get());
        ProbeScene scene = new ProbeScene(
                document.file().path(),
                document.scene(),
                session.catalog(),
                document.blocks(),
                document.leftOut(),
                document.file().isPrefab(),
                view,
                null,
                session.playback().get().playheads());
        session.background()
                .run(
                        "Probing",
                        () -> question.apply(new Probe(scene)),
                        report -> sheets.whenFree(
                                () -> new ProbeSheet(session, sheets, warming.progress(), report).show()),
                        session.incidents()::add);
    }
}
