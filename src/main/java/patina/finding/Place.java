package patina.finding;

import org.jspecify.annotations.Nullable;

/**
 * What a finding is about.
 *
 * @param file relative to the project with forward slashes, or as given on the command line
 */
public record Place(@Nullable String file, @Nullable Position position) {
    public static final Place NOWHERE = new Place(null, null);

    public static Place inFile(String file) {
        return new Place(file, null);
    }

    /** Gives {@code file:line:column}, leaving out what is not known. */
    public String label() {
        String name = file == null ? "" : file;
        return position == null ? name : name + ":" + position.line() + ":" + position.column();
    }
}
