/**
 * Writes a level as binary glTF 2.0, with evaluators baked into images. Start at {@link
 * patina.interchange.glb.GlbExport}; {@link patina.interchange.glb.GlbBakes} leads into the baking.
 */
@NullMarked
package patina.interchange.glb;

import org.jspecify.annotations.NullMarked;
