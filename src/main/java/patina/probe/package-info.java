/** Says what a surface resolves to and why it looks as it does, for the command line and the editor alike. Needs no GPU. */
@NullMarked
package patina.probe;

import org.jspecify.annotations.NullMarked;
