/** Other programs' formats, in and out: glTF models. */
@NullMarked
package patina.interchange;

import org.jspecify.annotations.NullMarked;
