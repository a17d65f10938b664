/**
 * An open project. Start at {@link patina.project.Project}, which reads the disk into an immutable {@link
 * patina.project.Catalog} and saves levels. {@link patina.project.MaterialStore} and {@link
 * patina.project.ShaderStore} write the other files, and {@link patina.project.Validator} gathers every problem.
 *
 * <p>The subpackages build on this one, and it never uses them.
 */
@NullMarked
package patina.project;

import org.jspecify.annotations.NullMarked;
