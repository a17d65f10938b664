package patina.kit;

/**
 * One row of the Problems panel.
 *
 * @param severity "error" or "warning"
 * @param code such as "unresolved-reference"
 * @param file relative to the project, with forward slashes; empty if it is about no file
 * @param line from 1, or 0 if it is about no line
 * @param column from 1, or 0 if it is about no line
 * @param message the cause, and what to do about it
 */
public record Finding(String severity, String code, String file, int line, int column, String message) {}
