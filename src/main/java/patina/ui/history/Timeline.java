package patina.ui.history;

import java.util.OptionalInt;
import patina.edit.History;
import patina.ui.session.Touched;

/**
 * The steps of one document, as the History panel lists them.
 *
 * @param title names the document
 * @param saved how many steps are applied in the state that its file holds; empty if no step has that
 */
public record Timeline(Touched.Kind kind, String title, History<?> history, OptionalInt saved) {}
