package patina.ui.command;

import java.util.List;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.Encode;
import patina.edit.ActorEdits;
import patina.edit.Copies;
import patina.edit.LevelDocument;
import patina.edit.PrefabEdits;
import patina.edit.Verdict;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Camera;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.Transform;
import patina.ui.drag.DragController;
import patina.ui.session.Session;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;

/** What menus and shortcuts do to the open level and its view. */
public record LevelCommands(Session session, Panes panes, DragController drags) {
    Viewport viewport() {
        return panes.main();
    }

    void deleteSelection() {
        session.apply(ActorEdits.delete(
                session.document().scene(), session.document().selection().actors()));
    }

    void applyMaterial() {
        session.apply(session.dockSelection()
                .lead()
                .map(asset -> session.state()
                        .get()
                        .assignments()
                        .applyToRenderers(asset, session.document().selection().actors()))
                .orElse(new Verdict.Blocked("Select a material or an instance in the dock first.")));
    }

    /** Frames the selection, or with none the whole level. */
    void frame() {
        List<Actor> selected = Copies.family(
                session.document().scene(), session.document().selection().owners());
        session.frameRequests()
                .send(selected.isEmpty() ? session.document().scene().actors() : selected);
    }

    /** The selected camera, or else the level's first. */
    void lookThroughCamera() {
        Stream.concat(session.state().get().selectedActors().stream(), session.document().scene().actors().stream())
                .flatMap(actor -> actor.componentsOf(Camera.class).map(camera -> camera.viewFrom(actor.transform())))
                .findFirst()
                .ifPresentOrElse(
                        viewport().viewpoint()::set,
                        () -> session.message()
                                .set("The level has no camera. Create > Camera adds one at the present view."));
    }

    void createSolid(String name, Component component) {
        addStanding(Actor.create(name, Transform.IDENTITY, component));
    }

    void createLight(Light.Kind kind) {
        Vec3 aim = new Vec3(kind == Light.Kind.SPOT ? -90 : kind == Light.Kind.DIRECTIONAL ? -50 : 0, 0, 0);
        Viewpoint view = panes.active().get().viewpoint().get();
        Vec3 wanted = panes.placementPoint().plus(Vec3.Y.times(2));
        Vec3 above = ActorEdits.rounded(
                view.isOrthographic() ? wanted : ActorEdits.inSight(wanted, view.position(), session::aim));
        add(Actor.create(
                Encode.word(kind) + " light",
                new Transform(above, aim, Vec3.ONE),
                Light.of(kind).withShadows(true)));
    }

    void createCamera() {
        Viewpoint view = viewport().perspective();
        add(Actor.create(
                "Camera",
                new Transform(
                        ActorEdits.rounded(view.position()), ActorEdits.rounded(view.rotationDegrees()), Vec3.ONE),
                new Camera(view.fovYDegrees())));
    }

    public void place(AssetEntry asset) {
        LevelDocument target = session.document();
        session.loadModels(
                List.of(asset),
                () -> session.catalog()
                        .model(asset.ref())
                        .filter(model -> target.equals(session.document()))
                        .ifPresentOrElse(
                                model -> addStanding(ActorEdits.showing(asset, model)),
                                () -> session.message().set(asset.name() + " was not placed. See Problems.")));
    }

    void placePrefab(AssetEntry prefab) {
        LevelDocument target = session.document();
        session.loadModels(List.of(prefab), () -> {
            if (target.equals(session.document())) {
                PrefabEdits.refusalOf(prefab, target, session.catalog())
                        .ifPresentOrElse(session::apply, () -> addStanding(PrefabEdits.placing(prefab)));
            }
        });
    }

    private void addStanding(Actor actor) {
        add(ActorEdits.standingOn(actor, panes.placementPoint(), session.catalog()));
    }

    private void add(Actor actor) {
        session.apply(ActorEdits.add(session.document().scene(), actor));
    }
}
