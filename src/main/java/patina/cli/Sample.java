package patina.cli;

import java.nio.file.Path;
import java.util.Optional;
import patina.finding.FindingException;
import patina.project.starter.SampleCopy;

/** Where the launcher says that the sample project is. */
final class Sample {
    /** In a checkout, where it is edited in place. */
    private static final String WRITABLE = "patina.sample";

    private static final String INSTALLED = "patina.sample.installed";

    private Sample() {}

    static Path original() throws FindingException {
        return property(INSTALLED)
                .or(() -> property(WRITABLE))
                .orElseThrow(() -> Usage.wrong("The sample project is unknown. Start Patina through its launcher."));
    }

    /** The one that the editor opens. An installed one is copied to the user's folder first. */
    static Optional<Path> editable() {
        Optional<Path> installed = property(INSTALLED);
        if (installed.isEmpty()) {
            return property(WRITABLE);
        }
        Path copy = SampleCopy.usualPlace(System.getenv());
        try {
            SampleCopy.ensure(installed.get(), copy);
            return Optional.of(copy);
        } catch (FindingException unwritable) {
            // The installed one can still be looked at, and a save says why it fails.
            return installed;
        }
    }

    private static Optional<Path> property(String name) {
        return Optional.ofNullable(System.getProperty(name)).map(Path::of);
    }
}
