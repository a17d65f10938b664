/**
 * RON text to values with spans and back, and edits to such text that keep its comments. Start with {@link patina.ron.Ron}
 * and {@link patina.ron.RonValue}.
 *
 * <ul>
 *   <li>Reading: {@code QuickReader} takes clean text, and leaves mistakes to the grammar in {@code ValueParser}, which
 *       {@code SyntaxAdvice} explains. {@link patina.ron.RonCursor} lets others read their commonest text with no values.
 *   <li>Writing: {@link patina.ron.RonWriter}, in the one {@code Layout} that a value has.
 *   <li>Editing: {@link patina.ron.RonPatch}. {@code ValuePatch} decides what changes, and {@code ContainerEditor} looks
 *       after the commas and comments round it.
 * </ul>
 */
@NullMarked
package patina.ron;

import org.jspecify.annotations.NullMarked;
