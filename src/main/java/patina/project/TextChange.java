package patina.project;

import patina.finding.SourceText;

/** A whole file, as it was read and as it is to be written. */
public record TextChange(SourceText before, SourceText after) {}
