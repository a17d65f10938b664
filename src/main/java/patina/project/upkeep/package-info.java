/**
 * Changes to many files that keep every reference whole: copying, moving and deleting assets, replacing a material,
 * and the repairs of problems. Each is made in all of its files or in none. Start at {@link
 * patina.project.upkeep.AssetMover} and {@link patina.project.upkeep.Repair}.
 */
@NullMarked
package patina.project.upkeep;

import org.jspecify.annotations.NullMarked;
