package patina.render;

import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.material.LinearColor;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Environment;
import patina.scene.Light;
import patina.scene.Playheads;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.Transform;

/** Describes a small picture and takes it. By default it looks from z = 1 at the square from -1 to 1 in x and y. */
record Shot(Scene scene, TestAssets assets, Playheads playheads, View view, Overlays overlays) {
    static final int SIDE = 64;
    static final Environment NIGHT = evenSky(0);

    /** Stands a plane up so that it faces +Z and fills the picture, with its image upright. */
    static final Transform WALL = new Transform(Vec3.ZERO, new Vec3(90, 0, 0), new Vec3(2, 2, 2));

    static Shot of(Actor... actors) {
        View view = new View(new Viewpoint(Vec3.Z, Vec3.ZERO, 90), SIDE, SIDE, ViewMode.LIT);
        return new Shot(Scene.of(actors).withEnvironment(NIGHT), TestAssets.NONE, Playheads.START, view, Overlays.NONE);
    }

    static Shot wall(Paint paint) {
        return of(primitive(Shape.PLANE, "wall", WALL)).with("wall", paint);
    }

    static Environment evenSky(double radiance) {
        return new Environment(LinearColor.WHITE, LinearColor.WHITE, LinearColor.WHITE, radiance, 0);
    }

    static Actor primitive(Shape shape, String material, Transform transform) {
        return Actor.create(material, transform, new Primitive(shape, TestAssets.look(material)));
    }

    static Actor box(String material, Vec3 min, Vec3 max) {
        return Actor.create(material, Transform.IDENTITY, Brush.box(new Aabb(min, max), TestAssets.look(material)));
    }

    static Actor sun(double intensity, double pitch, double yaw, boolean shadows) {
        Light light = new Light(Light.Kind.DIRECTIONAL, true, LinearColor.WHITE, intensity, 0, 0, 0, shadows);
        return Actor.create("Sun", new Transform(Vec3.ZERO, new Vec3(pitch, yaw, 0), Vec3.ONE), light);
    }

    Shot with(Scene newScene) {
        return new Shot(newScene, assets, playheads, view, overlays);
    }

    Shot with(Actor actor) {
        return with(scene.with(actor));
    }

    Shot with(Environment environment) {
        return with(scene.withEnvironment(environment));
    }

    Shot with(String name, Paint paint) {
        return new Shot(scene, assets.with(name, paint), playheads, view, overlays);
    }

    Shot with(String name, Model model) {
        return new Shot(scene, assets.with(name, model), playheads, view, overlays);
    }

    Shot with(Overlays newOverlays) {
        return new Shot(scene, assets, playheads, view, newOverlays);
    }

    Shot with(View newView) {
        return new Shot(scene, assets, playheads, newView, overlays);
    }

    Shot at(double time) {
        return new Shot(scene, assets, Playheads.allAt(time), view, overlays);
    }

    Shot from(Vec3 position, Vec3 rotationDegrees) {
        return with(new View(new Viewpoint(position, rotationDegrees, 90), view.width(), view.height(), view.mode()));
    }

    Shot sized(int width, int height) {
        return with(new View(view.viewpoint(), width, height, view.mode()));
    }

    Shot in(ViewMode mode) {
        return with(new View(view.viewpoint(), view.width(), view.height(), mode));
    }

    FrameRequest request() {
        return new FrameRequest(scene, assets, playheads, view, overlays);
    }

    Frame take() {
        return SharedRenderer.get().render(request()).join();
    }

    /** Takes the picture, and gives the pixel that shows a point of the world. */
    Rgb colorAt(double x, double y, double z) {
        Vec3 pixel = view.viewpoint().project(new Vec3(x, y, z), view.width(), view.height());
        return Rgb.at(take(), (int) pixel.x(), (int) pixel.y());
    }
}
