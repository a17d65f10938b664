package patina.finding;

/**
 * Where in a file a finding points.
 *
 * @param line 1-based
 * @param column 1-based, in code points
 * @param excerpt the source line, cut down to the part around the column when it is very long
 * @param markStart the offset in {@code excerpt} at which the underline starts
 * @param markLength the length of the underline, at least 1
 */
public record Position(int line, int column, String excerpt, int markStart, int markLength) {}
