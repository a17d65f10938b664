/**
 * Brings other programs' files into a project, and takes levels out of it. Start at {@link
 * patina.project.exchange.Importer} for models and images, {@link patina.project.exchange.MapImport} for maps and
 * {@link patina.project.exchange.LevelExport}. The formats themselves are in {@code interchange}.
 */
@NullMarked
package patina.project.exchange;

import org.jspecify.annotations.NullMarked;
