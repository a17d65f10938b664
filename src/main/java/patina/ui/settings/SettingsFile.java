package patina.ui.settings;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.UnaryOperator;
import patina.asset.Disk;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;

/** Reads and rewrites one file of settings. Every method waits on the disk. */
record SettingsFile<T>(Path path, Format<T> format) {
    /** Bytes. */
    private static final long LARGEST = 1 << 20;

    record Content<T>(T value, List<Finding> findings) {}

    /** Never fails: what cannot be read has its usual value, and a finding. */
    Content<T> read() {
        if (!Files.exists(path)) {
            return new Content<>(format.fallback(), List.of());
        }
        try {
            Reading in = new Reading(text());
            return new Content<>(
                    in.source().text().isBlank() ? format.fallback() : format.read(in, Ron.parse(in.source())),
                    in.findings());
        } catch (FindingException damaged) {
            return new Content<>(format.fallback(), List.of(damaged.finding()));
        }
    }

    private SourceText text() throws FindingException {
        if (path.toFile().length() > LARGEST) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    Place.inFile(path.toString()),
                    "A file of settings may have 1 MB, and this one has more. Delete it.");
        }
        return Disk.readText(path, path.toString());
    }

    /** Changes the file as it is now, so that its comments and what another window has written stay. */
    void change(UnaryOperator<T> change) throws FindingException {
        Disk.write(path, path.toString(), changed(change).getBytes(StandardCharsets.UTF_8));
    }

    private String changed(UnaryOperator<T> change) throws FindingException {
        if (Files.isRegularFile(path)) {
            try {
                SourceText source = text();
                RonValue written = Ron.parse(source);
                Reading in = new Reading(source);
                T before = format.read(in, written);
                T after = change.apply(before);
                String patched = TextEdit.apply(
                        source.text(), RonPatch.edits(source, written, format.write(before), format.write(after)));
                if (holds(patched, after)) {
                    return patched;
                }
                setAside();
                return RonWriter.write(format.write(after));
            } catch (FindingException damaged) {
                setAside();
            }
        }
        return RonWriter.write(format.write(change.apply(format.fallback())));
    }

    /** A patch can miss where the file has a value of the wrong shape. */
    private boolean holds(String text, T value) throws FindingException {
        SourceText source = SourceText.of(path.toString(), text);
        return Ron.same(format.write(format.read(new Reading(source), Ron.parse(source))), format.write(value));
    }

    /** One missing bracket should not cost all that was typed. */
    private void setAside() throws FindingException {
        try {
            Files.copy(path, path.resolveSibling(path.getFileName() + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException failed) {
            throw Disk.unreadable(path.toString(), failed);
        }
    }
}
