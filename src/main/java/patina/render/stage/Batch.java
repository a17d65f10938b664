package patina.render.stage;

import patina.geometry.Aabb;

/**
 * What is drawn with one program and one set of textures.
 *
 * @param mirrored whether its front faces wind clockwise
 * @param drawCall binds the geometry and draws it with the current program
 */
public record Batch(
        MaterialState material, Shading shading, boolean mirrored, Aabb bounds, long triangles, Runnable drawCall) {
    /** With a call that draws only some of it. */
    public Batch drawnBy(Runnable part) {
        return new Batch(material, shading, mirrored, bounds, triangles, part);
    }
}
