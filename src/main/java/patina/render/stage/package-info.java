/**
 * A scene as the GPU holds it: geometry in chunks, and surfaces as handles into a material table. Start at
 * {@link patina.render.stage.Stage}, which follows edits. Each component becomes pieces, pieces that lie near each other
 * share a {@code Chunk}, a chunk lists its surfaces in runs, and for each pass a {@code Gathering} joins runs into batches.
 */
@NullMarked
package patina.render.stage;

import org.jspecify.annotations.NullMarked;
