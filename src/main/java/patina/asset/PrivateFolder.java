package patina.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The folder in a project where the editor keeps what is no part of the project. */
public final class PrivateFolder {
    public static final String PATH = ".patina";

    static final String IGNORE_FILE = PATH + "/.gitignore";
    static final String IGNORE_ALL = "*\n";

    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmssSSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private PrivateFolder() {}

    /** A folder for what a change replaces, named after it and the present time in UTC. */
    public static String backupOf(String change) {
        return PATH + "/backups/" + change + "-" + TIMESTAMP.format(Instant.now());
    }

    /** The folder must exist. */
    public static void hideFromGit(Path root) throws IOException {
        Path ignore = root.resolve(IGNORE_FILE);
        if (Files.notExists(ignore, LinkOption.NOFOLLOW_LINKS)) {
            Files.writeString(ignore, IGNORE_ALL);
        }
    }
}
