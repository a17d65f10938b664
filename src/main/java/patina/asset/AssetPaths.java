package patina.asset;

import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Paths inside a project, which are text with forward slashes on every system. */
public final class AssetPaths {
    public static final String SIDECAR_SUFFIX = ".meta";
    public static final String LEVEL_SUFFIX = ".scene.ron";

    public static final String PREFAB_SUFFIX = ".prefab.ron";

    /** What some system forbids in a file name, and a leading dot, which would hide the file. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\\\/:*?\"<>|\\p{Cc}]|^\\.");
    /** Windows keeps these for devices, whatever extension follows, so git could not check such a file out there. */
    private static final Pattern DEVICE = Pattern.compile("(?i)^(con|prn|aux|nul|(com|lpt)\\d)(?=\\.|$)");

    /** Characters. Even in a script of four bytes each, this leaves room for the suffixes within 255 bytes. */
    private static final int LONGEST_NAME = 60;

    private AssetPaths() {}

    /** What is wrong with a name that a user typed for a file or folder, if anything. */
    public static Optional<String> nameProblem(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            return Optional.of("Type a name of 1 to " + LONGEST_NAME + " characters.");
        }
        if (isDeviceName(name)) {
            return Optional.of("Windows keeps this name for a device. Choose another.");
        }
        return FORBIDDEN.matcher(name).find()
                ? Optional.of("A name cannot start with a dot, or hold any of \\ / : * ? \" < > |")
                : Optional.empty();
    }

    /** Whether Windows keeps the name for a device. */
    public static boolean isDeviceName(String name) {
        return DEVICE.matcher(name).find();
    }

    /** The nearest name that has no {@link #nameProblem}. */
    public static String safeName(String wanted) {
        String name = DEVICE.matcher(FORBIDDEN.matcher(wanted.strip()).replaceAll("_"))
                .replaceFirst("$1_");
        int end = Math.min(name.length(), LONGEST_NAME);
        // Half of a surrogate pair is no character, and no file can be called so.
        return name.isEmpty()
                ? "_"
                : name.substring(0, Character.isHighSurrogate(name.charAt(end - 1)) ? end - 1 : end);
    }

    /** The first that is free of {@code a.png}, {@code a_2.png}, {@code a_3.png} and so on. */
    public static String numbered(String stem, String suffix, Predicate<String> isFree) {
        String path = stem + suffix;
        for (int number = 2; !isFree.test(path); number++) {
            path = stem + "_" + number + suffix;
        }
        return path;
    }

    public static String relative(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** The form in which a typed path is compared: forward slashes, no {@code .} or {@code ..}, composed accents. */
    public static String tidy(String typed) {
        if (isPlain(typed)) {
            return typed;
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : typed.strip().split("[/\\\\]+", -1)) {
            if (part.equals("..") && !parts.isEmpty() && isFolderName(parts.getLast())) {
                parts.removeLast();
            } else if (!part.equals(".")) {
                parts.addLast(part);
            }
        }
        return Normalizer.normalize(String.join("/", parts), Normalizer.Form.NFC);
    }

    /** Neither a step up nor the root of a disk, so that a step up after it takes it back. */
    private static boolean isFolderName(String part) {
        return !part.equals("..") && !part.isEmpty() && !part.endsWith(":");
    }

    /** Most paths are ASCII with nothing to tidy, and a large project looks up tens of thousands. */
    private static boolean isPlain(String path) {
        char previous = '/';
        for (int i = 0; i < path.length(); i++) {
            char letter = path.charAt(i);
            if (letter <= ' '
                    || letter > '~'
                    || letter == '\\'
                    || (previous == '/' && (letter == '/' || letter == '.'))) {
                return false;
            }
            previous = letter;
        }
        return true;
    }

    /** What two paths share when they would be one file on Windows or macOS. */
    public static String folded(String path) {
        return isPlain(path) ? path.toLowerCase(Locale.ROOT) : caseless(tidy(path));
    }

    /** Letter by letter and by way of capitals, which makes one of the Turkish i's, and of the Greek sigmas. */
    public static String caseless(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        name.codePoints()
                .forEach(letter -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(letter))));
        return folded.toString();
    }

    /** Of the paths that fold as a typed one does: the only one, or else the one that is spelt like it. */
    public static Optional<String> meantBy(String typed, List<String> alike) {
        if (alike.size() == 1 || alike.contains(typed)) {
            return Optional.of(alike.size() == 1 ? alike.get(0) : typed);
        }
        return alike.stream().filter(path -> tidy(path).equals(tidy(typed))).findFirst();
    }

    /** How to end a sentence about a typed path that may mean any of these. */
    public static String ambiguity(List<String> alike) {
        return "could be " + String.join(" or ", alike) + ", which differ only in letter case. Rename one of them.";
    }

    public static boolean isSidecar(String path) {
        return path.regionMatches(
                true, path.length() - SIDECAR_SUFFIX.length(), SIDECAR_SUFFIX, 0, SIDECAR_SUFFIX.length());
    }

    /** Whether the path is that file or folder, or lies inside it. */
    public static boolean isWithin(String path, String place) {
        return path.equals(place) || path.startsWith(place + "/");
    }

    public static boolean isWithinAny(String path, Collection<String> places) {
        return places.stream().anyMatch(place -> isWithin(path, place));
    }

    /** The relative path by which one file names another. */
    public static String seenFrom(String file, String target) {
        StringBuilder up = new StringBuilder();
        String folder = folder(file);
        while (!folder.isEmpty() && !target.startsWith(folder + "/")) {
            up.append("../");
            folder = folder(folder);
        }
        return up + (folder.isEmpty() ? target : target.substring(folder.length() + 1));
    }

    public static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    public static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** In lower case and without the dot; empty when there is none. */
    public static String extension(String path) {
        String name = fileName(path);
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static boolean isLevel(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(LEVEL_SUFFIX);
    }

    /** The file name without its extension: what lists call the asset. */
    public static String stem(String path) {
        String name = fileName(path);
        int end = Stream.of(LEVEL_SUFFIX, PREFAB_SUFFIX)
                .filter(name.toLowerCase(Locale.ROOT)::endsWith)
                .findFirst()
                .map(suffix -> name.length() - suffix.length())
                .orElse(name.lastIndexOf('.'));
        return end <= 0 ? name : name.substring(0, end);
    }
}
