package patina.material;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import patina.asset.Digest;
import patina.asset.Disk;
import patina.finding.FindingException;

/** The encoded bytes of an image, in a file or inside a model. Sources are equal when they stand for the same bytes. */
public sealed interface ImageSource {
    /** The project file that findings about this image name. */
    String file();

    /** May wait on the disk. */
    byte[] read() throws FindingException;

    /** An image file. The stamp differs whenever its content does. */
    record OnDisk(String file, Path path, String stamp) implements ImageSource {
        @Override
        public byte[] read() throws FindingException {
            return Disk.read(path, file);
        }
    }

    /** An image that came with a model. */
    final class Embedded implements ImageSource {
        private final String file;
        private final byte[] bytes;
        private final String digest;

        public Embedded(String file, byte[] bytes) {
            this.file = file;
            this.bytes = bytes;
            this.digest = Digest.of(bytes);
        }

        @Override
        public String file() {
            return file;
        }

        @Override
        public byte[] read() {
            return bytes;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Embedded that && digest.equals(that.digest);
        }

        @Override
        public int hashCode() {
            return digest.hashCode();
        }
    }
}
