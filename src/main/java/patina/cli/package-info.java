/**
 * The command line. Start at {@link patina.cli.Main}. Every command but the editor is a {@code ReportingCommand}, which
 * fills a {@code Report}; that prints for people, as JSON or as SARIF, and decides the exit status. Options that
 * several commands share are mixins, named {@code …Option}.
 */
@NullMarked
package patina.cli;

import org.jspecify.annotations.NullMarked;
