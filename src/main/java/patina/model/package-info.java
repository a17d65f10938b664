/** Decoded images, and imported models: their draws, slot ids, skins and poses. */
@NullMarked
package patina.model;

import org.jspecify.annotations.NullMarked;
