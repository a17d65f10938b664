package patina.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import patina.asset.AssetEntry;
import patina.edit.brush.BrushEdits;
import patina.edit.brush.Clipping;
import patina.edit.brush.DrawTool;
import patina.edit.brush.PushTool;
import patina.edit.brush.VertexTool;
import patina.edit.pick.CutoutHoles;
import patina.edit.pick.Picker;
import patina.edit.texture.Alignment;
import patina.edit.texture.FaceTool;
import patina.edit.texture.Layout;
import patina.edit.texture.Painting;
import patina.edit.texture.UvEdits;
import patina.edit.tool.Modifiers;
import patina.edit.tool.MoveTool;
import patina.edit.tool.RotateTool;
import patina.edit.tool.ScaleTool;
import patina.edit.tool.Tool;
import patina.edit.tool.ToolRig;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SceneBounds;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** A user who gives the editor's commands at random, to random selections. */
final class RandomCommands {
    private static final int MOST_ACTORS = 40;

    /** Pixels from its middle to a ring of the rotate gizmo. */
    private static final double RING = 70;

    private final Random random;
    private final ToolRig rig;
    private final LevelDocument document;
    private final Organiser organiser;
    private final List<Command> commands = new ArrayList<>();
    private Scene clipboard = Scene.EMPTY;

    private interface Command {
        void give() throws FindingException;
    }

    RandomCommands(Random random, ToolRig rig, List<AssetEntry> paints) {
        this.random = random;
        this.rig = rig;
        this.document = rig.document();
        this.organiser = new Organiser(document);
        addOrganising();
        addGizmos();
        addBuilding();
        addTexturing(paints);
    }

    /** Selects something, and gives one command. */
    void next() throws FindingException {
        List<ActorId> all =
                new ArrayList<>(scene().actors().stream().map(Actor::id).toList());
        Collections.shuffle(all, random);
        document.select(new Selection(all.subList(0, Math.min(all.size(), 1 + random.nextInt(5) / 3 * 2)), null));
        if (all.size() < 3) {
            addBox();
        } else if (all.size() > MOST_ACTORS) {
            organiser.cut();
        } else {
            any(commands).give();
        }
    }

    private void addOrganising() {
        commands.addAll(List.of(
                () -> organiser.group(rig.catalog()),
                organiser::ungroup,
                organiser::parentToLead,
                () -> organiser.parent(selected(), null),
                organiser::duplicate,
                () -> organiser.rename(lead().id(), any(List.of("Wall", "wall", "Tür \"1\"", "壁", "0123456789abcdef"))),
                () -> organiser.setHidden(selected(), random.nextBoolean()),
                () -> organiser.setLocked(selected(), random.nextBoolean()),
                organiser::showAll,
                organiser::unlockAll,
                organiser::cut,
                () -> clipboard =
                        ActorText.read(ActorText.write(scene(), selected())).scene(),
                () -> organiser.paste(clipboard),
                () -> apply(new FloorDrop(new Picker(new CutoutHoles(Runnable::run)), rig.catalog())
                        .drop(scene(), selected())),
                () -> document.apply(new Edit(
                        "Place",
                        TextureLock.applied(
                                random.nextBoolean(),
                                scene(),
                                ActorEdits.placed(
                                        scene(),
                                        lead(),
                                        new Transform(point(), Vec3.Y.times(15 * random.nextInt(24)), Vec3.ONE)))))));
    }

    private void addGizmos() {
        commands.addAll(List.of(
                () -> drag(new MoveTool(rig), handle(Vec3.X.times(60))),
                () -> drag(
                        new RotateTool(rig),
                        handle(new Vec3(1, 0, 1).normalized().times(RING))),
                () -> drag(new ScaleTool(rig), handle(Vec3.Y.times(70)))));
    }

    /** The point that many pixels from the middle of the selection. */
    private Vec3 handle(Vec3 pixels) {
        Vec3 pivot = SceneBounds.ofFamily(scene(), selected(), rig.catalog()).centre();
        return pivot.plus(pixels.times(rig.lens.metresPerPixel(pivot)));
    }

    private void addBuilding() {
        commands.addAll(List.of(
                this::addBox,
                () -> BrushEdits.hollow(rig.document(), 0.25).recordIn(rig),
                () -> BrushEdits.subtract(rig.document()).recordIn(rig),
                () -> BrushEdits.clip(
                                rig.document(),
                                new Plane(point().plus(Vec3.Y.times(0.25)).normalized(), 0.5),
                                any(List.of(Clipping.Keep.values())))
                        .recordIn(rig),
                () -> drag(new DrawTool(rig, () -> Look.EMPTY), point().with(1, 0)),
                () -> drag(new VertexTool(rig), corner()),
                () -> drag(
                        new PushTool(rig),
                        SceneBounds.ofFamily(scene(), selected(), rig.catalog()).centre())));
    }

    private void addTexturing(List<AssetEntry> paints) {
        commands.add(() -> surfaces().stream().limit(1).forEach(surface -> {
            AssetDrag drag = new AssetDrag(document, any(paints));
            drag.hover(surface, rig.catalog());
            drag.release();
        }));
        commands.addAll(List.of(
                () -> apply(uvEdits().turn(15 * random.nextInt(1, 12))),
                () -> apply(uvEdits().flip(random.nextBoolean())),
                () -> apply(uvEdits().set(any(List.of(Alignment.values())), 0.25 * random.nextInt(1, 9))),
                () -> apply(uvEdits().layOut(any(List.of(Layout.values())), random.nextBoolean())),
                () -> apply(new Painting(document, rig.catalog())
                        .apply(Look.of(new MaterialRef(paints.get(0).ref())))),
                this::transfer));
    }

    private UvEdits uvEdits() {
        return new UvEdits(scene(), surfaces().stream().limit(2).toList());
    }

    private void transfer() {
        document.select(Selection.ofFaces(surfaces().stream().limit(1).toList()));
        rig.held = any(List.of(Modifiers.ALT, Modifiers.ALT.and(Modifiers.SHIFT)));
        drag(new FaceTool(rig, () -> false), point());
        rig.held = Modifiers.NONE;
    }

    /** One drag in four is cancelled. */
    private void drag(Tool tool, Vec3 from) {
        rig.tools.activate(tool);
        rig.hold(from, from.plus(point().times(0.5)));
        if (random.nextInt(4) == 0) {
            rig.tools.cancel();
        }
        rig.tools.release(rig.at(from.plus(point().times(0.5))));
        rig.tools.activate(rig.tools.selecting());
    }

    private void addBox() {
        document.apply(ActorEdits.add(
                scene(),
                Actor.create("Box", Transform.at(point()), Brush.box(Aabb.around(Vec3.ZERO, 1.5), Look.EMPTY))));
    }

    private void apply(Verdict verdict) {
        if (verdict instanceof Verdict.Accepted accepted) {
            document.apply(accepted.edit());
        }
    }

    private List<SurfaceId> surfaces() {
        List<SurfaceId> surfaces = new ArrayList<>();
        lead().forEachLook((surface, look) -> surfaces.add(surface));
        Collections.shuffle(surfaces, random);
        return surfaces;
    }

    private Vec3 corner() {
        List<Vec3> corners = lead().componentsOf(Brush.class)
                .flatMap(brush -> brush.solid().polygons().stream())
                .flatMap(List::stream)
                .toList();
        return corners.isEmpty()
                ? Vec3.ZERO
                : any(corners).transformedAsPoint(lead().transform().matrix());
    }

    private Scene scene() {
        return document.scene();
    }

    private List<ActorId> selected() {
        return document.selection().actors();
    }

    private Actor lead() {
        return document.selection().lead().flatMap(scene()::actor).orElseThrow();
    }

    private Vec3 point() {
        return new Vec3(random.nextInt(-6, 7), random.nextInt(0, 7), random.nextInt(-6, 7)).times(0.5);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
