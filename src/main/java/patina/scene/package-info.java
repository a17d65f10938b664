/** Levels as immutable values. Start with {@link patina.scene.Scene}, which holds {@link patina.scene.Actor}s, which hold
 * {@link patina.scene.Component}s.
 *
 * <ul>
 *   <li>Surfaces: a {@link patina.scene.SurfaceId} names one, a {@link patina.scene.Look} is what it stores, and {@link
 *       patina.scene.SceneAssets} says what that stands for.
 *   <li>Prefabs: {@link patina.scene.Expansion} gives the actors that a placed one shows, {@link
 *       patina.scene.ExpandedScene} keeps that up for a whole level, and {@link patina.scene.Site} follows one surface in.
 *   <li>{@link patina.scene.Environment} has the sky and the effects.
 * </ul>
 *
 * <p>Their text is in {@code patina.scene.file}. */
@NullMarked
package patina.scene;

import org.jspecify.annotations.NullMarked;
