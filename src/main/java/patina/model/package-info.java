/** An imported model: its nodes, draws, skins and clips, and the poses that they give. Start at {@link patina.model.Model}. */
@NullMarked
package patina.model;

import org.jspecify.annotations.NullMarked;
