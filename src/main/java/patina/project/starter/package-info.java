/**
 * Content that Patina makes for its user: a new project or level, the stock materials, a terrain, and a copy of the
 * sample. Start at {@link patina.project.starter.Starter} and {@link patina.project.starter.StockLibrary}.
 */
@NullMarked
package patina.project.starter;

import org.jspecify.annotations.NullMarked;
