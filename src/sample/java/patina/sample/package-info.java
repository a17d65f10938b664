/** Generates the sample project: its textures, models, materials and level. No part of the product. */
@NullMarked
package patina.sample;

import org.jspecify.annotations.NullMarked;
