/** Asset ids, references, the registry that resolves them, and the rules for reading and writing project files. */
@NullMarked
package patina.asset;

import org.jspecify.annotations.NullMarked;
