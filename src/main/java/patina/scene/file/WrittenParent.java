package patina.scene.file;

import patina.finding.Span;

/** The {@code parent} field of an actor in a file, which holds an id or a name. */
record WrittenParent(String text, Span span) {}
