/** Images to texels and back. {@link patina.model.image.Bitmap} is a decoded one, and {@link patina.model.image.EncodedImage}
 * refuses a damaged or oversized file before the decoder sees it. */
@NullMarked
package patina.model.image;

import org.jspecify.annotations.NullMarked;
