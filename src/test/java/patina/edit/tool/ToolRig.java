package patina.edit.tool;

import java.util.List;
import patina.edit.Aim;
import patina.edit.LevelDocument;
import patina.edit.pick.CutoutHoles;
import patina.edit.pick.Hit;
import patina.edit.pick.Picker;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.project.Catalog;
import patina.project.NoAssets;
import patina.scene.Actor;
import patina.scene.Playheads;
import patina.scene.Scene;

/** A level under a toolbox, with a hand that points at places in the world. It starts above and in front of the origin. */
public final class ToolRig implements Workbench {
    public final Toolbox tools = new Toolbox(this);
    public ToolSettings settings = ToolSettings.DEFAULT;
    public Modifiers held = Modifiers.NONE;
    public String message = "";
    public Lens lens = lensOf(new Viewpoint(new Vec3(6, 8, 12), new Vec3(-30, 26, 0), 60));

    private final LevelDocument document;
    private final Catalog catalog;
    private final Picker picker = new Picker(new CutoutHoles(Runnable::run));

    public ToolRig(Scene scene, Catalog catalog) {
        this.document = LevelDocument.untitled(scene);
        this.catalog = catalog;
    }

    public ToolRig(Actor... actors) {
        this(Scene.of(actors), NoAssets.catalog());
    }

    private static Lens lensOf(Viewpoint viewpoint) {
        return new Lens(viewpoint, 800, 600);
    }

    public ToolRig lookFrom(Viewpoint viewpoint) {
        lens = lensOf(viewpoint);
        return this;
    }

    /** An orthographic view of the origin, 20 m high. */
    public ToolRig lookFrom(ViewAxis axis) {
        return lookFrom(axis.viewOf(Vec3.ZERO, 20));
    }

    public Pointer at(double x, double y, int clicks) {
        return new Pointer(lens, x, y, held, clicks, this::aim);
    }

    public Pointer at(Vec3 point) {
        Vec3 pixel = lens.project(point);
        return at(pixel.x(), pixel.y(), 1);
    }

    public void click(Vec3 point) {
        tools.hover(at(point));
        tools.press(at(point));
        tools.release(at(point));
    }

    public void doubleClick(Vec3 point) {
        click(point);
        Pointer second = at(at(point).x(), at(point).y(), 2);
        tools.press(second);
        tools.release(second);
    }

    /** Drags, and keeps the button down. */
    public void hold(Vec3 from, Vec3 to) {
        tools.hover(at(from));
        tools.press(at(from));
        tools.move(at(from.plus(to).times(0.5)));
        tools.move(at(to));
    }

    public void drag(Vec3 from, Vec3 to) {
        hold(from, to);
        tools.release(at(to));
    }

    public boolean key(ToolKey name) {
        boolean taken = tools.key(new Key(name, held, lens));
        tools.keyReleased(name);
        return taken;
    }

    public List<Mark> marks() {
        return tools.marks(lens);
    }

    /** The actor as it is now recorded. */
    public Actor now(Actor actor) {
        return document.scene().actor(actor.id()).orElseThrow();
    }

    @Override
    public LevelDocument document() {
        return document;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Playheads playheads() {
        return Playheads.START;
    }

    @Override
    public ToolSettings settings() {
        return settings;
    }

    @Override
    public Aim aim(Ray ray) {
        return new Aim(ray, picker.pick(document.scene(), catalog, playheads(), ray));
    }

    @Override
    public List<Hit> pierce(Ray ray) {
        return picker.pierce(document.scene(), catalog, playheads(), ray);
    }

    @Override
    public void say(String words) {
        message = words;
    }
}
