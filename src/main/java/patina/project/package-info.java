/** An open project: its files as an immutable catalog, their findings, and the saves and imports that change them. */
@NullMarked
package patina.project;

import org.jspecify.annotations.NullMarked;
